floors:
  level:
    name: Depth {floor.depth}
    theme: dungeon
    camera: map
    scattered: {width: 80, height: 43, count: 10-30, room_width: 8-12, room_height: 8-12, loops: 1-3, doors: false}
    rooms:
      landing: {place: first}
      chamber: {place: fill}
      stairwell: {place: last}
    encounters: {few_orcs: 1}
  level_2: {extends: level, depth: 2}
  level_3: {extends: level, depth: 3, encounters: {few_orcs: 6, lone_troll: 1}}
  level_4: {extends: level, depth: 4, encounters: {$replace: {orc_band: 5, troll_and_orcs: 1}}}
  level_5: {extends: level_4, depth: 5, encounters: {troll_and_orcs: 3}}
  level_6:
    extends: level
    depth: 6
    encounters: {$replace: {orc_horde: 2, troll_and_orcs: 1, war_party: 3}}

encounters:
  few_orcs: {enemies: {orc: 0-2}}
  lone_troll: {enemies: {troll: 1, orc: 0-1}}
  orc_band: {enemies: {orc: 0-3}}
  troll_and_orcs: {enemies: {troll: 1, orc: 0-2}}
  orc_horde: {enemies: {orc: 0-5}}
  war_party: {enemies: {troll: 1-3, orc: 0-2}}

room_types:
  landing: {glyph: "<"}
  chamber: {fight: encounter, loot: finds}
  stairwell: {extends: chamber, layouts: {stairs: 1}}

layouts:
  stairs: {rows: ">", legend: {">": stairs}}

tiles:
  stairs:
    description: Walk into them to go down. There is no way back up.
    glyph: ">"
    color: "#ffe08a"
    solid: true
    triggers:
      down:
        when: used
        rule: They lead one level deeper.
        if: {check: floor.depth < 6}
        do: [descend]
        else: [{descend: {to: level_6, deeper: 1}}] # The last floor is built anew each time.

themes:
  dungeon:
    floor: {glyph: "·", color: "#5c5440"}
    wall: {glyph: "#", color: "#a89468"}
