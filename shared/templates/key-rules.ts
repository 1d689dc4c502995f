// The block `keys`, which stands beside the levels and says how each kind of key behaves on all of them.
import { entriesOf, nodeAt, writtenSpan, type DocumentNode } from '../documents/nodes';
import { suggesterFor } from '../documents/nearest';
import type { Report } from '../documents/report';
import type { Span } from '../documents/types';
import { shown } from '../documents/wording';
import { TEMPLATE_CODES } from './codes';
import type { KeyRule } from './settings';

export const KEYS_KEY = 'keys';

export interface WrittenKeyRule {
  rule: KeyRule;
  span: Span;
}

const isOn = (block: DocumentNode, key: string): boolean => {
  const node = nodeAt(block, key);
  return node?.kind === 'scalar' && node.value === true;
};

export const readKeyRules = (root: DocumentNode): WrittenKeyRule[] =>
  entriesOf(nodeAt(root, KEYS_KEY)).map(({ key, keyNode, value }) => ({
    rule: { tag: String(key), consumed: isOn(value, 'consumed'), ...(isOn(value, 'carried') && { carried: true }) },
    span: writtenSpan(keyNode),
  }));

/** A misspelt tag would leave the real key unspent, and its floors proved by the wrong rule. */
export function reportUnusedKeyRules(
  written: readonly WrittenKeyRule[],
  tags: ReadonlySet<string>,
  report: Report,
): void {
  const suggest = suggesterFor([...tags]);
  for (const { rule, span } of written) {
    if (tags.has(rule.tag)) continue;
    const meant = suggest(rule.tag);
    const message = `No level has a lock for ${shown(rule.tag)}, so this has no effect.`;
    report.add(TEMPLATE_CODES['no-effect'], span, meant ? `${message} Did you mean ${shown(meant)}?` : message);
  }
}

export function reportSpentCarriedKeys(written: readonly WrittenKeyRule[], report: Report): void {
  for (const { rule, span } of written.filter((one) => one.rule.carried && one.rule.consumed)) {
    const message = `Locks use up ${shown(rule.tag)}, so no later level can count on one, and carried has no effect.`;
    report.add(TEMPLATE_CODES['no-effect'], span, message);
  }
}
