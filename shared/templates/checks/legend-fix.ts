// The fix that writes guessed roles into a `map` block.
import { formatFlow, formatKey, OneLine, yamlLines } from '../../documents/edit/format-value';
import { Splicer, type Container } from '../../documents/edit/splicer';
import { entryOf, type MapNode } from '../../documents/nodes';
import { formatOf } from '../../documents/parse/parse-document';
import type { Fix, SourceFile, TextEdit } from '../../documents/types';
import type { LegendAdditions } from '../../maps/drawing/problems';

type Members = Record<string, unknown> | string[];

/** As a designer would write them: a line for each entry of the legend, and one for `ignore`. */
export function writtenAdditions({ legend, ignore }: LegendAdditions): Record<string, Members | OneLine> {
  const entries = Object.entries(legend).map(([name, entry]) => [name, new OneLine(entry)] as const);
  return {
    ...(entries.length > 0 && { legend: Object.fromEntries(entries) }),
    ...(ignore.length > 0 && { ignore: new OneLine(ignore) }),
  };
}

function addAll(splicer: Splicer, container: Container, members: Members): TextEdit[] {
  const { format, unit } = splicer;
  if (!container.flow) return splicer.addLines(container, yamlLines(members, unit));
  const texts = Array.isArray(members)
    ? members.map((item) => formatFlow(item, format))
    : Object.entries(members).map(([key, value]) => `${formatKey(key, format)}: ${formatFlow(value, format)}`);
  return splicer.addLines(container, [texts.join(', ')]);
}

/** Edits that insert at one place become one, in their order. */
function merged(edits: TextEdit[]): TextEdit[] {
  const byPlace = new Map<number, TextEdit>();
  for (const edit of edits)
    byPlace.set(edit.start, { ...edit, text: (byPlace.get(edit.start)?.text ?? '') + edit.text });
  return [...byPlace.values()].sort((a, b) => a.start - b.start);
}

export function legendFix(file: SourceFile, map: MapNode, additions: LegendAdditions): Fix | undefined {
  const splicer = new Splicer(file.text, formatOf(file.path));
  const edits: TextEdit[] = [];
  const absent: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(writtenAdditions(additions))) {
    const node = entryOf(map, key)?.value;
    if (!node) absent[key] = value;
    else if (node.kind === 'scalar') return undefined;
    else edits.push(...addAll(splicer, node, value instanceof OneLine ? additions.ignore : value));
  }
  if (Object.keys(absent).length > 0) edits.push(...addAll(splicer, map, absent));
  return { title: 'Write the guessed roles, and ignore the rest', edits: merged(edits), guess: true };
}
