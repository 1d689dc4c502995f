// The checks of a level's conditions that depend on `switches`, on its maps and on earlier levels.
import { nearest } from '../documents/nearest';
import { asGuess, replaceWith, type Report } from '../documents/report';
import type { Span } from '../documents/types';
import { quoted } from '../documents/wording';
import { tileName } from '../floor/areas';
import { unknownState } from '../floor/contradictions';
import type { Switches } from '../floor/floor-data';
import { statesOf } from '../floor/mechanics/things';
import { supplyOf, ungivenOn, type Supply } from '../floor/ungiven';
import { fieldNamedBy } from '../maps/legend/settings';
import { parseCondition, readCondition, spelt, type Word } from '../query/condition-text';
import { conditionsIn, conditionsInMap, legendBlocksOf, spanInCondition } from '../templates/checks/conditions';
import { spawnedIds } from '../templates/checks/doors-and-traps';
import { gatesOf } from '../templates/checks/gates';
import { keysInText } from '../templates/checks/key-supply';
import { legendValuesOf } from '../templates/checks/map-block';
import { scopesOf, type Setting } from '../templates/checks/setting';
import { CONDITION_CODES } from '../templates/condition-codes';
import type { Arrival } from '../templates/key-journeys';
import { drawingsOf, switchesOf } from '../templates/level-supply';
import { readSwitches, stateIn } from '../templates/switches';
import type { LevelEntry } from '../templates/template';

const guessed = (span: Span, word: Word, meant: string | undefined, report: Report) =>
  meant !== undefined && spelt(meant) === meant && report.file.text.slice(span.start, span.end) === word.text
    ? asGuess(replaceWith(span, meant))
    : undefined;

/** @param areAllKnown False where a map's file or a program may declare more switches. */
function checkStates(condition: Setting, switches: Switches, areAllKnown: boolean, report: Report): void {
  for (const { name, state } of readCondition(condition.text!, switches).mentions) {
    const isDeclared = Object.hasOwn(switches, name.text);
    const problem = state && (isDeclared || areAllKnown) && unknownState({ switches }, name.text, state.text);
    if (!problem) continue;
    const otherSwitch = isDeclared ? undefined : nearest(name.text, Object.keys(switches));
    const [word, meant] = otherSwitch
      ? [name, otherSwitch]
      : [state, nearest(state.text, statesOf({ switches }, name.text))];
    const span = spanInCondition(word, condition, report);
    const message = otherSwitch
      ? `No switch is called ${quoted(name.text)}. Did you mean ${quoted(otherSwitch)}?`
      : problem;
    report.add(CONDITION_CODES['bad-state'], span, message, guessed(span, word, meant, report));
  }
}

/** `scope` is a level or the whole template, and must be free of errors. */
export function checkStatesInLegends(scope: Setting, shared: Switches | undefined, report: Report): void {
  for (const block of legendBlocksOf(scope).filter(({ isWritten }) => isWritten)) {
    const switches = { ...shared, ...readSwitches(block.node) };
    const areAllKnown = !block.at('file').isWritten;
    for (const condition of conditionsInMap(block)) checkStates(condition, switches, areAllKnown, report);
    for (const value of legendValuesOf(block.at('legend'))) {
      const [name, sets] = [value.at('switch').text, value.at('sets')];
      const state = stateIn(sets.node);
      if (name === undefined || state === undefined || fieldNamedBy(name) || fieldNamedBy(state)) continue;
      const problem = (areAllKnown || Object.hasOwn(switches, name)) && unknownState({ switches }, name, state);
      if (problem) report.add(CONDITION_CODES['bad-state'], sets.span, problem);
    }
  }
}

/** The names that the level's settings put on its floors. */
export function namesPlacedBy(level: Setting, entry: LevelEntry): string[] {
  const puzzles = scopesOf(level).flatMap((scope) => [
    ...scope.at('puzzles').items,
    ...scope.at('door_rules').at('puzzle').at('ids').items,
  ]);
  const ofGates = gatesOf(level).flatMap(({ children }) =>
    children.filter(({ name }) => !['room', 'style', 'terrain', 'switch'].includes(name)),
  );
  const written = [...puzzles, ...ofGates].map(({ text }) => text);
  return [...spawnedIds(level), ...keysInText(level, entry).placed, ...written].filter((name) => name !== undefined);
}

function supplyOfLevel(level: Setting, entry: LevelEntry, arrival: Arrival): Supply {
  const supply = supplyOf([...drawingsOf(entry), { entities: [], ...arrival }]);
  for (const name of namesPlacedBy(level, entry)) supply.onFloor.add(name);
  for (const { text } of gatesOf(level).map((gate) => gate.at('switch'))) if (text) supply.switches.add(text);
  return supply;
}

/** A terrain has one rule on a floor, whichever room brings it. */
function checkRoomTerrains(level: Setting, { roomDrawings = [] }: LevelEntry, report: Report): void {
  const rules = new Map<string, string>();
  roomDrawings.forEach((drawing, index) => {
    for (const [name, rule] of Object.entries(drawing?.plan.terrainRules ?? {})) {
      if (!rules.has(name)) rules.set(name, JSON.stringify(rule));
      if (rules.get(name) === JSON.stringify(rule)) continue;
      const message = `Another drawn room gives the terrain ${quoted(name)} another condition. Give each its own name.`;
      report.add(CONDITION_CODES['bad-condition'], level.at('special_rooms').items[index]!.at('map').span, message);
    }
  });
}

interface ConditionContext {
  arrival: () => Arrival;
  /** It may put anything on its floors. */
  isByProgram: boolean;
}

/** For a level without errors, once its maps are read. */
export function checkLevelConditions(
  level: Setting,
  entry: LevelEntry,
  context: ConditionContext,
  report: Report,
): void {
  const [drawings, goal] = [drawingsOf(entry), level.at('goal')];
  if (drawings.length === 0 && goal.text === undefined) return;
  checkRoomTerrains(level, entry, report);
  const switches = switchesOf(entry);
  if (goal.text !== undefined) checkStates(goal, switches, !context.isByProgram, report);
  if (context.isByProgram) return;

  const stated = {
    doors: [],
    entities: [],
    goal: goal.text === undefined ? undefined : parseCondition(goal.text, switches),
  };
  const lacks = ungivenOn([...drawings, stated], () => supplyOfLevel(level, entry, context.arrival()));
  const written = lacks.length > 0 ? conditionsIn(level) : [];
  const mentions = written.flatMap((setting) =>
    readCondition(setting.text!, switches).mentions.map((mention) => ({ setting, ...mention })),
  );
  for (const { name, isSwitch, message, meant, tile } of lacks) {
    const mention = mentions.find((one) => one.name.text === name && (one.state !== undefined) === isSwitch);
    // One that is not in the text comes from a property of a map.
    const block =
      legendBlocksOf(level)
        .find((one) => one.at('file').isWritten)
        ?.at('file') ?? level;
    const span = mention ? spanInCondition(mention.name, mention.setting, report) : block.span;
    const fix = mention && guessed(span, mention.name, meant, report);
    const where = mention || !tile ? '' : `At ${tileName(entry.map?.plan ?? {}, tile)}: `;
    const diagnostic = report.add(CONDITION_CODES['never-given'], span, where + message, fix);
    if (tile && entry.map) diagnostic.tile = tile;
  }
}
