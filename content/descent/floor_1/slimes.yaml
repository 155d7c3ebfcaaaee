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
    hp: 7
    power: 2
    movement: charge
    attacks: {$replace: {gore: {cooldown: 1.5}}}
  spitting_slime:
    extends: slime
    description: It keeps away and spits. Put a rock or a slime between you.
    glyph: p
    color: "#58b8c8"
    sprite: slime_spitter
    hp: 4
    movement: {keep_distance: 4}
    attacks: {$replace: {spit: {cooldown: 1.5}}}
  bloated_slime:
    extends: slime
    description: It sours the ground, and bursts when it dies. Kill it in company.
    glyph: b
    color: "#a8c040"
    sprite: slime_bloated
    hp: 5
    power: 2
    speed: 2
    immune: [poisoned]
    attacks: {$replace: {belch: {cooldown: 2}}}
    triggers:
      burst:
        when: died
        do: [{damage: {amount: 4, area: {square: 1}, delay: 0.5}}]
  shelled_slime:
    extends: slime
    description: Its front is all shell. Strike from the side, or just after it does.
    glyph: c
    color: "#8890c8"
    sprite: slime_shelled
    hp: 8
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
    hp: 9
    speed: 2
    movement: flee
    attacks: {$replace: {bud: {cooldown: 1.5, if: {check: self.summons < 3 and counter.broods < 8}}}}
  twin_slime:
    extends: slime
    description: Cut it, and it agrees with you twice.
    glyph: w
    color: "#50c8a0"
    sprite: slime_twin
    hp: 7
    speed: 3
    attacks: {$replace: {flop: {}}}
    triggers:
      split:
        when: died
        do: [{summon: {enemy: slimelet, count: 2, unbound: true}}]

attacks:
  splat: {area: {line: 1}}
  flop: {area: adjacent, recovery: 0.5}
  gore:
    area: {line: 5}
    recovery: 0.5
    do: [dash]
  spit:
    area: {line: 6}
    damage: 0
    do: [shoot]
  belch:
    area: {radius: 1}
    at: hero
    range: 4
    windup: 0.5
    type: poison
    do: [{change_tiles: {to: poison_pool, area: marks, seconds: 1.5}}]
  shell_bash:
    area: sweep
    recovery: 0.5
    on_hit: [push]
  bud:
    do: [{summon: {enemy: slimelet}}, {count: {counter: broods}}]

reward_tables:
  slime_drop:
    all_of:
      usual: {table: ordinary_drop}
      gel: {chance: 25%, item: slime_gel}
  shelled_drop:
    all_of:
      usual: {table: slime_drop}
      scrap: {chance: 40%, item: iron_scrap}
