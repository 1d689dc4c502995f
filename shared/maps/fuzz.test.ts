import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFloor } from '../floor/read-floor';
import { InputError } from '../input-error';
import { guessLegend } from './legend/guess-legend';
import { readMap } from './read-map';
import {
  drawingOf,
  objectLayer,
  properties,
  tiledMap,
  tileLayer,
  tmx,
  TMX_WALLS,
  VAULT,
  wallsOf,
} from './testing/maps';

const ODD = [
  null,
  true,
  0,
  -1,
  0.5,
  7,
  1e9,
  -1e300,
  2 ** 32,
  '',
  'door',
  '__proto__',
  '$',
  [],
  [[]],
  [null],
  {},
  { x: 1, y: 1e18 },
  undefined,
];
const ODD_TEXT = ['', '"', '<', '>', '/>', '-', '9999999999', '1e400', '&', '{', ']', ',', '\n', '🌲', 'A', '@'];

const PACKED = gzipSync(new Uint32Array(wallsOf())).toString('base64');
const TMJ = tiledMap(
  [
    {
      type: 'group',
      offsetx: 1,
      layers: [tileLayer(), tileLayer({ encoding: 'base64', compression: 'gzip', data: PACKED })],
    },
    objectLayer([
      { id: 1, type: 'start', x: 20, y: 20 },
      { id: 2, type: 'stairs', gid: 1, x: 80, y: 64, rotation: 0 },
      {
        id: 3,
        type: 'door',
        x: 48,
        y: 32,
        width: 16,
        height: 16,
        properties: properties({ keyTag: 'a', oneWay: 'e', searchDc: 3 }),
      },
      { id: 4, type: 'link', x: 20, y: 40, properties: properties({ toX: 4, toY: 1 }) },
      {
        id: 5,
        type: 'Lever',
        x: 40,
        y: 40,
        polyline: [
          { x: 0, y: 0 },
          { x: 3, y: 3 },
        ],
        properties: properties({ target: 3 }),
      },
      { id: 6, type: 'room', x: 16, y: 16, width: 32, height: 48, ellipse: true },
    ]),
  ],
  { infinite: false, properties: properties({ level: 1, carriedIn: '{"a":1}' }) },
);
const TMX = tmx(`<tileset firstgid="1"><tile id="0" type="wall"/></tileset>${TMX_WALLS}<objectgroup offsetx="0">
<object type="start" x="20" y="20"/><object type="stairs" x="80" y="50"><polygon points="0,0 9,0 9,9"/></object>
<object type="door" x="50" y="40"><properties><property name="searchDc" type="int" value="4"/></properties></object></objectgroup>`);
const FLOOR = {
  tiles: ['....', '....'],
  start: { x: 0, y: 0 },
  stairsDown: { x: 3, y: 0 },
  doors: [{ id: 1, x: 2, y: 0, height: 2, keyTag: 'a', oneWay: 'e' }],
  entities: [{ kind: 'puzzle', type: 'dial', grants: 'a', x: 1, y: 1 }],
  links: [{ from: { x: 1, y: 0 }, to: { x: 3, y: 1 } }],
  carriedIn: { a: 1 },
};

function* placesIn(value) {
  for (const key of typeof value === 'object' && value ? Object.keys(value).slice(0, 12) : []) {
    yield [value, key];
    yield* placesIn(value[key]);
  }
}

const changes = (values) =>
  fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...values), fc.nat(3)), { minLength: 1, maxLength: 3 });

const withOddValues = (whole) =>
  changes(ODD).map((list) => {
    const copy = structuredClone(whole);
    const places = [...placesIn(copy)];
    for (const [pick, odd] of list) places[pick % places.length][0][places[pick % places.length][1]] = odd;
    return copy;
  });

const withOddText = (whole) =>
  changes(ODD_TEXT).map((list) =>
    list.reduce(
      (text, [pick, odd, cut]) => text.slice(0, pick % text.length) + odd + text.slice((pick % text.length) + cut),
      whole,
    ),
  );

/** Both outcomes must occur, or the changes are too mild or too wild to show anything. */
function expectOnlyInputErrors(inputs, read) {
  const outcomes = new Set();
  const attempt = (input) => {
    try {
      outcomes.add(read(input));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcomes.add(false);
    }
  };
  fc.assert(fc.property(inputs, attempt), { seed: 14, numRuns: 600 });
  expect(outcomes).toEqual(new Set([true, false]));
}

test.each([
  ['values in a.tmj', withOddValues(TMJ)],
  ['text in a.tmj', withOddText(JSON.stringify(TMJ))],
  ['text in a.tmx', withOddText(TMX)],
  ['values in a.ldtk', withOddValues(VAULT)],
  ['text in a.txt', withOddText('#####\n#@aA>\n#?++#')],
])('odd %s give an InputError or a floor that does not contradict itself', (name, inputs) => {
  expectOnlyInputErrors(inputs, (content) => {
    const drawing = drawingOf({ [name.split(' ').at(-1)]: content });
    const { map } = readMap(() => drawing, { legend: guessLegend(drawing), ignore: ['*'], doorways: 'auto' });
    if (map) expect(() => readFloor(map.plan)).not.toThrow();
    return map !== undefined;
  });
});

test("odd values in a floor's JSON give a floor or an InputError", () => {
  expectOnlyInputErrors(withOddValues(FLOOR), (floor) => Boolean(readFloor(floor)));
});
