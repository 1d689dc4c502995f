import { expect, test } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { reframed, renamed, reordered, withArea, withoutArea } from './areas';
import { revised } from './pieces';
import { interpretSheet } from './read-sheet';
import { copied, pasted, shifted, turned } from './regions';
import { selected, sheetWith, upToDate } from './selection';
import { cellAt } from './sheet';
import { planSheet, readSheet } from './sheet-text';
import { onArea } from './storeys';
import { erased } from './strokes';
import { resettled, withStates } from './renames';
import { nameOf } from './value-name';
import { joined } from './wires';

const at = (x, y, area?) => ({ x, y, area });
const box = (x, y, width, height) => ({ x, y, width, height });
const PATH = ['level_overrides', 1, 'map'];
const level = (map) => `level_overrides:\n  1:\n    map:${map}\n  2: {} # Last.\n`;

function after(text, ...gestures) {
  return gestures.reduce((before, gesture) => {
    const file = { path: 'levels.yaml', text: before, encoding: 'utf-8' };
    const edits = planSheet(file, PATH, gesture(readSheet(file, PATH)));
    expect(edits).toHaveLength(1);
    return applyEdits(before, edits);
  }, text);
}

const HALL = {
  rows: ['#######', '#@1.2>#', '#.....#', '#######'],
  legend: { 1: { door: { one_way: 'e' } }, 2: { link: { to: [1, 2] } } },
};
const WHOLE = box(0, 0, 7, 4);

test('headings and links turn with a region, and four turns or two mirrors change nothing', () => {
  const posed = (...turns) => shifted(HALL, turns.reduce(turned, copied(HALL, WHOLE)), at(0, 0));
  expect(cellAt(posed('turn'), at(2, 2))).toEqual([{ door: { one_way: 's' } }]);
  expect(cellAt(posed('turn'), at(2, 4))).toEqual([{ link: { to: [1, 1] } }]);
  expect(cellAt(posed('mirror'), at(4, 1))).toEqual([{ door: { one_way: 'w' } }]);
  expect(cellAt(posed('flip'), at(4, 2))).toEqual([{ link: { to: [1, 1] } }]);
  expect(posed('turn', 'mirror', 'turn', 'mirror')).toBe(HALL);
  expect(posed('flip', 'mirror').rows).toEqual(posed('turn', 'turn').rows);
});

test('a link follows the region that it leads into, and a floating selection gives back what it covered', () => {
  const moved = shifted(HALL, copied(HALL, box(1, 2, 1, 1)), at(3, 2));
  expect(moved.legend[2]).toEqual({ link: { to: [3, 2] } });
  const over = { ...selected(HALL, box(1, 1, 1, 1)), at: at(5, 1) };
  expect(sheetWith({ ...upToDate(over, sheetWith(over)), at: at(3, 2) }).rows.slice(1, 3)).toEqual([
    '##1.2>#',
    '#..@..#',
  ]);
});

test('a paste beyond the top or the left changes nothing', () => {
  const clip = copied(HALL, { x: 1, y: 1, width: 2, height: 1 });
  for (const corner of [at(1, -3), at(-3, 1)]) expect(pasted(HALL, clip, corner)).toMatchObject(HALL);
});

test('a pasted two-way link is named anew, the start stays, and erasing one end takes both', () => {
  const linked = joined(HALL, at(2, 2), at(4, 2), 'floor');
  const twice = pasted(linked, copied(linked, WHOLE), at(0, 4));
  const { sketch, problems } = interpretSheet(twice, false);
  expect([problems, sketch.start, sketch.links.length]).toEqual([[], { x: 1, y: 1 }, 6]);
  expect(erased(linked, [at(2, 2)])).toMatchObject(HALL);
});

test('growing and cropping keep links, ends, rooms and comments', () => {
  const map = (rows, to, start, room) =>
    level(
      `\n      rows: | # Keep.\n${rows.map((row) => `        ${row}\n`).join('')}      legend:\n        O: { link: { to: [${to}] } } # Warp.\n      start: [${start}]\n      rooms:\n        - { ${room}, width: 2, height: 1 }`,
    );
  const small = map(['.O>'], '0, 0', '0, 0', 'x: 0, y: 0');
  const large = map(['#####', '##.O>', '#####'], '2, 1', '2, 1', 'x: 2, y: 1');
  expect(after(small, (sheet) => reframed(sheet, box(-2, -1, 5, 3)))).toBe(large);
  expect(after(large, (sheet) => reframed(sheet, box(2, 1, 3, 1)))).toBe(small);
});

test.each(['\n', '\r\n'])('areas are added, renamed, reordered and removed with line ends %j', (ends) => {
  const text = (map) => level(map).replaceAll('\n', ends);
  const area = (name, middle) =>
    `\n        ${name}:\n          rows: |\n            ####\n            ${middle}\n            ####`;
  const plain = text('\n      rows: |\n        ####\n        #@>#\n        ####\n      diagonal: true');
  const world = (...areas) => text(`\n      areas:${areas.join('')}\n      diagonal: true`);
  const added = after(plain, (sheet) => withArea(renamed(sheet, 'hall'), 'cellar', 'below'));
  expect(added).toBe(world(area('cellar', '#..#'), area('hall', '#@>#')));
  const changed = after(
    added,
    (sheet) => renamed(sheet, 'keep'),
    (sheet) => reordered(sheet, -1),
  );
  expect(changed).toBe(world(area('keep', '#@>#'), area('cellar', '#..#')));
  expect(after(changed, withoutArea)).toBe(world(area('keep', '#@>#')));
});

