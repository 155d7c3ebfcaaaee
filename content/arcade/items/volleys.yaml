# Passives that change what is fired. Each `shoot` here takes on the hero's other `shots`.
items:
  parting_shot:
    description: For whoever was talking behind your back.
    glyph: "↔"
    color: "#8fd8c8"
    sprite: parting_shot
    if: {not: {has_item: parting_shot}}
    shot_look: {color: "#8fd8c8"}
    triggers:
      behind:
        when: attacked
        rule: Each time you fire, you fire behind you too.
        do: [{shoot: {turn: 180, range: 10}}]
  two_asides:
    description: One for each wing.
    glyph: "↕"
    color: "#a0c8ff"
    sprite: two_asides
    if: {not: {has_item: two_asides}}
    shot_look: {color: "#a0c8ff"}
    triggers:
      aside:
        when: attacked
        cooldown: 0.6
        rule: As you fire, you fire to both sides too, once in <cooldown>.
        do:
          - shoot: {id: left, turn: -90, range: 8}
          - shoot: {id: right, turn: 90, range: 8}
  split_hair:
    description: There are two ways of taking that.
    glyph: "Y"
    color: "#e0d8a0"
    sprite: split_hair
    if: {not: {has_item: split_hair}}
    shot_look: {color: "#e0d8a0", glyph: "x", sprite: shot_cross}
    triggers:
      split:
        when: hit
        cooldown: 0.7
        rule: A hit splits into <count> weak shots that fly on, once in <cooldown>.
        do: [{shoot: {target: other, count: 2, spread: 50, pierce: 1, range: 6, damage: self.power / 4}}]
  megaphone:
    description: Nobody far away is any the wiser.
    glyph: "◄"
    color: "#f0e8d0"
    sprite: megaphone
    if: {not: {has_item: megaphone}}
    shots: {count: 4, spread: -4, range: -3}
    stats: {fire_rate: -20%}
    shot_look: {size: 0.8}
  full_stop:
    description: Slow to arrive, and there is nothing to add.
    glyph: "●"
    color: "#a8a8c8"
    sprite: full_stop
    if: {not: {has_item: full_stop}}
    stats: {power: 1.5, fire_rate: -35%}
    shots: {speed: -3}
    shot_look: {color: "#b8b8e0", glyph: "●", sprite: shot_ball, size: 1.6}
  small_talk:
    description: None of it matters, and there is so much of it.
    glyph: "…"
    color: "#c8f0c0"
    sprite: small_talk
    if: {not: {has_item: small_talk}}
    stats: {power: -0.5, fire_rate: 110%}
    shot_look: {color: "#c8f0c0", size: 0.65}
  refrain:
    description: It comes round again, and everyone joins in.
    glyph: "♫"
    color: "#70e0e8"
    sprite: refrain
    if: {not: {has_item: refrain}}
    shot_look: {color: "#70e0e8", glyph: "♪", sprite: shot_note}
    triggers:
      chorus:
        when: attacked
        rule: Every fifth time you fire, you fire a ring of <shoot.count> as well.
        do:
          - count: {counter: arcade_verses}
          - shoot: {count: 8, spread: 45, range: 7, if: {check: counter.arcade_verses % 5 == 0}}
  tuning_fork:
    description: Strike one, and its neighbours hum.
    glyph: "µ"
    color: "#90b8ff"
    sprite: tuning_fork
    if: {not: {has_item: tuning_fork}}
    shot_look: {color: "#70a0ff", glyph: "*", sprite: shot_spark}
    triggers:
      arc:
        when: hit
        if: {check: room.enemies > 1}
        cooldown: 1
        rule: A hit arcs on to the foes nearby at half strength, once in <cooldown>.
        do: [{shoot: {target: other, beam: true, home: 3600, range: 7, damage: self.power / 2}}]
  saved_breath:
    description: You have been saving this one up.
    glyph: "○"
    color: "#d0f0ff"
    sprite: saved_breath
    if: {not: {has_item: saved_breath}}
    shot_look: {color: "#d0f0ff"}
    triggers:
      exhale:
        when: attacked
        rule: After <seconds> without firing, your next shot brings a beam of triple strength.
        do:
          - shoot: {beam: true, range: 14, damage: 3 * self.power, if: {not: {has_status: arcade_out_of_breath}}}
          - status: {apply: arcade_out_of_breath}
  tap_shoes:
    description: Every few steps stays behind to be trodden on.
    glyph: "∟"
    color: "#d8c8f0"
    sprite: tap_shoes
    if: {not: {has_item: tap_shoes}}
    triggers:
      tap:
        when: moved
        if: {check: room.enemies > 0}
        cooldown: 1
        rule: As you run in a fight, you leave a hovering shot of double strength every <cooldown>.
        do: [{shoot: {turn: 180, speed: 0.5, range: 2, damage: 2 * self.power}}]
  opening_line:
    description: You rehearsed it in the corridor.
    glyph: "“"
    color: "#f0d890"
    sprite: opening_line
    if: {not: {has_item: opening_line}}
    triggers:
      open:
        when: entered_room
        if: {check: event.amount > 0}
        rule: As a fight begins, you fire <count> shots that seek out foes.
        do: [{shoot: {count: 6, spread: 60, home: 300, home_reach: 30, bounce: 2, range: 30}}]

statuses:
  arcade_out_of_breath:
    name: Out of Breath
    description: Stop firing, and it comes back.
    glyph: "○"
    color: "#d0f0ff"
    lasts: {seconds: 1.25}

counters:
  arcade_verses: {name: Verses, scope: run}
