/** One of each rule. The pit and the ledge lead to the stairs, and lose the floor for a player without the treasure. */
export const RULES_LEVEL = `switches:
  crystal: [red, blue]
level_overrides:
  1:
    goal: all treasure
    map:
      rows: |
        #############
        #$~~.@.*.Bmm#
        #######.###G#
        #>.R.v..O#.f#
        #############
      legend:
        "*": { switch: crystal }
        R: { door: { while: crystal == red } }
        B: { door: { while: crystal == blue } }
        m: { monster: guard }
        G: { door: { needs: all guard } }
        f: { equipment: flippers }
        "~": { terrain: water, while: flippers }
        $: { item: treasure }
        O: { link: { to: [2, 3] }, forced: true }
        v: { enter: [w], leave: [w] }
`;
