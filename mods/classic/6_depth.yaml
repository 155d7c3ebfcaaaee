floors:
  level_2: {extends: level, name: The Cellars, depth: 2}
  level_3: {extends: level, name: The Troll Holes, depth: 3, encounters: {lone_troll: 1}}
  level_4: {extends: level, name: The Barracks, depth: 4, encounters: {$replace: {orc_band: 5, troll_and_orcs: 1}}}
  level_5: {extends: level_4, name: The Old Mines, depth: 5, encounters: {troll_and_orcs: 3}}
  level_6:
    extends: level
    name: The Deep
    depth: 6
    encounters: {$replace: {orc_horde: 2, troll_and_orcs: 1, war_party: 3}}

counters:
  depth: {show: number}

encounters:
  orc_band: {enemies: {orc: 0-3}}
  troll_and_orcs: {enemies: {troll: 1, orc: 0-2}}
  orc_horde: {enemies: {orc: 0-5}}
  war_party: {enemies: {troll: 1-3, orc: 0-2}}

patch:
  campaigns:
    classic:
      floors: {level_2: {order: 2}, level_3: {order: 3}, level_4: {order: 4}, level_5: {order: 5}, level_6: {order: 6}}
      score: {points: 100 * floor.depth + 10 * run.kills}
      triggers:
        sound_the_depth: {when: entered_floor, rule: "", do: [{count: {counter: depth, to: floor.depth}}]}
  tiles:
    stairs:
      triggers:
        down:
          if: {check: floor.depth < 6}
          do: [descend]
          else: [{descend: {to: level_6, deeper: 1}}] # The last floor is built anew each time.
