enemies:
  jingle:
    extends: arcade_deep_enemy
    description: What it sings goes past you, and then comes back.
    glyph: "♫"
    color: "#f0d060"
    sprite: jingle
    hp: 56
    power: 1.5
    speed: 4
    touch: 0.5
    shot_speed: 7
    movement: wander
    attacks: {catchy_tune: {cooldown: 2.25}}
  pundit:
    extends: arcade_deep_enemy
    description: It takes every position in turn, without leaving its chair.
    glyph: P
    color: "#f09070"
    sprite: pundit
    hp: 76
    power: 1.5
    speed: 0
    weight: 9
    shot_speed: 7
    movement: stay
    attacks: {spin: {cooldown: 0.7}}
  channel_hopper:
    extends: arcade_deep_enemy
    description: Get its attention, and it is somewhere else.
    glyph: h
    color: "#90f080"
    sprite: channel_hopper
    hp: 50
    power: 1.5
    speed: 2
    touch: 0.5
    shot_speed: 9
    movement: {keep_distance: 6}
    attacks: {snippet: {cooldown: 1.75}}
    triggers:
      hop:
        when: was_hurt
        if: {check: self.hp > 0 and not self.winding_up}
        cooldown: 2.5
        rule: When it is hurt, it reappears elsewhere, once in <cooldown>.
        do: [{teleport: {distance: 6-9}}]
  newsflash:
    extends: arcade_deep_enemy
    description: It runs up to tell you something, and goes off.
    glyph: "!"
    color: "#ff6060"
    sprite: newsflash
    hp: 34
    power: 1.5
    speed: 8
    touch: 0
    spares_allies: false
    attacks: {this_just_in: {}}
  forecaster:
    extends: arcade_deep_enemy
    description: It says where the snow will fall, and it is never wrong.
    glyph: f
    color: "#90c0ff"
    sprite: forecaster
    hp: 54
    power: 1.5
    speed: 3
    touch: 0.5
    movement: {keep_distance: 9}
    immune: [arcade_snowed_in]
    attacks: {scattered_showers: {cooldown: 2.25}}
  rerun:
    extends: arcade_deep_enemy
    description: You have seen how it ends. Break the reel, or you will see it again.
    glyph: R
    color: "#d8c098"
    sprite: rerun
    hp: 62
    power: 1.5
    speed: 7
    triggers:
      rewind:
        when: died
        rule: It leaves a Reel, which plays once more unless it is broken.
        do: [{summon: {enemy: reel, unbound: true}}]
  reel:
    description: It is winding itself back to the beginning.
    glyph: "◎"
    color: "#d8c098"
    sprite: reel
    hp: 20
    power: 0
    speed: 0
    movement: stay
    triggers:
      play: {when: {every: 4}, rule: "After <every>, it is a Late Showing.", do: [{transform: {into: late_showing}}]}
  # It leaves no reel, or a hero too weak to break one would never be done.
  late_showing:
    extends: rerun
    description: The same again, with the colour gone. This is the last time.
    color: "#a8a8b0"
    $remove: [triggers, drops]
  interviewer:
    extends: arcade_deep_enemy
    description: It only wants you to come a little closer.
    glyph: "?"
    color: "#d090f0"
    sprite: interviewer
    hp: 76
    power: 1.5
    speed: 5
    weight: 1
    attacks:
      follow_up: {cooldown: 2, order: 1}
      leading_question: {cooldown: 3, order: 2}

attacks:
  catchy_tune:
    windup: 0.6
    rule: Fires <count> shots that bounce off walls.
    do: [{shoot: {count: 3, spread: 40, bounce: 3, range: 30}}]
  spin:
    windup: 0.5
    recovery: 0
    rule: Fires <count> arms of shots, a little farther round each time.
    do:
      - shoot: {count: 3, spread: 120, turn: counter.arcade_bars * 25, range: 14}
      - count: {counter: arcade_bars}
  snippet:
    range: 16
    windup: 0.5
    rule: Fires a fan of <count> shots at you.
    do: [{shoot: {count: 3, spread: 20, range: 14}}]
  this_just_in:
    area: {radius: 2}
    range: 2
    windup: 0.75
    type: blast
    rule: Bursts on everyone within <radius> tiles and into a ring of <count> shots, and is gone.
    do: [{shoot: {count: 6, spread: 60, turn: 30, range: 7}}, kill]
  scattered_showers:
    area: {scatter: {count: 12, radius: 2}}
    at: hero
    windup: 0.9
    rule: Strikes up to <count> tiles around you, and leaves Snow on them for <change_tiles.seconds>.
    do: [{change_tiles: {to: arcade_snow, area: marks, seconds: 3}}]
  leading_question:
    area: {radius: 1}
    at: hero
    range: 10
    windup: 0.7
    damage: 0
    rule: Drags whoever is on its marks <distance> tiles toward it.
    on_hit: [{pull: {distance: 5}}]
  follow_up:
    area: {cone: 4}
    windup: 0.7
    recovery: 0.6
    rule: Strikes a wedge <cone> tiles deep.
