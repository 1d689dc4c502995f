// JSON put together from pieces, so that what many maps share is written once.

/** The fields of `plain`, which has some, and then those whose JSON is at hand. */
export function objectJson(plain: object, written: Record<string, string>): string {
  let text = JSON.stringify(plain).slice(0, -1);
  for (const name in written) text += `,"${name}":${written[name]}`;
  return `${text}}`;
}

export function listJson(items: readonly string[]): string {
  // `join` would copy each of them, at every depth.
  return `[${items.reduce((text, item) => (text ? `${text},${item}` : item), '')}]`;
}

export const jsonLine = (json: string): Uint8Array => new TextEncoder().encode(`${json}\n`);
