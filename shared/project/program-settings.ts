// A game's own generator is sent the template as it is written, so a key that we do not know may well be the game's.
import { DOCUMENT_CODES } from '../documents/codes';
import { entriesOf, itemsOf, nodeAt, writtenSpan, type DocumentNode, type Entry } from '../documents/nodes';
import type { Diagnostic } from '../documents/types';
import { GENERATOR_KEY } from '../templates/generator-block';
import type { FileReading } from './read-file';

const startOf = ({ keyNode }: Entry): number => writtenSpan(keyNode).start;

/** Where each key is written, but for those that say how to run the program. */
const keysIn = (node: DocumentNode | undefined): number[] => [
  ...entriesOf(node).flatMap((entry) => (entry.key === GENERATOR_KEY ? [] : [startOf(entry), ...keysIn(entry.value)])),
  ...itemsOf(node).flatMap(keysIn),
];

/** The file's diagnostics, less the unknown keys that only a program reads. One that has a fix is likelier a slip. */
export function withoutProgramSettings({ levels = [], hasGenerator, diagnostics }: FileReading): Diagnostic[] {
  const nodes = levels.map(({ setting }) => setting.node);
  const programs = nodes.filter((node) => nodeAt(node, GENERATOR_KEY) || (hasGenerator && !nodeAt(node, 'map')));
  if (programs.length === 0) return diagnostics;
  const theirs = new Set(programs.flatMap(keysIn));
  for (const start of nodes.filter((node) => !programs.includes(node)).flatMap(keysIn)) theirs.delete(start);
  return diagnostics.filter(
    ({ code, fix, span }) => code !== DOCUMENT_CODES['unknown-key'].code || fix || !theirs.has(span.start),
  );
}
