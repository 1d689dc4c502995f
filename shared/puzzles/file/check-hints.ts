import { nearest } from '../../documents/nearest';
import {
  booleanOf,
  entryOf,
  itemsOf,
  nodeAt,
  numberOf,
  stringOf,
  type DocumentNode,
  type MapNode,
} from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import { listed, quoted } from '../../documents/wording';
import { PUZZLE_CODES } from './codes';
import { addingBefore } from './json-fixes';
import { HINT_ATTRIBUTES } from './puzzles-schema';

export function checkHints(puzzle: MapNode, report: Report): void {
  const entry = entryOf(puzzle, 'hints');
  const hints = itemsOf(entry?.value);
  if (!entry || hints.length === 0) return;
  for (const hint of hints) checkReveal(hint, report);
  checkOrder(hints, report);

  const flag = nodeAt(puzzle, 'hasHints');
  if (!flag) {
    const message = 'This puzzle has hints, but without "hasHints": true the game never offers them.';
    report.add(
      PUZZLE_CODES['hints-switched-off'],
      entry.keyNode.span,
      message,
      addingBefore(report.file.text, entry, 'hasHints', true),
    );
  } else if (booleanOf(flag) === false) {
    const message = "hasHints is false, so this puzzle's hints are never offered. Write true.";
    report.add(PUZZLE_CODES['hints-switched-off'], flag.span, message, replaceWith(flag.span, 'true'));
  }
}

function checkOrder(hints: DocumentNode[], report: Report): void {
  const orders = hints.flatMap((hint) => {
    const node = nodeAt(hint, 'order');
    const order = numberOf(node);
    return node && Number.isInteger(order) ? [{ span: node.span, order: order! }] : [];
  });
  if (orders.length < hints.length) return;
  orders.sort((a, b) => a.order - b.order);
  const place = orders.findIndex(({ order }, index) => order !== index + 1);
  const wrong = orders[place];
  if (!wrong) return;
  const edits = orders.flatMap(({ span, order }, index) =>
    order === index + 1 ? [] : [{ ...span, text: String(index + 1) }],
  );
  const fix = { title: 'Renumber the hints', edits: edits.sort((a, b) => a.start - b.start) };
  const fault =
    wrong.order === orders[place - 1]?.order
      ? `Two hints have order ${wrong.order}`
      : `This hint has order ${wrong.order}, where ${place + 1} comes next`;
  const hasTies = new Set(orders.map(({ order }) => order)).size < orders.length;
  const message = `${fault}. Number the hints from 1 without gaps: a gap hides the rest.`;
  report.add(PUZZLE_CODES['hint-order'], wrong.span, message, hasTies ? asGuess(fix) : fix);
}

function checkReveal(hint: DocumentNode, report: Report): void {
  const [dcNode, attributeNode] = [nodeAt(hint, 'revealDC'), nodeAt(hint, 'revealAttribute')];
  const dc = dcNode ? numberOf(dcNode) : 0;
  const attribute = attributeNode ? stringOf(attributeNode)?.trim() : '';
  const choices = listed(HINT_ATTRIBUTES, 'or');
  if (dcNode && dc !== undefined && dc > 0 && attribute === '') {
    const message = `revealDC ${dc} needs a revealAttribute to check: add ${choices}.`;
    report.add(PUZZLE_CODES['check-without-attribute'], dcNode.span, message);
  }
  if (!attributeNode || !attribute) return;
  const { span } = attributeNode;
  if (dc === 0) {
    const message = 'revealAttribute has no effect without a revealDC above 0: this hint is free.';
    report.add(PUZZLE_CODES['idle-puzzle-setting'], span, message);
  } else if (!HINT_ATTRIBUTES.includes(attribute.toLowerCase())) {
    const near = nearest(attribute, HINT_ATTRIBUTES);
    const message = `revealAttribute ${quoted(attribute)} is not one of the game's attributes. Use ${choices}.`;
    report.add(
      PUZZLE_CODES['unknown-attribute'],
      span,
      message,
      near ? asGuess(replaceWith(span, `"${near}"`)) : undefined,
    );
  }
}
