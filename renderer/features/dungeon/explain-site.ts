// Why a door is as it is, or an entrance has none.
import { samePoint } from '../../../shared/floor/rules/directions';
import { DOOR_OVERRIDES, overrideAt } from '../../../shared/templates/door-overrides';
import { type DoorData, type EntityData, NO_CONNECTION, type Point } from '../../../shared/floor/floor-data';
import { clausesOf } from '../../../shared/floor/mechanics/doors';
import type { Roll, SiteInsight } from '../../../shared/dungeon/insight';
import { doorSprite } from '../../../shared/picture/floor/marks';
import { capitalised, counted, spoken } from '../../../shared/documents/wording';
import type { Preview } from '../floor-view/preview/preview';
import { tileOf } from '../floor-view/subjects';
import { doorName, percent, puzzleName, rollAgainst } from '../floor-view/wording';
import { canOverride } from './can-override';
import type { Fact, Explanation } from './fact';
import { gateFacts } from './gate-facts';
import { controlsOf, doorRuleFacts, keysCarriedIn, sourcesOfKey } from './rule-facts';
import { behindFact, drawnBy, reachNote, whereIs } from './place-facts';

export const explainSite = (preview: Preview, site: SiteInsight, door?: DoorData): Explanation =>
  withOverride(preview, site, door ? explainDoor(preview, site, door) : explainEntrance(preview, site));

/** What was changed by hand comes first, since the rolls below it no longer decide. */
function withOverride({ spec, floor }: Preview, site: SiteInsight, rolled: Explanation): Explanation {
  const index = overrideAt(spec.settings.door_overrides, floor.seed, site);
  const override = spec.settings.door_overrides[index];
  if (!override || !canOverride(spec, site)) return rolled;
  const { door, locked = override.key_tag === undefined ? undefined : true, secret } = override;
  const changes = [
    ...(locked === undefined ? [] : [locked ? 'locked' : 'unlocked']),
    ...(secret === undefined ? [] : [secret ? 'hidden' : 'revealed']),
  ];
  const done = door === false ? 'removed' : changes.join(' and ') || 'added';
  const path = [DOOR_OVERRIDES, index];
  const fact = { label: 'By hand', text: `${capitalised(done)} for seed ${floor.seed}, whatever was rolled`, path };
  return { ...rolled, path, facts: [fact, ...rolled.facts.filter(({ label }) => label !== 'With')] };
}

function ruleFact({ origin, specialRoom, rulesPath }: SiteInsight, spec: Preview['spec']): Fact {
  const texts = {
    level: 'The level’s door_rules',
    room: `The door_rules of ${specialRoom}`,
    interval: 'door_every_n_tiles: a plain door, with no roll',
    'secret-room': 'secret_rooms: each has one secret door, with no roll',
    map: drawnBy(spec),
    gate: 'A gate of the level’s progression',
    shortcut: 'A shortcut of the level’s progression',
  };
  return { label: 'Rule', text: texts[origin], path: rulesPath };
}

function rollFact(label: string, { roll, chance, hit, path }: Roll): Fact {
  return { label, text: `rolled ${rollAgainst(roll, chance)}`, hit, path };
}

function explainEntrance(preview: Preview, site: SiteInsight): Explanation {
  if (!site.rolls) return { title: 'Removed door', path: site.rulesPath, facts: [ruleFact(site, preview.spec)] };
  const { presence, style, lock, secret, puzzle } = site.rolls;
  const traits = [lock.hit && 'locked', puzzle.hit && 'sealed', secret.hit && 'secret', spoken(style.type)].filter(
    Boolean,
  );
  const ratio = (Math.floor(presence.roll * 100) + 1) / 100;
  const prospect = { label: 'With', text: `a spawn_ratio of ${ratio}: ${traits.join(' ')}`, path: presence.path };
  return {
    title: 'Entrance without a door',
    path: presence.path,
    facts: [ruleFact(site, preview.spec), rollFact('Door', presence), prospect],
  };
}

