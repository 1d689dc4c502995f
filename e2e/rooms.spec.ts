import { clickTile, floorOnDisk } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { putCursorAfter } from './text-helpers';

const LEVELS = `level_overrides:
  1:
    parameters: { map_width: 56, map_height: 38, max_rooms: 60 }
    layout: packed
    room_shapes: { rect: 3, round: 1, pillared: 1, pool: 1, cave: 2 }
    terrain: { pools: lava, patches: [{ type: moss, share: 0.1 }] }
    door_rules: { spawn_ratio: 0.7, locked: { chance: 0.15 } }
    special_rooms:
      - type: shrine
        map:
          rotate: true
          rows: |
            ####?####
            #~~...~~#
            #...a...#
            #~~...~~#
            ####A####
            #...>...#
            #########
          legend: { "~": { terrain: water, walkable: false } }
`;

test('shaped and drawn rooms are explained, and the verdict follows an edit of the drawing', async ({ openEditor }) => {
  const editor = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const { page } = editor;
  const { rooms, doors } = floorOnDisk(editor);
  const card = page.getByRole('region', { name: 'Selection' });
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Water (impassable)');

  const cave = rooms.findLast(({ shape }) => shape === 'cave');
  await clickTile(page, { x: cave.x + ((cave.width - 1) >> 1), y: cave.y + ((cave.height - 1) >> 1) });
  await expect(card).toContainText('cave, with 25% of the weight');
  await clickTile(
    page,
    doors.find(({ keyTag }) => keyTag === 'a'),
  );
  await expect(card).toContainText('a, in shrine');

  await putCursorAfter(page, '#...>');
  await page.keyboard.press('Delete');
  await page.keyboard.type('a');
  await putCursorAfter(page, '#...a');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('.');
  await expect(page.getByText('Softlocked').first()).toBeVisible();

  await putCursorAfter(page, '####?');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('#');
  await expect(page.getByText(/^Stale:.*No corridor can reach this room/)).toBeVisible();
});
