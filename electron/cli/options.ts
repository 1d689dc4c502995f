import { InvalidArgumentError, Option, type Command } from 'commander';

export interface SeedRange {
  from: number;
  /** Inclusive. */
  to: number;
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value;
    const bounds = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${bounds}.`);
  };
}

export function seedText(text: string): string {
  const seed = text.trim();
  if (seed === '') throw new InvalidArgumentError('A seed is any text but a blank one.');
  return seed;
}

export function seedRange(text: string): SeedRange {
  const [, first, last] = /^(-?\d+)\.\.(-?\d+)$/.exec(text) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to)) {
    throw new InvalidArgumentError('Give a range of whole numbers of up to 15 digits, such as 1..100.');
  }
  if (from > to) throw new InvalidArgumentError(`The range runs backwards; write ${to}..${from}.`);
  return { from, to };
}

export const levelOption = (): Option => new Option('--level <n>', 'the level number').argParser(wholeNumber(0));

/** The first format is the default. */
export const formatOption = (...formats: string[]): Option =>
  new Option('--format <format>', 'how to print the result').choices(formats).default(formats[0]);

/** Without `--format`, `--out board.png` means a picture, and not text under a picture's name. */
export function takeFormatFromOut(command: Command): void {
  const format = /\.(json|png)$/i.exec(command.opts<{ out?: string }>().out ?? '')?.[1]?.toLowerCase();
  if (format && command.getOptionValueSource('format') === 'default') command.setOptionValue('format', format);
}

export const exampleHelp = (...calls: string[]): string =>
  `\nExample${calls.length > 1 ? 's' : ''}:\n${calls.map((call) => `  portcullis ${call}`).join('\n')}`;
