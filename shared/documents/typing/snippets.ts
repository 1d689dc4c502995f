// Writes a schema's `defaultSnippets` as YAML. Their strings hold tab stops already, and a leading `^` means "as it is".
import { isCollection } from '../values';

const scalarText = (value: unknown): string => String(value).replace(/^\^/, '');

/** The user's text, or a schema's, where `$` and `}` would mean a tab stop. */
export const withoutTabStops = (text: string): string => text.replaceAll(/[$}\\]/g, '\\$&');

export function flowText(value: unknown): string {
  if (!isCollection(value)) return scalarText(value);
  return Array.isArray(value) ? `[${value.map(flowText).join(', ')}]` : `{ ${flowEntries(value)} }`;
}

export const flowEntries = (map: object): string =>
  Object.entries(map)
    .map(([key, value]) => `${key}: ${flowText(value)}`)
    .join(', ');

export const lineAt = (column: number): string => `\n${' '.repeat(column)}`;

/** Its first line is not indented: the cursor stands at `column` already. */
export function blockText(value: unknown, column: number, indent: number): string {
  if (!isCollection(value) || Object.keys(value).length === 0) return flowText(value);
  const entries = Array.isArray(value)
    ? value.map((item) => `- ${blockText(item, column + 2, indent)}`)
    : Object.entries(value).map(([key, child]) => `${key}:${valueText(child, column, indent)}`);
  return entries.join(lineAt(column));
}

/** What follows the colon of a key at `column`. */
export function valueText(value: unknown, column: number, indent: number): string {
  const gap = isCollection(value) && Object.keys(value).length > 0 ? lineAt(column + indent) : ' ';
  return gap + blockText(value, column + indent, indent);
}
