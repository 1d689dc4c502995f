/** The level that others are measured against: square rooms, and doors that are rolled. */
export const PLAIN_TEMPLATE = `level_overrides:
  1:
    parameters: { map_width: 64, map_height: 44, max_rooms: 40 }
    door_rules: { spawn_ratio: 0.8, locked: { chance: 0.3 }, secret: { chance: 0.15 } }
`;

export const PLAIN_SWEEP = ['sweep', '.', '--level', '1', '--seeds', '1..100000'];
