// Gates that another gate, or the rest of their level, would undo.
import type { Report } from '../../documents/report';
import { quoted, shown } from '../../documents/wording';
import { terrainAt } from '../../floor/terrain';
import { foldCase } from '../../puzzles/definition';
import { PROGRESSION_CODES } from '../progression-codes';
import { activeLocks } from './doors-and-traps';
import { kindsOf, type GateContext } from './gate-fields';
import type { Setting } from './setting';

const BAD_GATE = PROGRESSION_CODES['bad-gate'];

/** Whatever opens a gate lies after the gate before, so it cannot have been needed earlier. */
export function checkOrder(gates: readonly Setting[], context: GateContext, report: Report): void {
  const neededBy = new Map<string, number>();
  gates.forEach((gate, index) => {
    const need = (name: string, setting: Setting): void => {
      const earlier = neededBy.get(name);
      if (earlier === undefined) return void neededBy.set(name, index);
      const advice = setting.name === 'key' ? 'Use another key, or make this one consumed under keys.' : 'Use another.';
      const message = `Gate ${earlier + 1} already needs ${shown(setting.text!)}, so this gate would stop nobody. ${advice}`;
      report.add(BAD_GATE, setting.span, message);
    };
    const [key, lever] = [gate.at('key'), gate.at('lever')];
    if (key.text !== undefined && !context.isConsumed(key.text)) need(`key ${key.text}`, key);
    if (lever.text !== undefined) need(`lever ${lever.text}`, lever);
    const puzzle = gate.at(key.node ? 'reward_of' : 'puzzle');
    if (puzzle.text === undefined) return;
    need(`puzzle ${foldCase(puzzle.text)}`, puzzle);
    for (const id of context.prerequisitesOf(puzzle.text))
      if (!neededBy.has(`puzzle ${id}`)) neededBy.set(`puzzle ${id}`, index);
  });
}

/** A condition counts all that has its name, so the name of a gate's item or moat key must mean nothing else. */
export function checkCountedNames(
  level: Setting,
  gates: readonly Setting[],
  context: GateContext,
  report: Report,
): void {
  const openers = gates.flatMap((gate) => kindsOf(gate).map((kind) => gate.at(kind)));
  const rewards = gates.map((gate) => gate.at('reward_of'));
  const lockTags = [
    ...activeLocks(level).map((lock) => lock.at('key_tag').text),
    ...context.drawings.flatMap(({ doors }) => doors.map(({ keyTag }) => keyTag)),
  ];
  for (const gate of gates) {
    const { name, text, span } = gate.at(gate.at('terrain').node ? 'key' : 'collect');
    if (text === undefined) continue;
    const other = [...openers, ...rewards].find(
      (one) => one.text === text && one.name !== name && one.name !== 'switch',
    );
    if (other) {
      report.add(
        BAD_GATE,
        span,
        `Another gate has ${other.name}: ${shown(text)}, which this one would count too. Use another name.`,
      );
    } else if (name === 'collect' && lockTags.includes(text)) {
      report.add(BAD_GATE, span, `This level's locks also take ${shown(text)}. Collect another item.`);
    }
  }
}

function isWalkedOn(name: string, drawing: GateContext['drawings'][number]): boolean {
  if (!Object.values(drawing.terrainTypes ?? {}).includes(name)) return false;
  return drawing.tiles.some((row, y) =>
    row.split('').some((tile, x) => tile === '.' && terrainAt(drawing, { x, y }) === name),
  );
}

/** A terrain has one rule on a floor, so a moat's would hold wherever else that terrain is walked on. */
export function checkMoats(level: Setting, gates: readonly Setting[], context: GateContext, report: Report): void {
  const patches = level
    .at('terrain')
    .at('patches')
    .items.map((patch) => patch.at('type').text);
  const keys = new Map<string, string>();
  for (const gate of gates) {
    const [{ text: name, span }, key] = [gate.at('terrain'), gate.at('key').text];
    if (name === undefined || key === undefined) continue;
    const isDrawnOtherwise = (drawing: GateContext['drawings'][number]): boolean => {
      const rule = drawing.terrainRules?.[name]?.while;
      return !(rule && 'has' in rule && rule.has === key && (rule.count ?? 1) === 1) && isWalkedOn(name, drawing);
    };
    const clash =
      (keys.get(name) ?? key) !== key
        ? `An earlier moat of ${quoted(name)} is crossed with ${shown(keys.get(name)!)}, and a terrain has one rule.`
        : patches.includes(name)
          ? `The terrain ${quoted(name)} also grows in terrain.patches, which would then need ${shown(key)} too.`
          : context.drawings.some(isDrawnOtherwise)
            ? `The terrain ${quoted(name)} is also drawn on this level, where it does not ask for just ${shown(key)}.`
            : undefined;
    if (clash) report.add(BAD_GATE, span, `${clash} Give this moat another terrain.`);
    if (!keys.has(name)) keys.set(name, key);
  }
}
