import { expect } from '@playwright/test';
import { tilesOfDoor } from '../shared/floor/rules/lookup';
import { plainTileset } from '../shared/tilesets/testing/tilesets';
import { drawnBy, playSteps, press, stateOf, test } from './phaser-helpers';
import { RULES_LEVEL } from './rules-level';

const LEVELS = `
keys:
  small_key: { consumed: true }
  hookshot: { carried: true }
  lantern: { carried: true }
level_overrides:
  1:
    parameters: { map_width: 36, map_height: 26, min_room_size: 4, max_room_size: 5, max_rooms: 60 }
    progression:
      gates: [{ key: small_key }, { lever: wheel }, { key: hookshot }]
      shortcuts: 1
  2:
    tileset: art.tsx
    map:
      rows: |
        ################
        #@H.$P=.O.L~#L>#
        #S####=.####.~~#
        #..l.c..########
        ################
      legend:
        H: { door: { key_tag: hookshot } }
        S: { door: { shortcut: n } }
        $: { door: { search_dc: 25 } }
        P: { puzzle: riddle }
        '=': { door: { puzzle: riddle } }
        O: { door: { one_way: e } }
        L: { link: ladder }
        l: { key: lantern }
        c: { key: copper_key }
        '~': { terrain: water, walkable: false }
  3:
    map: { rows: ['#####', '#@.>#', '#####'] }
`;

const RIDDLE = {
  id: 'riddle',
  name: 'The Riddle',
  description: 'Words in the wall.',
  type: 'Riddle',
  riddleData: { question: 'What answers, and never asks?', acceptedAnswers: ['an echo'] },
};
const [N, E, S, W] = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

// Without a graphics card, each frame costs by the pixel.
test.use({ viewport: { width: 480, height: 360 } });

async function expectDrawn(page, floor) {
  await expect(page.getByRole('heading')).toHaveText(`Level ${floor.level}`);
  const { tiles, sprites, tileSize } = await drawnBy(page);
  const inOrder = (things) => things.toSorted((a, b) => a.id - b.id || a.y - b.y || a.x - b.x);
  const placed = (things) => inOrder(things).map(({ id, x, y }) => ({ id, x, y, hasPicture: true }));
  const doorTiles = floor.doors.flatMap((door) => tilesOfDoor(door).map((tile) => ({ ...tile, id: door.id })));
  expect(tiles).toEqual(floor.tiles);
  expect(inOrder(sprites.doors)).toEqual(placed(doorTiles));
  expect(inOrder(['keys', 'levers', 'switches', 'puzzles', 'spawns'].flatMap((layer) => sprites[layer]))).toEqual(
    placed(floor.entities),
  );
  expect(inOrder(sprites.markers)).toEqual(placed([floor.start, floor.stairsDown]));
  expect(inOrder(sprites.links)).toEqual(placed(floor.links?.map(({ from }) => from) ?? []));
  return tileSize;
}

test('the Phaser example opens the sample campaign', async ({ page, openGame }) => {
  const bundle = await openGame();
  const { level, seed } = bundle.manifest.floors[0];
  await expectDrawn(page, bundle.floor(level, seed));
});