function explainDoor(preview: Preview, site: SiteInsight, door: DoorData): Explanation {
  const { floor } = preview;
  const { rolls, keyAt, puzzleAt, roomsBehind } = site;
  const isMeant = (key: Point) => Number(keyAt !== undefined && samePoint(key, keyAt));
  const keys =
    door.keyTag === undefined ? [] : sourcesOfKey(floor, door.keyTag).sort((a, b) => isMeant(b) - isMeant(a));
  const facts = [ruleFact(site, preview.spec), ...gateFacts(preview, site, door)];
  if (rolls) {
    const { presence, style, lock, secret, puzzle } = rolls;
    const chances = [
      ['Locked', lock],
      ['Secret', secret],
      ['Sealed', puzzle],
    ] as const;
    facts.push(
      rollFact('Door', presence),
      { label: 'Style', text: `${style.type}, with ${percent(style.share)} of the weight`, path: style.path },
      ...chances.filter(([, { chance }]) => chance > 0).map(([label, roll]) => rollFact(label, roll)),
    );
  }
  const settingPath = (...keys: string[]) => (rolls ? [...site.rulesPath, ...keys] : site.rulesPath);
  if (door.secret)
    facts.push({ label: 'Search', text: `DC ${door.searchDc}`, path: settingPath('secret', 'search_dc') });
  if (door.keyTag !== undefined) {
    const text = whereKeyIs(preview, door.keyTag, keys);
    facts.push({ label: 'Key', text, at: keys[0] && tileOf(keys[0]), path: settingPath('locked', 'key_placement') });
  }
  if (door.puzzleId !== undefined) {
    const name = puzzleName(preview.spec, door.puzzleId);
    const text = puzzleAt
      ? `${name} stands ${whereIs(preview, puzzleAt)}${reachNote(preview, puzzleAt)}`
      : `This floor lacks ${name}`;
    facts.push({ label: 'Puzzle', text, at: puzzleAt, path: settingPath('puzzle', 'ids') });
  }
  facts.push(...doorRuleFacts(floor, door));
  if (preview.insight.blockedBy.includes(door.id)) facts.push({ label: 'Blocks', text: 'No play gets past this door' });
  const bars = clausesOf(door).some(({ need, condition }) => need ?? condition);
  if (bars && (door.connection !== NO_CONNECTION || preview.insight.patches))
    facts.push(behindFact(preview, roomsBehind));
  const steps = (preview.insight.waysRound?.find(({ doorId }) => doorId === door.id)?.route.length ?? 0) - 1;
  if (steps > 0) facts.push({ label: 'Round', text: `It can be walked around in ${counted(steps, 'step')}` });
  const decisive = rolls && [rolls.lock, rolls.puzzle, rolls.secret, rolls.presence].find(({ hit }) => hit);
  return {
    title: site.gate ? `Gate ${site.gate.index + 1}: ${doorName(door).toLowerCase()}` : doorName(door),
    sprite: doorSprite(preview.floor, door, preview.looks),
    path: decisive?.path ?? site.rulesPath,
    facts,
    roomsBehind,
    linked: [
      ...(door.consumesKey ? keys : keys.slice(0, 1)),
      ...(puzzleAt ? [puzzleAt] : []),
      ...controlsOf(floor, door),
    ].map(tileOf),
  };
}

function whereKeyIs(preview: Preview, tag: string, [first, ...others]: EntityData[]): string {
  if (keysCarriedIn(preview.floor, tag) > 0) return `The player arrives with ${tag}`;
  if (!first) return `This floor has no ${tag}`;
  const source =
    first.kind === 'key'
      ? ''
      : ` given by ${first.kind === 'puzzle' ? puzzleName(preview.spec, first.type) : `the ${spoken(first.type)}`},`;
  const more = others.length > 0 ? `, and ${others.length} more elsewhere` : '';
  return `${tag},${source} ${whereIs(preview, first)}${reachNote(preview, first)}${more}`;
}
