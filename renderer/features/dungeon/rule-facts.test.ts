import { expect, test } from 'vitest';
import { planOf, SMALL } from '../../../shared/floor/testing/random-floors';
import { rulesPlan } from '../../../shared/floor/testing/rules-floor';
import { looksFrom } from '../../../shared/picture/floor/looks';
import { resolveLevel } from '../../../shared/templates/resolve-level';
import { subjectAt } from '../floor-view/subjects';
import { explain } from './explain';
import { summarise } from './fact';
import { doorRuleFacts, doorsOpenedBy, entityRuleFacts, linkFacts } from './rule-facts';

const at = (x) => ({ x, y: 0 });
const floor = planOf({
  tiles: ['..........'],
  start: at(0),
  stairsDown: at(9),
  doors: [{ ...at(4), width: 2, leverId: 'wheel', oneWay: 'e', ...SMALL }],
  entities: [
    { ...at(1), kind: 'monster', type: 'cave_rat' },
    { ...at(1), kind: 'puzzle', type: 'safe', grants: 'small' },
  ],
  links: [{ from: at(7), to: at(2) }],
  carriedIn: { small: 1 },
});
const texts = (facts) => facts.map(({ text }) => text);

test('the card tells each rule of a door, a puzzle and a link', () => {
  const spending = 'Each lock uses up one key: 2 keys for 1 lock';
  expect(texts(doorRuleFacts(floor, floor.doors[0]))).toEqual([
    'Entered and left only heading east',
    spending,
    'This floor has no wheel',
    '2 × 1 tiles, which open as one',
  ]);
  expect(texts(entityRuleFacts(floor, floor.entities[1]))).toEqual(['One small, when solved', spending, 'cave rat']);
  expect(doorsOpenedBy(floor, floor.entities[1])).toEqual(floor.doors);
  expect(linkFacts(floor, at(2))).toEqual([{ label: 'From', text: '7, 0, one way', at: at(7) }]);
});

test('a click finds a wide door on any of its tiles, a link, and of two things the one that opens doors', () => {
  const scene = { floor, insight: { sites: [{ ...at(4), doorId: 0 }] } };
  const [door, link, thing] = [5, 2, 1].map((x) => subjectAt(scene, at(x), () => true));
  expect([door.door, link.kind, thing.entity.type]).toEqual([floor.doors[0], 'link', 'safe']);
});

test.each([
  [6, 3, 'Barrier. Open while: The crystal switch set to blue', 'crystal: at 3, 2, and 1 more elsewhere', 2],
  [12, 2, 'Wooden door. Needs: Both guards defeated', 'guard: at 8, 1, and 1 more elsewhere', 2],
  [15, 5, 'Wooden door. Needs: The hookshot', 'hookshot: from the chest at 14, 1', 1],
  [14, 1, 'Chest. Needs: The flippers', 'One hookshot, when used', 2],
  [3, 2, 'Crystal', 'red, then blue, round and round', 2],
  [9, 2, 'Water. Entered while: The flippers', 'flippers: at 1, 7', 1],
  [1, 7, 'Flippers', 'The terrain "water"', 1],
  [16, 3, 'Pit or warp', '5, 7, one way', 1],
  [17, 6, 'Link. Followed while: The gem', 'gem: at 10, 6', 2],
  [15, 7, 'Ledge', 'On the south side, crossed only heading south', 0],
  [9, 6, 'Fence', 'On the east side, crossed neither way', 0],
  [17, 8, 'Down stairs. Goal: The gem', 'gem: at 10, 6', 1],
])('the tile %i, %i is "%s"', (x, y, tooltip, fact, linked) => {
  const plan = rulesPlan();
  const sites = plan.doors.map((door) => ({ ...door, doorId: door.id, rulesPath: ['map'], roomsBehind: [] }));
  const insight = {
    sites,
    barriers: [],
    blockedBy: [],
    patches: [],
    patchesOutOfReach: [],
    metrics: { pathLength: 1 },
  };
  const preview = {
    floor: plan,
    insight: { ...insight, entityPaths: plan.entities.map(() => ['map']) },
    spec: { settings: resolveLevel({}) },
    looks: looksFrom(),
  };
  const explanation = explain(
    preview,
    subjectAt(preview, { x, y }, () => true),
  );
  expect([summarise(explanation), texts(explanation.facts), explanation.linked.length]).toEqual([
    tooltip,
    expect.arrayContaining([fact]),
    linked,
  ]);
});
