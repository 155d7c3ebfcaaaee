# Two warring factions in one room. Both are the hero's foes, and each goes for whoever is nearest.
enemies:
  red_slime: {extends: slime, color: "#e8705a", side: reds}
  blue_slime: {extends: slime, color: "#6ab8f0", side: blues, hp: 8}
encounters:
  feud: {enemies: {red_slime: 2-3, blue_slime: 2}}
patch:
  floors:
    floor_1: {encounters: {feud: 3}}
scenarios:
  the_factions_fight_while_the_hero_waits:
    room: "#@.........rb#"
    legend: {r: red_slime, b: blue_slime}
    play: [wait x9]
    expect: [{check: room.enemies == 1}, {check: hero.hp == 40}, {other: {died_by: {cause: blue_slime}}}]
