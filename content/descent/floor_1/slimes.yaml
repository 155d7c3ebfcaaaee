enemies:
  slime:
    description: It leans back before it lunges. Be somewhere else.
    glyph: s
    color: "#62b860"
    sprite: slime
    tags: [slime]
    hp: 6
    power: 2
    speed: 4
    attacks:
      splat: {}
    drops: slime_drop
  slimelet:
    extends: slime
    description: Hardly anything, until there are several.
    color: "#9ad890"
    sprite: slime_small
    hp: 2
    power: 1
  horned_slime:
    extends: slime
    description: It runs in straight lines, and is dizzy afterwards. Let it run through its friends.
    glyph: h
    color: "#d0a050"
    sprite: slime_horned
    hp: 10
    power: 5
    movement: charge
    attacks: {$replace: {gore: {cooldown: 1.5}}}
  spitting_slime:
    extends: slime
    description: It keeps away and spits. Put a rock or a slime between you.
    glyph: p
    color: "#58b8c8"
    sprite: slime_spitter
    hp: 7
    power: 4
    movement: {keep_distance: 4}
    attacks: {$replace: {spit: {cooldown: 1.5}}}
  bloated_slime:
    extends: slime
    description: It sours the ground, and bursts when it dies. Kill it in company.
    glyph: b
    color: "#a8c040"
    sprite: slime_bloated
    hp: 8
    power: 3
    speed: 2
    immune: [poisoned]
    attacks: {$replace: {belch: {cooldown: 2}}}
    triggers:
      burst:
        when: died
        rule: It bursts <delay> after it dies, for <amount> damage to everyone round it.
        do: [{damage: {amount: 4, area: {square: 1}, delay: 0.5}}]
  shelled_slime:
    extends: slime
    description: Its front is all shell. Strike from the side, or just after it does.
    glyph: c
    color: "#8890c8"
    sprite: slime_shelled
    hp: 12
    power: 4
    speed: 3
    shield: 3
    movement: guard
    attacks: {$replace: {shell_bash: {}}}
    drops: shelled_drop
  mother_slime:
    extends: slime
    description: It buds and runs. The brood dies with it.
    glyph: M
    color: "#d078b0"
    sprite: slime_mother
    hp: 13
    speed: 2
    movement: flee
    attacks: {$replace: {bud: {cooldown: 1.5, if: {check: self.summons < 3 and counter.broods < 8}}}}
  twin_slime:
    extends: slime
    description: Cut it, and it agrees with you twice.
    glyph: w
    color: "#50c8a0"
    sprite: slime_twin
    hp: 10
    speed: 3
    attacks: {$replace: {flop: {}}}
    triggers:
      split:
        when: died
        rule: It splits into <count> Slimelets when it dies.
        do: [{summon: {enemy: slimelet, count: 2, unbound: true, inherits: true}}]
  splashing_slime:
    extends: slime
    description: It splashes all round you, and never on you. Stand still, or dodge clear. It hits its friends.
    glyph: j
    color: "#6c8cf0"
    sprite: slime_splasher
    hp: 7
    power: 4
    speed: 3
    movement: {keep_distance: 3}
    attacks: {$replace: {splash: {cooldown: 1.25}}}

attacks:
  # It covers the steps that answer every other slime, so that two threats together ask for more than a step.
  splash:
    rule: Hits the four tiles beside you, but not your own.
    area: adjacent
    at: hero
    range: 4
    recovery: 0.5
  splat:
    rule: Hits the tile in front of it.
    area: {line: 1}
  flop:
    rule: Hits the four tiles beside it.
    area: adjacent
    recovery: 0.5
  gore:
    rule: Charges <line> tiles in a straight line, through anyone.
    area: {line: 5}
    recovery: 0.5
    do: [dash]
  spit:
    rule: Spits in a straight line, at the first thing in the way.
    area: {line: 6}
    damage: 0
    do: [shoot]
  belch:
    rule: Hits your tile and those beside it, and leaves poison there for <seconds>.
    area: {radius: 1}
    at: hero
    range: 4
    windup: 0.5
    type: poison
    do: [{change_tiles: {to: poison_pool, area: marks, seconds: 1.5}}]
  shell_bash:
    rule: Hits the three tiles in front of it, and pushes.
    area: sweep
    recovery: 0.5
    on_hit: [push]
  bud:
    rule: Buds a Slimelet, which dies when it does.
    do: [{summon: {enemy: slimelet, inherits: true}}, {count: {counter: broods}}]

reward_tables:
  slime_drop:
    all_of:
      usual: {table: ordinary_drop}
      gel: {chance: 25%, item: slime_gel}
  shelled_drop:
    all_of:
      usual: {table: slime_drop}
      scrap: {chance: 40%, item: iron_scrap}
