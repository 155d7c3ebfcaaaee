# Abilities that are found. Each is carried as the item of the same id, in finds.yaml.
abilities:
  # Moving foes
  long_hook:
    description: Whatever lies between you, they will have to cross it.
    glyph: "ſ"
    color: "#b0b8c8"
    sprite: token_long_hook
    aim: direction
    cooldown: 1.5
    free: true
    rule: Drag a line of foes to you from <line> tiles off. Lesser foes are Stunned.
    do:
      - each: {area: {line: 5}, affects: foes, do: [{pull: {distance: 6}}, {run: {routine: stagger}}]}
  your_place:
    description: You have often wished this on someone.
    glyph: "↔"
    color: "#c79af0"
    sprite: token_your_place
    aim: {creature: 5}
    cooldown: 1.25
    free: true
    rule: Change places with a creature. Blows meant for you land on it.
    do: [swap]
  shoulder_throw:
    description: You are good at putting things behind you.
    glyph: "∩"
    color: "#d0a070"
    sprite: token_shoulder_throw
    aim: {creature: 1}
    cooldown: 1.5
    free: true
    rule: Throw a foe over your shoulder and <distance> tiles on, and hurt it for <amount>.
    do:
      - swap
      - push: {distance: 4}
      - damage: {amount: self.power + floor.depth, target: other}
  huddle:
    description: They were never as close as they let you think.
    glyph: "◎"
    color: "#58b8c8"
    sprite: token_huddle
    aim: {creature: 5}
    cooldown: 1.5
    rule: Drag nearby foes <distance> tiles toward one, then hurt the whole knot for <amount>.
    do:
      - pull: {area: {radius: 3}, affects: foes, from: other, distance: 2}
      - damage: {amount: self.power + floor.depth, target: other, area: {square: 1}, affects: foes}
  bellows:
    description: It only ever needed a little air.
    glyph: "Λ"
    color: "#ff8a3c"
    sprite: token_bellows
    aim: direction
    cooldown: 1.5
    rule: A cone of fire deals <amount>, lights oil, and blows foes <distance> tiles back, Burning.
    do:
      - status: {apply: burning, area: {cone: 3}, affects: foes}
      - damage: {amount: floor.depth, type: fire, area: {cone: 3}, affects: foes}
      - change_tiles: {from: [spilt_oil], to: burning_oil, area: {cone: 3}, seconds: 1}
      - push: {target: self, area: {cone: 3}, affects: foes, distance: 2}

  # Moving yourself
  grand_entrance:
    description: For once, you arrive as if you were expected.
    glyph: "↓"
    color: "#f2c94c"
    sprite: token_grand_entrance
    aim: {tile: 4}
    cooldown: 2
    if: {not: {aim_meets: creature}}
    rule: Leap to a tile. Foes around it are hurt for <amount> and thrown <push.distance> tiles.
    do:
      - teleport: {to: aim}
      - damage: {amount: self.power + floor.depth, area: {ring: 1}, affects: foes}
      - push: {target: self, area: {ring: 1}, affects: foes, distance: 2}
  headlong:
    description: The only way out was always through.
    glyph: "→"
    color: "#f28076"
    sprite: token_headlong
    aim: direction
    cooldown: 1.25
    rule: Run <distance> tiles through foes, hurting each for <amount>. It counts as a dodge.
    do:
      - damage: {amount: self.power + floor.depth, area: {line: 4}, affects: foes}
      - dodge: {distance: 4}

  # Turning foes on one another
  about_face:
    description: A tap on the far shoulder. It has never once failed.
    glyph: "↺"
    color: "#8fb8ff"
    sprite: token_about_face
    aim: {creature: 5}
    cooldown: 1
    free: true
    rule: Turn a foe around, with its shield and the blow that it is winding up.
    do: [{turn: {target: other}}]
  last_straw:
    description: You always knew just what to say.
    glyph: "‼"
    color: "#e04848"
    sprite: token_last_straw
    aim: {creature: 6}
    cooldown: 1.5
    free: true
    if: {not: {other: {any: [{has_tag: boss}, {has_tag: champion}, {on_side: hero}, {on_side: neutral}]}}}
    rule: A lesser foe drops its attack, and lashes out at everyone within <radius> tiles.
    do: [{attack: {use: lashing_out, target: other}}]
  pointed_finger:
    description: It does not have to be true.
    glyph: "☞"
    color: "#f0b030"
    sprite: token_pointed_finger
    aim: {creature: 6}
    cooldown: 2
    free: true
    if: &lesser_and_in_company
      all:
        - check: room.enemies > 1
        - not: {other: {any: [{has_tag: boss}, {has_tag: champion}, {on_side: hero}, {on_side: neutral}]}}
    rule: The other foes turn on a lesser foe for <seconds>.
    do: [{status: {apply: blamed, target: other}}]
  kind_word:
    description: Nobody had tried it.
    glyph: "♪"
    color: "#ff9fb0"
    sprite: token_kind_word
    aim: {creature: 4}
    cooldown: 2.5
    if: *lesser_and_in_company
    rule: A lesser foe fights its friends for you for <seconds>.
    do: [{status: {apply: won_over, target: other}}]
  red_thread:
    description: What hurts one of a family goes round the table.
    glyph: "∞"
    color: "#d85868"
    sprite: token_red_thread
    aim: {creature: 5}
    cooldown: 2
    free: true
    rule: For <seconds>, each wound that a foe takes is dealt to the foes near it too.
    do: [{status: {apply: entwined, target: other}}]
  brave_face:
    description: You have been leaving it in rooms for years.
    glyph: "☺"
    color: "#e8d8a0"
    sprite: token_brave_face
    aim: direction
    cooldown: 2.5
    rule: Stand up a decoy that foes go for. It bursts when it falls, and throws them back.
    do: [{summon: {enemy: straw_self, target: aim, hp: 1 + floor.depth, unbound: true}}]
  long_pause:
    description: Everyone waits for you to finish the sentence.
    glyph: "…"
    color: "#f4f1ea"
    sprite: token_long_pause
    cooldown: 2.5
    free: true
    if: {check: room.enemies > 0}
    rule: Lesser foes within <radius> tiles are Stunned, and your dodge is ready.
    do:
      - each: {area: {radius: 3}, affects: foes, do: [{run: {routine: stagger}}]}
      - recharge_dodge

  # Changing the ground
  blind_alley:
    description: You have built enough of them to do it quickly.
    glyph: "▀"
    color: "#9a92a6"
    sprite: token_blind_alley
    aim: direction
    cooldown: 1.5
    free: true
    rule: Raise a wall behind the foes in front of you for <seconds>, and slam them into it.
    do:
      - change_tiles:
          to: raised_stone
          seconds: 1.5
          area:
            pattern: |
              xxx
              ...
              .@.
      - push: {target: self, area: sweep, affects: foes, distance: 2}
  bed_of_nails:
    name: Bed of Nails
    description: You made it. Someone else can lie in it.
    glyph: "▲"
    color: "#c8c8d4"
    sprite: token_bed_of_nails
    aim: direction
    cooldown: 1.5
    rule: Raise <line> spikes in a line for <seconds>. Foes standing there take <amount>.
    do:
      - damage: {amount: 3 + floor.depth, area: {line: 4}, affects: foes}
      - change_tiles: {to: spikes, area: {line: 4}, seconds: 1.5}
  lamp_oil:
    description: You were saving it for a darker night.
    glyph: "●"
    color: "#b89850"
    sprite: token_lamp_oil
    aim: {creature: 5}
    cooldown: 1.5
    free: true
    rule: Spill oil on and around a foe for <change_tiles.seconds>. Fire or a blast lights it.
    do: [{run: {routine: spill_oil}}]
  lit_keg:
    description: Nobody can look away from a fuse.
    glyph: "Θ"
    color: "#d0703c"
    sprite: token_lit_keg
    aim: {tile: 4}
    cooldown: 2.5
    if: {not: {aim_meets: creature}}
    rule: Set down a lit barrel. Foes beside it are Pinned until it bursts. Stand clear.
    do:
      - change_tiles: {to: barrel, target: aim, seconds: 1}
      - status: {apply: pinned, target: aim, area: {square: 1}, affects: foes, lasts: {seconds: 0.75}}
      # The fuse: a blow that breaks the barrel.
      - damage: {amount: 1, type: fire, target: aim, area: {radius: 0}, affects: foes, delay: 0.25}
  trapdoor:
    description: You always suspected that the floor was a courtesy.
    glyph: "▼"
    color: "#8a80a8"
    sprite: token_trapdoor
    aim: direction
    cooldown: 2.5
    free: true
    rule: Open a pit for <seconds> behind the foe in front of you, and push it in.
    do:
      - change_tiles:
          to: pit
          seconds: 1.5
          area:
            pattern: |
              x
              .
              @
      - push: {target: self, area: {line: 1}, affects: foes, distance: 2}

attacks:
  lashing_out:
    area: {radius: 2}
    windup: 0.5
    damage: 1 + hero.power
    rule: Strikes everyone within <radius> tiles, friends too.

routines:
  # Bosses and minibosses are never stunned by a tool, so that no two tools can hold one still.
  stagger:
    do:
      - status:
          apply: stunned
          target: other
          lasts: {seconds: 0.25}
          if: {not: {other: {any: [{has_tag: boss}, {has_tag: champion}]}}}
