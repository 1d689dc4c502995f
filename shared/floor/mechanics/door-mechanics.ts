// Every way in which a door can stop the player. Each is written here and nowhere else.
import { HEADING_NAMES } from '../point';
import { needing } from './clause';
import { doorMechanic } from './door-mechanic';
import type { Fields, ValuesOf } from './fields';
import { describeCondition, keyName, leverName } from './names';

const secret = doorMechanic({
  title: 'Secret door',
  fields: {
    searchDc: {
      type: 'count',
      legend: 'search_dc',
      since: 2,
      title: 'Search DC',
      description: 'Hides the door until a search of this difficulty finds it.',
      usual: 12,
    },
  },
  compile: ({ searchDc }) => (searchDc === undefined ? undefined : needing('search', '')),
  words: () => ({}),
  glyphs: { 'secret door': 'S' },
  prominence: 3,
});

const oneWay = doorMechanic({
  title: 'One-way door',
  fields: {
    oneWay: {
      type: 'heading',
      legend: 'one_way',
      since: 2,
      title: 'One way',
      description: 'The door is entered and left only in this heading.',
    },
  },
  compile: ({ oneWay: heading }) => heading && { reason: 'one-way', once: false, heading },
  words: ({ oneWay: heading }) => ({ does: `leads only ${HEADING_NAMES[heading!]}` }),
  glyphs: { 'one way north': '↑', 'one way east': '→', 'one way south': '↓', 'one way west': '←' },
  glyph: ({ oneWay: heading }) => `one way ${HEADING_NAMES[heading!]}`,
  prominence: 2,
});

const shortcut = doorMechanic({
  title: 'Shortcut',
  fields: {
    shortcut: {
      type: 'heading',
      legend: 'shortcut',
      since: 2,
      title: 'Shortcut',
      description: 'The door first opens only to a player who enters in this heading, and then stays open both ways.',
    },
  },
  compile: ({ shortcut: heading }) => heading && { reason: 'shortcut', once: true, heading },
  words: ({ shortcut: heading }) => ({ does: `first opens only heading ${HEADING_NAMES[heading!]}` }),
  glyphs: { 'shortcut north': '⇑', 'shortcut east': '⇒', 'shortcut south': '⇓', 'shortcut west': '⇐' },
  glyph: ({ shortcut: heading }) => `shortcut ${HEADING_NAMES[heading!]}`,
  prominence: 1,
});

const lock = doorMechanic({
  title: 'Lock',
  fields: {
    keyTag: {
      type: 'name',
      legend: 'key_tag',
      since: 2,
      title: 'Key',
      description: 'Locks the door. It opens to a key of this tag.',
      names: 'key',
    },
    consumesKey: {
      type: 'flag',
      legend: 'consumes_key',
      since: 2,
      title: 'Uses up the key',
      description: 'The first opening uses up one key, and the door stays open.',
    },
  },
  compile: ({ keyTag, consumesKey }) => (keyTag === undefined ? undefined : needing('key', keyTag, consumesKey)),
  words: ({ keyTag, consumesKey }) => ({ needs: `${consumesKey ? 'one' : 'the'} ${keyName(keyTag!)}` }),
  glyphs: { 'locked door': 'L', 'lock that spends its key': '1' },
  glyph: ({ consumesKey }) => (consumesKey ? 'lock that spends its key' : 'locked door'),
  prominence: 7,
});

const seal = doorMechanic({
  title: 'Seal',
  fields: {
    puzzleId: {
      type: 'name',
      legend: 'puzzle',
      since: 2,
      title: 'Puzzle',
      description: 'Seals the door until this puzzle is solved.',
      names: 'puzzle',
    },
  },
  compile: ({ puzzleId }) => (puzzleId === undefined ? undefined : needing('puzzle', puzzleId)),
  words: ({ puzzleId }, naming) => ({ needs: `${naming.puzzle(puzzleId!)} solved` }),
  glyphs: { 'sealed door': 'P' },
  prominence: 8,
});

const lever = doorMechanic({
  title: 'Lever door',
  fields: {
    leverId: {
      type: 'name',
      legend: 'lever',
      since: 2,
      title: 'Lever',
      description: 'The door opens for good once this lever is pulled.',
      names: 'lever',
    },
  },
  compile: ({ leverId }) => (leverId === undefined ? undefined : needing('lever', leverId)),
  words: ({ leverId }) => ({ needs: `the ${leverName(leverId!)} pulled` }),
  glyphs: { 'lever door': '=' },
  prominence: 6,
});

const needs = doorMechanic({
  title: 'Door with a condition',
  fields: {
    needs: {
      type: 'condition',
      legend: 'needs',
      title: 'Needs',
      description: 'A condition that is asked at the first opening. The door then stays open.',
    },
  },
  compile: ({ needs: condition }) => condition && { reason: 'needs', once: true, condition },
  words: (door, naming) => ({ needs: describeCondition(door.needs!, naming) }),
  glyphs: { 'door with a condition': 'C' },
  prominence: 5,
});

const barrier = doorMechanic({
  title: 'Barrier',
  fields: {
    while: {
      type: 'condition',
      legend: 'while',
      title: 'Open while',
      description: 'A condition that is asked at every entry. A player inside may always leave.',
    },
  },
  compile: ({ while: condition }) => condition && { reason: 'while', once: false, condition },
  words: (door, naming) => ({ does: `is open only with ${describeCondition(door.while!, naming)}` }),
  glyphs: { barrier: 'H' },
  prominence: 4,
});

/** In the order in which a player meets them. A search comes first, since any other answer gives a secret door away. */
export const DOOR_MECHANICS = [secret, oneWay, shortcut, lock, seal, lever, needs, barrier] as const;

/** What each of those makes of a door. Spelt out, because an engine inlines these calls and not those of a loop. */
export const compileEach = (door: ValuesOf<Fields>) => [
  secret.compile(door),
  oneWay.compile(door),
  shortcut.compile(door),
  lock.compile(door),
  seal.compile(door),
  lever.compile(door),
  needs.compile(door),
  barrier.compile(door),
];
