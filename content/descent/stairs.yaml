# What stands beside the stairs: an altar to end a line of the gene pool, and a curse for one floor.
tiles:
  culling_altar:
    name: Altar of Lines
    description: What did best against you here will have children below. One line can be ended.
    glyph: "¥"
    color: "#8fe08a"
    sprite: altar
    solid: true
    triggers:
      kneel: {when: used, rule: End one line that is spreading., do: [{ask: {question: at_the_altar_of_lines}}]}
  whispering_step:
    name: Whispering Stone
    description: It offers to make the next floor worse, and to make that worth your while.
    glyph: "†"
    color: "#a070e0"
    sprite: lore_stone
    solid: true
    triggers:
      listen: {when: used, rule: "Take a curse for one floor, for a prize.", do: [{ask: {question: at_the_whisper}}]}

questions:
  at_the_altar_of_lines:
    name: The altar knows their families
    answers:
      cull:
        text: End a line
        if: {check: hero.max_hp > 12 and floor.depth < 5}
        rule: Pay <by> maximum health. Pick a spreading gene, and no enemy is born with it again.
        do:
          - change_stat: {stat: max_hp, by: -2, target: hero}
          - cull
          - change_tiles: {to: sated_altar}
  at_the_whisper:
    name: For one floor only
    answers:
      brittle:
        order: 1
        text: Be Brittle, for a boon
        if: {check: floor.depth < 5}
        rule: Choose a boon as you arrive. On that floor, every wound is deeper.
        do: [{count: {counter: bargain, to: 1}}, {change_tiles: {to: rubble}}]
      hounded:
        order: 2
        text: Be Expected, for a unique
        if: {check: floor.depth < 5}
        rule: Choose one of three unique things as you arrive. On that floor, every enemy opens its fight Furious.
        do: [{count: {counter: bargain, to: 2}}, {change_tiles: {to: rubble}}]
      beggared:
        order: 3
        text: Be Watched, for a full cup
        if: {check: floor.depth < 5}
        rule: Heal fully as you arrive. On that floor, a stone falls where you stand every few turns of a fight.
        do: [{count: {counter: bargain, to: 3}}, {change_tiles: {to: rubble}}]

routines:
  keep_the_bargain:
    do:
      - group: {id: brittle, if: {check: counter.bargain == 1}, do: [{status: {apply: brittle}}, offer_boons]}
      - group:
          id: expected
          if: {check: counter.bargain == 2}
          do: [{status: {apply: expected}}, {offer: {table: uniques}}]
      - group:
          id: watched
          if: {check: counter.bargain == 3}
          do: [{status: {apply: watched}}, {heal: {amount: hero.max_hp}}]
      - count: {counter: bargain, to: 0}

statuses:
  bargain: {abstract: true, glyph: "†", color: "#a070e0", lasts: floor}
  brittle:
    extends: bargain
    description: You agreed to feel it.
    stats: {defense: -3}
  expected:
    extends: bargain
    description: Word has gone ahead of you.
    triggers:
      rouse:
        when: entered_room
        rule: Enemies open each fight Furious.
        do: [{status: {apply: furious, area: whole_room, affects: foes}}]
  watched:
    extends: bargain
    description: Something above you is keeping pace.
    triggers:
      drop:
        when: {every: 1.25}
        if: {check: room.enemies > 0}
        rule: Every <every> of a fight, a stone for <amount> is marked to fall where you stand.
        do: [{damage: {amount: 3 + floor.depth, area: {radius: 0}, delay: 0.25}}]

counters:
  bargain: {scope: run}
