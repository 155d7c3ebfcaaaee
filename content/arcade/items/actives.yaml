# One is carried at a time. A use takes all of its charges, and each cleared room gives one back.
items:
  air_horn:
    description: It clears a space in any conversation.
    glyph: "◄"
    color: "#f0c050"
    sprite: air_horn
    tags: [active]
    droppable: true
    abilities: [air_horn]
  mute_button:
    description: Their mouths go on moving for a moment.
    glyph: "Ø"
    color: "#8fb8ff"
    sprite: mute_button
    tags: [active]
    droppable: true
    abilities: [mute_button]
  flask_of_tea:
    name: Flask of Tea
    description: It is never hot, and it is never quite gone.
    glyph: "ü"
    color: "#7fc8a0"
    sprite: flask_of_tea
    tags: [active]
    droppable: true
    abilities: [flask_of_tea]
  drum_roll:
    description: Something is about to happen, and it is you.
    glyph: "Θ"
    color: "#e8b870"
    sprite: drum_roll
    tags: [active]
    droppable: true
    abilities: [drum_roll]
  confetti_cannon:
    description: They will be finding it for years.
    glyph: "☼"
    color: "#e8a8ff"
    sprite: confetti_cannon
    tags: [active]
    droppable: true
    abilities: [confetti_cannon]
  answering_machine:
    description: You are not here right now.
    glyph: "Ξ"
    color: "#b0b8c8"
    sprite: answering_machine
    tags: [active]
    droppable: true
    abilities: [answering_machine]
  change_of_subject:
    name: Change of Subject
    description: Anyway.
    glyph: "↺"
    color: "#70e0e8"
    sprite: change_of_subject
    tags: [active]
    droppable: true
    abilities: [change_of_subject]
  dropped_microphone:
    description: There is no following that.
    glyph: "¶"
    color: "#d8d8e8"
    sprite: dropped_microphone
    tags: [active]
    droppable: true
    abilities: [dropped_microphone]

abilities:
  arcade_active: {abstract: true, refill: cleared_room, free: true}
  air_horn:
    extends: arcade_active
    description: It clears a space in any conversation.
    glyph: "◄"
    color: "#f0c050"
    sprite: air_horn
    charges: 1
    if: {check: room.enemies > 0}
    rule: Foes within <radius> tiles take twice your power, and are thrown <distance> tiles.
    do:
      - damage: {amount: 2 * self.power, area: {radius: 4}, affects: foes}
      - push: {target: self, area: {radius: 4}, affects: foes, distance: 5}
      - play_sound: {sound: blast}
  mute_button:
    extends: arcade_active
    description: Their mouths go on moving for a moment.
    glyph: "Ø"
    color: "#8fb8ff"
    sprite: mute_button
    charges: 3
    spends: 3
    if: {check: room.enemies > 0}
    rule: Every foe in the room is Stunned for <seconds>.
    do:
      - status: {apply: stunned, area: whole_room, affects: foes, lasts: {seconds: 3}}
  flask_of_tea:
    extends: arcade_active
    name: Flask of Tea
    description: It is never hot, and it is never quite gone.
    glyph: "ü"
    color: "#7fc8a0"
    sprite: flask_of_tea
    charges: 5
    spends: 5
    if: {check: hero.hp <= hero.max_hp - 1}
    rule: Restores <amount> health.
    do:
      - heal: {amount: 1.5}
  drum_roll:
    extends: arcade_active
    description: Something is about to happen, and it is you.
    glyph: "Θ"
    color: "#e8b870"
    sprite: drum_roll
    charges: 2
    spends: 2
    if: {check: room.enemies > 0}
    rule: For <seconds>, you fire much faster, and through foes.
    do:
      - status: {apply: arcade_drum_roll}
  confetti_cannon:
    extends: arcade_active
    description: They will be finding it for years.
    glyph: "☼"
    color: "#e8a8ff"
    sprite: confetti_cannon
    charges: 2
    spends: 2
    if: {check: room.enemies > 0}
    rule: Fires a ring of <count> shots that bounce off walls.
    do:
      - shoot: {count: 24, spread: 15, bounce: 2, range: 24}
  answering_machine:
    extends: arcade_active
    description: You are not here right now.
    glyph: "Ξ"
    color: "#b0b8c8"
    sprite: answering_machine
    charges: 3
    spends: 3
    if: {check: room.enemies > 0}
    rule: Sets down a machine that foes go for, and that answers each blow with a ring of shots.
    do:
      - summon: {enemy: recorded_message}
  change_of_subject:
    extends: arcade_active
    name: Change of Subject
    description: Anyway.
    glyph: "↺"
    color: "#70e0e8"
    sprite: change_of_subject
    charges: 4
    spends: 4
    if: {check: room.enemies == 0 and room.loot > 0}
    rule: Each lasting item on the ground in this room becomes another.
    do:
      - reroll_loot: {only: lasting, table: arcade_passive}
  dropped_microphone:
    extends: arcade_active
    description: There is no following that.
    glyph: "¶"
    color: "#d8d8e8"
    sprite: dropped_microphone
    charges: 4
    spends: 4
    rule: Every foe in the room takes six times your power. Rocks break, and secret doors open.
    do:
      - damage: {amount: 6 * self.power, type: blast, area: whole_room, affects: foes, blast: true}
      - play_sound: {sound: blast}

statuses:
  arcade_drum_roll:
    name: Drum Roll
    description: It builds to nothing in particular.
    glyph: "Θ"
    color: "#e8b870"
    lasts: {seconds: 4}
    stats: {fire_rate: 150%}
    shots: {pierce: 2}
    shot_look: {color: "#fff0a8", size: 1.25}

enemies:
  recorded_message:
    description: It will take a message, and give several.
    glyph: "Ξ"
    color: "#b0b8c8"
    sprite: answering_machine
    side: hero
    hp: 6
    power: 0
    speed: 0
    weight: 9
    lure: 20
    movement: stay
    follows: false
    spares_allies: true
    triggers:
      answer:
        when: was_hurt
        cooldown: 0.5
        rule: It answers a blow with a ring of <count> shots.
        do: [{shoot: {count: 8, spread: 45, speed: 12, range: 8, damage: 2 * hero.power}}]
      run_out: {when: {every: 8}, rule: Its tape runs out after <every>., do: [dismiss]}
