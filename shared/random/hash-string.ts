/** Java's `String.hashCode` without its sign. The range is 0 to 2³¹ inclusive, so it may not fit an int32. */
export function hashString(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return Math.abs(hash);
}
