// The smaller blocks of a level: connectivity, secret rooms, stairs, budgets and what a special room says of itself.
import type { Report } from '../../documents/report';
import { quoted } from '../../documents/wording';
import { foldCase } from '../../puzzles/definition';
import { TEMPLATE_CODES } from '../codes';
import { scopesOf, type Setting } from './setting';

const NO_EFFECT = TEMPLATE_CODES['no-effect'];

function checkConnectivity(block: Setting, report: Report): void {
  const [mode, loops] = [block.at('min_connectivity'), block.at('loop_count')];
  if (mode.text === 'mst' && loops.number > 0) {
    report.add(
      NO_EFFECT,
      loops.span,
      `loop_count has no effect with ${mode.stated}. Set min_connectivity to mst_plus_loops.`,
    );
  } else if (mode.text === 'mst_plus_loops' && loops.number === 0) {
    report.add(NO_EFFECT, mode.span, `mst_plus_loops adds no loops with ${loops.stated}. Set loop_count to 1 or more.`);
  }
}

function checkSecretRooms(block: Setting, report: Report): void {
  const target = block.at('target_per_floor');
  if (target.number === 0 && block.children.some(({ name }) => name !== target.name)) {
    report.add(
      NO_EFFECT,
      target.span,
      `secret_rooms has no effect with ${target.stated}. Set target_per_floor to 1 or more.`,
    );
  }
}

function checkStairs(block: Setting, report: Report): void {
  const [down, limit] = [block.at('down'), block.at('restrict_return_levels')];
  if (block.at('up').value === false && limit.number > 0) {
    report.add(
      NO_EFFECT,
      limit.span,
      'restrict_return_levels has no effect, because up is false and nobody can return.',
    );
  }
  if (down.value === false) {
    const message =
      'With down: false the game shows the stairs but refuses descent. The verdict says only whether they can be reached.';
    report.add(TEMPLATE_CODES['no-way-down'], down.span, message);
  }
}

function checkBudget(block: Setting, report: Report): void {
  const [min, max] = [block.at('etp_min'), block.at('etp_max')];
  if (min.number > max.number) {
    report.add(TEMPLATE_CODES.clash, min.span, `${min.stated} is above ${max.stated}, and the game would swap them.`);
  }
}

function checkDetection(block: Setting, report: Report): void {
  const chance = block.at('passive_chance');
  if (block.at('detectable').value === false && chance.isWritten && chance.number > 0) {
    report.add(NO_EFFECT, chance.span, 'passive_chance has no effect, because detectable is false.');
  }
}

function checkSpecialRoom(room: Setting, report: Report): void {
  const [count, role, spike] = [
    room.at('count'),
    room.at('metadata').at('role'),
    room.at('metadata').at('allow_spike'),
  ];
  if (count.number === 0) report.add(NO_EFFECT, count.span, 'count is 0, so no room becomes this special room.');
  if (spike.isWritten && spike.value === false && role.text !== undefined && role.text !== 'normal') {
    report.add(
      NO_EFFECT,
      spike.span,
      `allow_spike: false has no effect, because the role ${role.text} always allows a spike.`,
    );
  }
}

function checkPuzzleLists(level: Setting, report: Report): void {
  const placed = new Set<string>();
  for (const { text: id, span } of scopesOf(level).flatMap((scope) => scope.at('puzzles').items)) {
    if (id === undefined) continue;
    if (placed.has(foldCase(id))) {
      report.add(
        NO_EFFECT,
        span,
        `The puzzle ${quoted(id)} is already placed on this level, and a floor holds each puzzle once.`,
      );
    }
    placed.add(foldCase(id));
  }
}

export function checkOtherBlocks(level: Setting, report: Report): void {
  checkPuzzleLists(level, report);
  checkConnectivity(level.at('connectivity'), report);
  checkSecretRooms(level.at('secret_rooms'), report);
  checkStairs(level.at('stairs'), report);
  for (const scope of scopesOf(level)) {
    checkBudget(scope.at('encounter_budget'), report);
    checkDetection(scope.at('trap_rules').at('detection'), report);
    if (scope !== level) checkSpecialRoom(scope, report);
  }
}

/** Yarl keeps level 1's map size as the default of the levels after it. */
export function checkMapSizeCarriedOver(first: Setting, later: Setting[], report: Report): void {
  for (const key of ['map_width', 'map_height']) {
    const side = first.at('parameters').at(key);
    if (!(side.number > 0) || side.number === side.schema.default) continue;
    if (later.every((level) => level.at('parameters').at(key).isWritten)) continue;
    const message = `In Yarl, level 1's ${side.stated} becomes the default of every later level. The preview gives those ${String(side.schema.default)}.`;
    report.add(TEMPLATE_CODES['differs-in-yarl'], side.span, message);
  }
}
