import { expect, test } from 'vitest';
import { Walk } from '../../../shared/floor/walk/walk';
import { looksFrom } from '../../../shared/picture/floor/looks';
import { ROCK } from '../../../shared/picture/floor/terrain';
import { smallFloor } from '../../../shared/picture/testing/small-floor';
import { playerView } from './player-view';

const floor = smallFloor();
const viewOf = (walk) => playerView(walk, looksFrom());
const kindsIn = (walk) => viewOf(walk).marks.map(({ sprite }) => sprite.kind);

test('an undiscovered secret door looks exactly like a floor with no corridor at all', () => {
  const withSecret = smallFloor({ doors: [{ ...floor.doors[0], secret: true, searchDc: 1 }] });
  const walledUp = smallFloor({ doors: [], tiles: floor.tiles.with(3, floor.tiles[2]) });
  const [secret, plain] = [new Walk(withSecret, []), new Walk(walledUp, [])];
  for (const walk of [secret, plain]) ['go s', 'go e 3'].forEach((command) => walk.run(command));
  expect(viewOf(secret).terrain).toEqual(viewOf(plain).terrain);
  expect(viewOf(secret).marks).toEqual(viewOf(plain).marks);

  secret.run('search');
  expect(kindsIn(secret)).toContain('door');
});

test('the picture follows the walk: the key goes, the door opens, and the far room appears', () => {
  const walk = new Walk(floor, []);
  const farTile = 3 * floor.width + 11;
  expect(kindsIn(walk)).toEqual(['start', 'door', 'key']);
  expect(viewOf(walk).terrain.tiles[farTile]).toBe(ROCK);

  ['travel 3 4', 'travel 6 3', 'go e 5'].forEach((command) => walk.run(command));
  const { marks, terrain, isFaded } = viewOf(walk);
  expect(kindsIn(walk)).toEqual(['start', 'stairs', 'door']);
  expect(marks[2].sprite).toMatchObject({ open: true, emblems: [] });
  expect(terrain.tiles[farTile]).not.toBe(ROCK);
  expect([isFaded(farTile), isFaded(floor.width + 4)]).toEqual([false, true]);
});
