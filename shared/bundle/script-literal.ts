const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The same script in ASCII, which reads alike whatever encoding an engine assumes. */
export const inAscii = (script: string): string => script.replaceAll(/[^\n\t -~]/g, escaped);

/** With no `<`, it cannot end a page's script element. */
const textLiteral = (text: string) => inAscii(JSON.stringify(text).replaceAll('<', escaped));

/** Written plainly, this key would set the object's prototype. */
const keyLiteral = (key: string) => (key === '__proto__' ? `[${textLiteral(key)}]` : textLiteral(key));

/** An expression that gives a copy of plain data. Unlike JSON, it keeps `undefined`, `Infinity`, maps and sets. */
export function literalOf(value: unknown): string {
  if (typeof value === 'string') return textLiteral(value);
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : String(value);
  if (value === null || value === undefined || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return `[${Array.from(value, literalOf).join()}]`;
  if (value instanceof Map) return `new Map(${literalOf([...value])})`;
  if (value instanceof Set) return `new Set(${literalOf([...value])})`;
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    throw new TypeError(`${Object.prototype.toString.call(value)} is not plain data.`);
  }
  const fields = Object.entries(value).map(([key, field]) => `${keyLiteral(key)}:${literalOf(field)}`);
  return `{${fields.join()}}`;
}
