enemies:
  arcade_deep_enemy:
    abstract: true
    hp: 14
    power: 1
    drops: arcade_deep_drop
    # Or a crowd that draws lines across the room would clear it for you.
    spares_allies: true
  cold_caller:
    extends: arcade_deep_enemy
    description: It rings, and then it is where you were standing.
    glyph: j
    color: "#e86a5a"
    sprite: cold_caller
    hp: 20
    speed: 3.5
    touch: 0.5
    attacks: {cold_call: {cooldown: 2}}
  crossed_line:
    extends: arcade_deep_enemy
    description: It talks along its whole row and its whole column. Come at it from a corner.
    glyph: "+"
    color: "#f0d060"
    sprite: crossed_line
    hp: 20
    speed: 3
    touch: 0.5
    movement: charge
    attacks: {crosstalk: {cooldown: 1.75}}
  gossip:
    extends: arcade_deep_enemy
    description: Put a stop to it, and there are two versions going round.
    glyph: g
    color: "#f090c8"
    sprite: gossip
    hp: 20
    speed: 5.5
    triggers:
      spread:
        when: died
        rule: When it dies, <count> Rumours get out.
        do: [{summon: {enemy: rumour, count: 2, unbound: true}}]
  rumour:
    description: There is very little to it, but it travels.
    glyph: r
    color: "#f090c8"
    sprite: rumour
    hp: 5
    power: 0.5
    speed: 6.5
  operator:
    extends: arcade_deep_enemy
    description: It keeps to the back, and reconnects whoever you cut off.
    glyph: O
    color: "#80e0c0"
    sprite: operator
    hp: 16
    power: 1
    speed: 3.5
    movement: {keep_distance: 8}
    attacks:
      # Four times only, so that it cannot keep a fight going for ever.
      reconnect: {cooldown: 3.5, order: 1, if: {check: room.enemies > 1 and counter.arcade_calls < 4}}
      hang_up: {cooldown: 2, order: 2, if: {check: room.enemies == 1 or counter.arcade_calls >= 4}}
  live_wire:
    extends: arcade_deep_enemy
    description: It cannot keep still, and wherever it has been is not safe yet.
    glyph: z
    color: "#70d8ff"
    sprite: live_wire
    hp: 18
    speed: 5
    touch: 1
    movement: {orbit: 3}
    attacks: {stray_spark: {cooldown: 4}}
    resist: {underfoot: 100%}
    triggers:
      trail:
        when: moved
        rule: It leaves Live Cable behind it for <seconds>.
        do: [{change_tiles: {to: arcade_live_cable, seconds: 1.5}}]
  busy_signal:
    extends: arcade_deep_enemy
    description: You can only get through just after it has spoken.
    glyph: B
    color: "#f0a040"
    sprite: busy_signal
    hp: 14
    speed: 2
    weight: 1
    shot_speed: 9
    stats: {defense: 20}
    attacks: {three_pips: {cooldown: 2.5}}
  eavesdropper:
    extends: arcade_deep_enemy
    description: It says nothing until it is spoken to, and then gives it straight back.
    glyph: e
    color: "#e8c0a0"
    sprite: eavesdropper
    hp: 22
    speed: 2.5
    shot_speed: 12
    touch: 0.5
    movement: guard
    triggers:
      repeat:
        when: was_hurt
        if: {check: self.hp > 0}
        cooldown: 1.25
        rule: When it is hurt, it fires back, once in <cooldown>.
        do: [{attack: {use: verbatim}}]

attacks:
  cold_call:
    area: {radius: 1}
    at: hero
    range: 9
    windup: 0.7
    recovery: 0.9
    rule: Leaps to where you stand.
    do: [dash]
  crosstalk:
    area: {cross: 24}
    range: 14
    windup: 0.8
    recovery: 0.5
    rule: Strikes along its row and its column.
  reconnect:
    windup: 0.75
    rule: Gives each of its friends <amount> health back, and hurries them. It has four of these.
    do:
      - count: {counter: arcade_calls}
      - heal: {amount: 3, area: whole_room, affects: allies}
      - status: {apply: arcade_put_through, area: whole_room, affects: allies}
  hang_up:
    range: 14
    windup: 0.5
    rule: With nobody left to connect, it fires a fan of <count> shots.
    do: [{shoot: {count: 3, spread: 25, range: 14}}]
  stray_spark:
    area: {radius: 0}
    at: hero
    range: 6
    windup: 0.6
    recovery: 0.5
    damage: self.power / 2
    rule: Stops, and earths itself where you stand.
  three_pips:
    range: 16
    windup: 0.6
    recovery: 1.5
    rule: Fires three shots one behind another, and is Off the Hook for <seconds>.
    do:
      - shoot: {id: first, speed: 11, range: 16}
      - shoot: {id: second, speed: 8, range: 16}
      - shoot: {id: third, speed: 5, range: 16}
      - status: {apply: arcade_off_the_hook}
  verbatim:
    windup: 0.5
    rule: Fires a fast shot straight at you.
    do: [{shoot: {range: 18}}]

counters:
  arcade_calls: {name: Calls, scope: creature}

statuses:
  arcade_put_through:
    name: Put Through
    description: It attacks sooner.
    glyph: "»"
    color: "#80e0c0"
    lasts: {seconds: 2}
    stats: {fire_rate: 40%}
  arcade_off_the_hook:
    name: Off the Hook
    description: For a moment, it can be got through to.
    glyph: "○"
    color: "#a0f0a0"
    look: {color: "#a0f0a0"}
    lasts: {seconds: 1.75}
    stats: {defense: -20}