test('the Phaser example plays a campaign by the rules, from the keyboard', async ({ page, scratch, openGame }) => {
  const art = plainTileset({ floor: [40, 70, 40], wall: [120, 90, 60], door: [200, 160, 40] });
  const files = { 'levels.yaml': LEVELS, 'puzzles.json': JSON.stringify({ puzzles: [RIDDLE] }), ...art };
  for (const [path, content] of Object.entries(files)) scratch.write(path, content);
  // Phaser then draws on a plain canvas, which is much quicker than WebGL in software.
  await page.addInitScript(() => delete window.WebGLRenderingContext);
  const bundle = await openGame(scratch.folder);
  const message = page.getByRole('status');
  const keys = page.getByRole('list', { name: 'Keys' }).getByRole('listitem');

  await test.step("a generated floor's walkthrough", async () => {
    const floor = bundle.floor(1, 1);
    expect(await expectDrawn(page, floor)).toBe(32);
    const { steps } = floor.proof;
    expect(steps.map(({ action }) => action)).toEqual(expect.arrayContaining(['take-key', 'unlock', 'pull']));
    await playSteps(page, floor, steps.slice(0, 1));
    await expect(keys).toHaveText(['small key']);
    await playSteps(page, floor, steps.slice(1, 2));
    await expect(keys).toHaveCount(0);
    await playSteps(page, floor, steps.slice(2));
  });

  await test.step('a map in its own art, with a carried key and a shortcut that is barred', async () => {
    expect(await expectDrawn(page, bundle.floor(2, 1))).toBe(8);
    await press(page, S);
    await expect(message).toHaveText('It is barred from the other side.');
    await press(page, E);
    await expect(message).toHaveText('The hookshot opens the door.');
    await press(page, 'r');
    await expect.poll(() => stateOf(page)).toMatchObject({ position: { x: 1, y: 1 }, openedDoors: [] });
    await expect(message).toHaveText('Find the stairs.');
  });

  await test.step('a secret door, and a puzzle that seals a wide door', async () => {
    await press(page, E, E, E);
    await expect(message).toBeEmpty();
    expect((await stateOf(page)).position).toEqual({ x: 3, y: 1 });
    // Each miss adds 1 to the roll.
    for (let tries = 0; tries < 25; tries++) await press(page, 'f');
    await press(page, E, E, E);
    await expect(message).toContainText('Sealed by a puzzle');
    await press(page, 'Space');
    await expect(page.getByRole('dialog')).toContainText('What answers');
    await page.keyboard.type('answer a sword\n');
    await expect(page.getByRole('dialog')).not.toContainText('What answers');
    await page.keyboard.type('answer an echo\n');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('the shortcut from behind, a one-way door and a link', async () => {
    await press(page, E, S, S, W, W, W, W, W, N);
    await expect(message).toContainText('You lift the bar.');
    await expect(keys).toHaveText(['hookshot', 'copper key', 'lantern']);
    await press(page, N, S, S, E, E, E, E, E, E, N, N, E, E, W);
    await expect(message).toHaveText('This door goes one way only.');
    await press(page, E, 'Space', E, 'Space');
  });

  await expect(page.getByRole('heading')).toHaveText('Level 3');
  await expect(keys).toHaveText(['hookshot', 'lantern']);
  await press(page, E, E, 'Space');
  await expect(message).toContainText('You are through the last level.');
});

test('the Phaser example plays switches, conditions, terrain and ledges', async ({ page, scratch, openGame }) => {
  scratch.write('levels.yaml', RULES_LEVEL);
  await page.addInitScript(() => delete window.WebGLRenderingContext);
  const floor = (await openGame(scratch.folder)).floor(1, 1);
  await expectDrawn(page, floor);
  const message = page.getByRole('status');
  await press(page, W, W);
  await expect(message).toHaveText('Crossing the water needs the flippers.');
  await press(page, E, E, E, E, E);
  await expect(message).toHaveText('That needs the crystal set to blue.');
  await playSteps(page, floor, floor.proof.steps);
  await expect(message).toContainText('You are through the last level.');
});

test('the Phaser example plays a world, on the map of one area at a time', async ({ page, scratch, openGame }) => {
  const areas = "{ cellar: { rows: ['.a1'] }, hall: { rows: ['O@.1A>'] } }";
  const legend = '{ O: { link: { area: below }, forced: true }, 1: { link: ladder } }';
  scratch.write('levels.yaml', `level_overrides:\n  1:\n    map: { areas: ${areas}, legend: ${legend} }\n`);
  await page.addInitScript(() => delete window.WebGLRenderingContext);
  await openGame(scratch.folder);
  const message = page.getByRole('status');
  await expect(message).toContainText('You are in hall.');
  await press(page, W);
  await expect(message).toContainText('You are in cellar.');
  expect(await drawnBy(page)).toMatchObject({ tiles: ['...'], sprites: { keys: [{ x: 1, y: 0 }], doors: [] } });
  await press(page, E, E, 'Space');
  await expect(message).toContainText('You are in hall.');
  await press(page, E, E, 'Space');
  await expect(message).toContainText('You are through the last level.');
});
