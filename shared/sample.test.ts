// The sample is the first thing that a newcomer sees, so what its comments say must hold.
import { describe, expect, test } from 'vitest';
import { SAMPLE } from './bundle/testing/bundles';
import { contains } from './dungeon/testing/tile-checker';
import { proveFloor } from './floor/prove-floor';
import { repairsOf } from './floor/repair/repairs';
import { floorSpecFor } from './project/floor-spec';
import { projectOf } from './project/testing/projects';
import { sourceOf } from './sources/source';
import { gateFaults } from './sources/testing/gate-checker';

const project = projectOf(Object.fromEntries(Object.entries(SAMPLE).map(([path, bytes]) => [path, String(bytes)])));
const specOf = (level) => floorSpecFor(project, 'levels.yaml', level);
const floorsOf = (level) => Array.from({ length: 15 }, (_, index) => String(index + 1)).map(sourceOf(specOf(level)));

const verdictOf = (floor, level) => proveFloor(floor, specOf(level).puzzles).proof.verdict;

function withWallAt(floor, { x, y }) {
  return { ...floor, tiles: floor.tiles.with(y, `${floor.tiles[y].slice(0, x)}#${floor.tiles[y].slice(x + 1)}`) };
}

describe.each([1, 2, 3, 4, 5, 6])('level %i', (level) => {
  const floors = floorsOf(level);

  test('is all that it states, and no lock is pointless', () => {
    for (const floor of floors) {
      expect([floor.verdict, ...floor.shortfalls()]).toEqual(['completable']);
      expect(floor.metrics().pointlessLocks).toBe(0);
    }
  });

  test('needs no search, and rewards one', () => {
    for (const { proof, rooms, entities } of floors.map((floor) => floor.data())) {
      expect(proof.needsSearch).toBe(false);
      const isEmpty = (room) => !entities.some((entity) => entity.kind !== 'monster' && contains(room, entity));
      expect(rooms.filter((room) => room.secret && isEmpty(room))).toEqual([]);
    }
  });
});

// The checker knows gates that are doors. Level 4 has a test of its own.
test.each([1, 2, 6])('the gates of level %i hold, tile by tile', (level) => {
  expect(floorsOf(level).flatMap((floor) => gateFaults(floor.data(), specOf(level)))).toEqual([]);
});

test('the first floor needs its one key', () => {
  for (const floor of floorsOf(1)) expect(floor.metrics()).toMatchObject({ lockedDoors: 1, keysNeeded: 1 });
});

test('the pump house needs its waders, and its switch twice', () => {
  for (const floor of floorsOf(4)) {
    expect(floor.metrics().switchUses).toBeGreaterThanOrEqual(2);
    const entities = floor.data().entities.filter(({ type }) => type !== 'waders');
    expect(verdictOf({ ...floor.data(), entities }, 4)).toBe('softlocked');
  }
});

test('the tower needs its top storey and the handle from level 2, and can be lost without its bridge', () => {
  const floor = floorsOf(5)[0].data();
  const [cistern, , top] = floor.areas;
  const pulled = floor.proof.steps.find(({ action }) => action === 'pull');
  expect(contains(top, pulled)).toBe(true);
  expect(floor.carriedIn).toEqual({ winch_handle: 1 });
  expect(verdictOf({ ...floor, carriedIn: {} }, 5)).toBe('softlocked');
  const walled = withWallAt(floor, { x: cistern.x + 11, y: cistern.y + 13 });
  expect(verdictOf(walled, 5)).toBe('at-risk');
  expect(repairsOf(walled, [])[0].summary).toMatch(/^Move the small key at 11,10 in cistern/);
});

test('there is no way past the Warden', () => {
  for (const floor of floorsOf(6).map((one) => one.data())) {
    const warden = floor.entities.find(({ type }) => type === 'warden');
    const entities = floor.entities.filter((entity) => entity !== warden);
    expect(verdictOf(withWallAt({ ...floor, entities }, warden), 6)).toBe('softlocked');
  }
});
