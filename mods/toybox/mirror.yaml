# A boss that fights with your weapon, and with your power.
bosses:
  the_mirror:
    glyph: "@"
    color: "#8fb8ff"
    sprite: warrior
    hp: 45
    power: 0
    stats: {power: hero.power}
    echo: It had no technique but yours.
    triggers:
      copy: {when: {every: 0.25}, do: [{strike: {like: hero}}]}
floors:
  hall_of_mirrors: {extends: floor_2, name: The Hall of Mirrors, boss: the_mirror}
patch:
  campaigns:
    descent: {floors: {hall_of_mirrors: {order: 25, optional: true}}}
scenarios:
  the_mirror_reaches_as_far_as_your_spear:
    room: "#@.M#"
    legend: {M: the_mirror}
    setup: [{give: {item: spear}}, {status: {apply: held_fast, target: other, lasts: floor}}]
    play: [wait x3]
    expect: [{check: hero.hp == hero.max_hp - other.power}, {check: other.power == hero.power}]
