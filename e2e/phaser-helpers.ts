// Starting `examples/phaser`, and playing it from the keyboard.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { openingMatters } from '../shared/floor/mechanics/doors';
import { samePoint } from '../shared/floor/rules/directions';
import { lookupOf } from '../shared/floor/rules/lookup';
import { step } from '../shared/floor/rules/step';
import { test as base } from './command-helpers';
import { ROOT } from './editor-shells';

export const test = base.extend({
  /** Serves the game as `npm run example:phaser` does, opens it, and gives the bundle that it loaded. */
  openGame: async ({ page }, provide) => {
    const complaints = [];
    page.on('pageerror', ({ message }) => complaints.push(message));
    // The graphics driver's own remarks have no place in a script.
    page.on('console', (line) => {
      if (['warning', 'error'].includes(line.type()) && line.location().url.includes('.js'))
        complaints.push(line.text());
    });
    let server;
    await provide(async (...args) => {
      const command = [join(ROOT, 'node_modules/jiti/lib/jiti-cli.mjs'), join(ROOT, 'examples/phaser/serve.ts')];
      const env = { ...process.env, BROWSER: 'none' };
      server = spawn(process.execPath, [...command, ...args], { env, stdio: ['ignore', 'pipe', 'inherit'] });
      for await (const line of createInterface(server.stdout)) {
        if (!line.startsWith('http')) continue;
        await page.goto(line);
        const { readBundle } = await import('portcullis-editor');
        return readBundle(await (await page.request.get(`${line}game.zip`)).body());
      }
      throw new Error('The game was not served.');
    });
    if (server?.kill()) await once(server, 'exit');
    expect(complaints).toEqual([]);
  },
});

export const stateOf = (page) => page.evaluate(() => window.game.scene.getScene('floor').visit.state);

/** What Phaser made of the map: each sprite's tile, with its id, and the tiles that collide. */
export const drawnBy = (page) =>
  page.evaluate(() => {
    const { terrain, sprites, map } = window.game.scene.getScene('floor').view;
    const describe = (sprite) => ({
      id: sprite.getData('doorId') ?? sprite.getData('entityId'),
      x: sprite.x / map.tileWidth - 0.5,
      // Keys bob.
      y: Math.round(sprite.y / map.tileHeight - 0.5) + 0,
      hasPicture: sprite.frame.width === map.tileWidth && sprite.texture.key.startsWith('level'),
    });
    return {
      tileSize: map.tileWidth,
      tiles: terrain.layer.data.map((row) => row.map((tile) => (tile.collides ? '#' : '.')).join('')),
      sprites: Object.fromEntries([...sprites].map(([layer, list]) => [layer, list.map(describe)])),
    };
  });

const MOVES = Object.entries({
  ArrowUp: { action: 'move', direction: 'n' },
  ArrowRight: { action: 'move', direction: 'e' },
  ArrowDown: { action: 'move', direction: 's' },
  ArrowLeft: { action: 'move', direction: 'w' },
  Digit1: { action: 'follow-link' },
});

/** The keys to press. On the way it spends no key and opens no shortcut, since those are steps of their own. */
function wayTo(floor, start, goal) {
  const ways = new Map([[`${start.position.x},${start.position.y}`, { state: start, presses: [] }]]);
  for (const { state, presses } of ways.values()) {
    if (samePoint(state.position, goal)) return presses;
    for (const [key, move] of MOVES) {
      const next = step(floor, state, move).state;
      const { x, y } = next.position;
      const door = lookupOf(floor).doorAt(next.position);
      const isOwnStep = door && openingMatters(door) && !start.openedDoors.includes(door.id);
      if (ways.has(`${x},${y}`) || (isOwnStep && door !== lookupOf(floor).doorAt(goal))) continue;
      ways.set(`${x},${y}`, { state: next, presses: [...presses, key] });
    }
  }
  throw new Error(`There is no way to ${goal.x},${goal.y}.`);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Plays the steps of a proof that has no search or puzzle. */
export async function playSteps(page, floor, steps) {
  for (const { action, to, ...tile } of steps) {
    const { x, y } = to ?? tile;
    await press(page, ...wayTo(floor, await stateOf(page), { x, y }));
    expect((await stateOf(page)).position).toEqual({ x, y });
    if (['pull', 'use', 'switch', 'descend'].includes(action)) await press(page, 'Space');
  }
}