test('a pit lands where it did when its storey grows, and links follow a renamed area', () => {
  const legend = { O: { link: { area: 'below' }, forced: true }, U: { link: { area: 'hall', to: [0, 0] } } };
  const world = { area: 'hall', rows: ['@O'], below: [{ area: 'cellar', rows: ['U>'] }], above: [], legend };
  const grown = reframed(world, box(-1, 0, 3, 1));
  expect(grown.legend).toEqual({
    O: { link: { area: 'below', to: [1, 0] }, forced: true },
    U: { link: { area: 'hall', to: [1, 0] } },
  });
  expect(reframed(onArea(grown, 'cellar'), box(-1, 0, 3, 1)).legend.O).toEqual(legend.O);
  expect(renamed(world, 'keep').legend.U).toEqual({ link: { area: 'keep', to: [0, 0] } });
});

test('a wire makes one door need a thing, and a renamed state is followed', () => {
  const sheet = {
    rows: ['@*!!/.+.+>'],
    legend: { '*': { switch: 'crystal' }, '!': { item: 'gem' }, '/': { lever: 'gate' } },
  };
  const wired = [1, 2, 3, 4].reduce((own, x) => joined(own, at(x, 0), at(6, 0), 'floor'), sheet);
  expect(cellAt(wired, at(6, 0))).toEqual([{ door: { while: 'crystal == on', needs: 'gem >= 2', lever: 'gate' } }]);
  expect(cellAt(wired, at(8, 0))).toEqual(['door']);
  expect(Object.keys(wired.legend)).toHaveLength(4);
  expect(nameOf(cellAt(withStates(wired, 'crystal', ['off', 'blue']), at(6, 0))[0])).toBe(
    'Door: lever gate, needs gem >= 2, open while crystal == blue',
  );
});

test('a form changes one thing of several, and a setting that would spoil the map is refused', () => {
  const text = level('\n      rows: |\n        @!!>\n      legend:\n        "!": { item: gem }');
  const ruby = (x) => (sheet) => revised(sheet, box(x, 0, 1, 1), { item: 'gem' }, { item: 'ruby' });
  expect(after(text, ruby(1))).toBe(`${text.replace('!!', 'r!').replace('gem }', 'gem }\n        r: { item: ruby }')}`);
  expect(after(text, ruby(1), ruby(2))).toBe(
    level('\n      rows: |\n        @rr>\n      legend:\n        r: { item: ruby }'),
  );
  expect(() => after(text, (sheet) => withStates(sheet, 'crystal', ['red']))).toThrow(/two|2/);
});

const renaming = (x, name) => (sheet) => {
  const [value] = cellAt(sheet, at(x, 0));
  return resettled(sheet, box(x, 0, 1, 1), value, { ...value, [Object.keys(value)[0]]: name });
};
const namesIn = (sheet) => Array.from(sheet.rows[0], (_, x) => cellAt(sheet, at(x, 0))[0]);

test('doors, conditions and the goal follow the last thing of a name, once it is renamed', () => {
  const sheet = {
    rows: ['aA!!12'],
    legend: { '!': { item: 'gem' }, 1: { door: { needs: 'gem >= 2 or a' } }, 2: { door: { lever: 'a' } } },
    goal: 'all gem',
  };
  expect(namesIn(renaming(0, 'old gold')(sheet))).toMatchObject([
    { key: 'old gold' },
    { door: { key_tag: 'old gold' } },
    {},
    {},
    { door: { needs: 'gem >= 2 or "old gold"' } },
    { door: { lever: 'a' } },
  ]);
  const half = renaming(2, 'ruby')(sheet);
  expect([namesIn(half)[4], half.goal]).toEqual([sheet.legend[1], 'all gem']);
  const whole = renaming(3, 'ruby')(half);
  expect([namesIn(whole)[4], whole.goal]).toEqual([{ door: { needs: 'ruby >= 2 or a' } }, 'all ruby']);
});

test('a key that is given to other locks leaves its own as they are', () => {
  expect(renaming(0, 'b')({ rows: ['aAB'], legend: {} }).rows).toEqual(['bAB']);
});

test('a renamed switch keeps its states and its barriers, in one edit', () => {
  const text = level(`
      rows: |
        @*=>
      legend:
        "*": { switch: crystal, sets: blue }
        "=": { door: { while: crystal == blue } }
      switches:
        crystal: [red, blue]`);
  const file = { path: 'levels.yaml', text: after(text, renaming(1, 'orb')), encoding: 'utf-8' };
  const sheet = readSheet(file, PATH);
  expect(file.text).not.toContain('crystal');
  expect(sheet.switches).toEqual({ orb: ['red', 'blue'] });
  expect(namesIn(sheet).slice(1, 3)).toEqual([{ switch: 'orb', sets: 'blue' }, { door: { while: 'orb == blue' } }]);
});

test('a drawn room is painted with the settings that only a room has', () => {
  const text =
    'level_overrides:\n  1:\n    special_rooms:\n      - type: nook\n        map:\n          rotate: true\n          rows: |\n            ?a#\n';
  const [file, path] = [
    { path: 'levels.yaml', text, encoding: 'utf-8' },
    ['level_overrides', 1, 'special_rooms', 0, 'map'],
  ];
  const edits = planSheet(file, path, erased(readSheet(file, path), [at(1, 0)]));
  expect(applyEdits(text, edits)).toBe(text.replace('?a#', '?.#'));
});
