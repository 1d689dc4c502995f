/** A chance is shown as a percentage, so `30` and `1.5%` are read so. Only `0.015` or `1.0` is as the text has it. */
export function readChance(text: string): number | undefined {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+)\s*(%?)$/.exec(text.trim().replace(',', '.')) ?? [];
  const isAsWritten = !percent && digits?.includes('.') && Number(digits) <= 1;
  const chance = Number(isAsWritten ? digits : `${digits}e-2`);
  return chance <= 1 ? chance : undefined;
}

export function readWeight(text: string, least: number): number | undefined {
  return /^\d{1,9}$/.test(text.trim()) && Number(text) >= least ? Number(text) : undefined;
}

/** Reads `2` as a number, and `2-4` or `4 to 2` as a range that runs upward. */
export function readRange(text: string): number | string | undefined {
  const [, from, to] = /^(\d{1,4})(?:\s*(?:-|–|to)\s*(\d{1,4}))?$/.exec(text.trim()) ?? [];
  if (to === undefined) return from === undefined ? undefined : Number(from);
  return [Number(from), Number(to)].sort((a, b) => a - b).join('-');
}
