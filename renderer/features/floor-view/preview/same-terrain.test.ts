import { expect, test } from 'vitest';
import { generateFloor, toFloorData } from '../../../../shared/dungeon/generate';
import { terrainOf } from '../../../../shared/picture/floor/terrain';
import { resolveLevel } from '../../../../shared/templates/resolve-level';
import { keptTerrainOf } from './same-terrain';

function caves(spawn_ratio: number, chance: number) {
  const settings = resolveLevel({ room_shapes: { cave: 1 }, door_rules: { spawn_ratio, locked: { chance } } });
  return toFloorData(generateFloor({ level: 1, settings, puzzles: [] }, '1'));
}

test('the ground is kept when only locks change, and made anew when a door moves', () => {
  const first = keptTerrainOf(caves(1, 0));
  expect(keptTerrainOf(caves(1, 0.5))).toBe(first);
  const fewerDoors = caves(0.3, 0.5);
  expect(terrainOf(fewerDoors)).not.toEqual(first);
  expect(keptTerrainOf(fewerDoors)).toEqual(terrainOf(fewerDoors));
});
