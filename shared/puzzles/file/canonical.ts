import { itemsOf, nodeAt, stringOf, type DocumentNode, type MapNode } from '../../documents/nodes';
import { parseDocument } from '../../documents/parse/parse-document';
import { formatDiagnostic } from '../../documents/report';
import { childSchema, knownKey, type Schema } from '../../documents/schema/schema';
import type { SourceFile } from '../../documents/types';
import { InputError } from '../../input-error';
import { foldCase } from '../definition';
import { isHarmlessNull, PUZZLES_SCHEMA } from './puzzles-schema';

const TRUE: DocumentNode = {
  kind: 'scalar',
  type: 'bool',
  value: true,
  source: 'true',
  quoted: false,
  span: { start: 0, end: 0 },
};

/**
 * A puzzle file as strict JSON, the same for every way of writing it: keys in the schema's case and order, then the
 * unknown ones sorted; types and prerequisites spelt as they are defined; no comments and no needless `null`.
 * `boardPaths` says where each board file that it names is now.
 */
export function canonicalPuzzles(file: SourceFile, boardPaths?: ReadonlyMap<string, string>): string {
  const { root, diagnostics } = parseDocument(file);
  if (!root) throw new InputError(diagnostics.map(formatDiagnostic).join('\n'));
  const ids = itemsOf(nodeAt(root, 'puzzles')).flatMap((puzzle) => stringOf(nodeAt(puzzle, 'id')) ?? []);
  const spellings = new Map(ids.map((id) => [foldCase(id), id]));

  function write(node: DocumentNode, schema: Schema | undefined, indent: string, key?: string): string {
    if (node.kind === 'scalar') {
      // Numbers stay as written, since one under an unknown key may not fit a double.
      if (node.type !== 'string') return node.source;
      const folded = foldCase(node.source);
      const choice = schema?.enum?.find((known) => foldCase(String(known)) === folded);
      const id = schema && key === 'prerequisiteId' ? spellings.get(folded) : undefined;
      const board = schema && key === 'board' ? boardPaths?.get(node.source) : undefined;
      return JSON.stringify(choice ?? id ?? board ?? node.source);
    }
    const inner = `${indent}  `;
    const within = (step: string | number) => schema && childSchema(PUZZLES_SCHEMA, schema, step);
    const lines =
      node.kind === 'list'
        ? node.items.map((item) => write(item, within(0), inner))
        : orderedEntries(node, schema).map(
            ([name, value]) => `${JSON.stringify(name)}: ${write(value, within(name), inner, name)}`,
          );
    const [open, close] = node.kind === 'list' ? '[]' : '{}';
    return lines.length === 0 ? `${open}${close}` : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  }
  return `${write(root, PUZZLES_SCHEMA, '')}\n`;
}

function orderedEntries(map: MapNode, schema: Schema | undefined): [string, DocumentNode][] {
  const given = map.entries.filter((entry) => !isHarmlessNull(schema, entry));
  const values = new Map(given.map(({ key, value }) => [knownKey(schema, key) ?? String(key), value]));
  const known = Object.keys(schema?.properties ?? {});
  if (known.includes('hasHints') && !values.has('hasHints') && itemsOf(values.get('hints')).length > 0)
    values.set('hasHints', TRUE);
  const unknown = [...values.keys()].filter((key) => !known.includes(key)).sort();
  return [...known.filter((key) => values.has(key)), ...unknown].map((key) => [key, values.get(key)!]);
}
