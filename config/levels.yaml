# The Drowned Keep: six floors beneath a
# castle that the river took.
#
# Put the cursor in a level to see it,
# then change a number.
version: "1.0"

level_overrides:
  # The Gatehouse: door styles, a lock
  # and its key, and doors that pass for
  # wall.
  1:
    parameters:
      map_width: 64
      map_height: 44
      max_rooms: 40 # attempts
      min_room_size: 6
      max_room_size: 10
    door_rules:
      # The share of corridors with doors.
      spawn_ratio: 0.8
      styles: # weights are relative
        - type: wooden_door
          weight: 6
        - type: iron_door
          weight: 3
        - type: stone_door
          weight: 1
      locked:
        chance: 0.3
        key_tag: bronze_key
        # Try "anywhere", and look for
        # softlocks in the Seeds view.
        key_placement: reachable
      secret:
        chance: 0.15
        search_dc: 10

  # The Undercroft: special rooms with
  # door rules of their own, and so three
  # different keys.
  2:
    parameters:
      map_width: 64
      map_height: 44
      max_rooms: 45
    door_rules:
      spawn_ratio: 0.6
      styles:
        - type: wooden_door
          weight: 3
        - type: iron_door
          weight: 1
      locked:
        chance: 0.25
        key_tag: bronze_key
    special_rooms:
      - type: armoury
        placement: largest
        # These replace the level's rules
        # at each entrance.
        door_rules:
          spawn_ratio: 1.0
          styles:
            - type: portcullis
          locked:
            chance: 1.0
            key_tag: wardens_key
        guaranteed_spawns:
          monsters:
            - type: drowned_guard
              count: 2
          equipment:
            - type: boathook
              count: 1
            - type: rusted_mail
              count: 1
      - type: wine_cellar
        placement: smallest
        door_rules:
          spawn_ratio: 1.0
          styles:
            - type: wooden_door
          locked:
            chance: 1.0
            key_tag: cellar_key
        guaranteed_spawns:
          items:
            - type: plum_brandy
              count: 2-4 # a range

  # The Smugglers' Warren: loops, winding
  # corridors, secret rooms, and things
  # that live there.
  3:
    parameters:
      map_width: 64
      map_height: 44
      max_rooms: 35
      min_room_size: 5
      max_room_size: 8
    connectivity:
      min_connectivity: mst_plus_loops
      loop_count: 3
      corridor_style: organic
    secret_rooms:
      target_per_floor: 2
      min_room_size: 4
      connection_bias: dead_end
    door_rules:
      spawn_ratio: 0.5
      styles:
        - type: wooden_door
      secret:
        chance: 0.4
        search_dc: 13
    guaranteed_spawns:
      monsters:
        - type: cellar_rat
          count: 4-7
        - type: smuggler
          count: 2
      items:
        - type: lamp_oil
          count: 1-2
      map_features:
        - type: sea_chest
          count: 2

  # The Bell Crypt: traps, and the first
  # puzzles. One stands alone; the other
  # seals the ossuary.
  4:
    parameters:
      map_width: 64
      map_height: 44
      max_rooms: 30
    connectivity:
      corridor_style: jagged
      # Plain doors along corridors.
      door_every_n_tiles: 6
    door_rules:
      spawn_ratio: 0.5
      styles:
        - type: stone_door
    trap_rules:
      density: 0.015 # for each free tile
      trap_table:
        - id: loose_flagstone
          weight: 3
        - id: tripwire_bell
          weight: 1
    # ids from puzzles.json
    puzzles: [ferryman]
    special_rooms:
      - type: ossuary
        placement: largest
        door_rules:
          spawn_ratio: 1.0
          styles:
            - type: iron_door
          puzzle:
            chance: 1.0
            ids: [tide-bells]
        # These replace the level's.
        trap_rules:
          density: 0.08
          trap_table:
            - id: marsh_gas
        guaranteed_spawns:
          monsters:
            - type: bell_wraith
              count: 1

  # The Pump House: puzzles seal doors
  # all over the floor. The sluice has a
  # prerequisite, the tide mosaic, which
  # is placed where the player can reach
  # it in time.
  5:
    parameters:
      map_width: 64
      map_height: 44
      max_rooms: 45
    connectivity:
      min_connectivity: mst_plus_loops
      loop_count: 1
    door_rules:
      spawn_ratio: 0.8
      styles:
        - type: iron_door
          weight: 2
        - type: portcullis
          weight: 1
      puzzle:
        chance: 0.35
        ids: [sluice, three-valves]
    guaranteed_spawns:
      monsters:
        - type: giant_eel
          count: 2-3
      items:
        - type: plum_brandy
          count: 1

  # The Warden's Hall: everything at
  # once.
  6:
    parameters:
      map_width: 68
      map_height: 46
      max_rooms: 50
      max_room_size: 11
    connectivity:
      min_connectivity: mst_plus_loops
      loop_count: 2
    secret_rooms:
      target_per_floor: 1
    door_rules:
      spawn_ratio: 0.9
      styles:
        - type: iron_door
          weight: 5
        - type: stone_door
          weight: 3
        - type: portcullis
          weight: 2
      locked:
        chance: 0.35
        key_tag: bronze_key
      secret:
        chance: 0.15
        search_dc: 15
      puzzle:
        chance: 0.15
        ids: [tide-bells]
    trap_rules:
      density: 0.01
      trap_table:
        - id: loose_flagstone
        - id: marsh_gas
    guaranteed_spawns:
      monsters:
        - type: drowned_guard
          count: 3-5
    special_rooms:
      - type: throne_room
        placement: largest
        min_room_size: 7
        metadata:
          role: end_boss
        door_rules:
          spawn_ratio: 1.0
          styles:
            - type: portcullis
          locked:
            chance: 1.0
            key_tag: wardens_key
          puzzle:
            chance: 1.0
            ids: [wardens-dial]
        guaranteed_spawns:
          monsters:
            - type: the_warden
              count: 1
          items:
            - type: lamp_oil
              count: 2
