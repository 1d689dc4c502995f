import { entrySpan, type Entry, type MapNode } from '../../documents/nodes';
import { replaceWith } from '../../documents/report';
import type { Fix } from '../../documents/types';
import { lineBreakAt, lineStart } from '../../documents/lines';

/** Takes one comma with it. Where a comment lies in the way, there is no fix, since that would go too. */
export function removing(text: string, map: MapNode, entry: Entry): Fix | undefined {
  const { start, end } = entrySpan(entry);
  const place = map.written.indexOf(entry);
  const [before, after] = [map.written[place - 1], map.written[place + 1]];
  const gap = before
    ? { start: before.value.span.end, end: start }
    : { start: end, end: after ? after.keyNode.span.start : map.span.end - 1 };
  if (text.slice(gap.start, gap.end).includes('/')) return undefined;
  return replaceWith({ start: Math.min(start, gap.start), end: Math.max(end, gap.end) }, '', `Remove ${entry.key}`);
}

/** On a line of its own, if the entry that it goes before has one. */
export function addingBefore(text: string, entry: Entry, key: string, value: unknown): Fix {
  const { start } = entry.keyNode.span;
  const nearby = text.slice(Math.max(start - 200, 0), start);
  const indent = nearby.slice(lineStart(nearby, nearby.length));
  const written = `"${key}": ${JSON.stringify(value)}`;
  return replaceWith(
    { start, end: start },
    `${written},${indent.trim() ? ' ' : lineBreakAt(nearby, 0) + indent}`,
    `Add ${written}`,
  );
}
