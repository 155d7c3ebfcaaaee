bosses:
  the_switchboard:
    description: Every call that you did not want to take, all put through at once.
    echo: You remember letting it ring.
    glyph: S
    color: "#e0a850"
    sprite: the_switchboard
    tags: [loud, loudest]
    hp: 720
    touch: 1.5
    power: 1
    speed: 0
    shot_speed: 8
    weight: 9
    spares_allies: true
    resist: {underfoot: 100%}
    # First it stays put and draws lines: stand between them.
    movement: stay
    attacks:
      switchboard_lines: {cooldown: 2.25, order: 1}
      switchboard_dial: {cooldown: 2, order: 2}
    phases:
      # Then it fills the room with a slow spiral and sends out Rumours: walk with the music.
      please_hold:
        order: 1
        if: {check: self.hp <= self.max_hp * 2 / 3}
        name: Please Hold
        color: "#80e0c0"
        attacks:
          switchboard_transfer: {cooldown: 7, order: 1, if: {check: self.summons < 2}}
          switchboard_music: {cooldown: 0.5, order: 2}
        do: [{say: {text: Your call is important to The Switchboard.}}]
      # Last it walks, and wires the floor where you stand: do not get fenced in.
      off_the_wall:
        order: 2
        if: {check: self.hp <= self.max_hp / 3}
        name: Off the Wall
        color: "#70d8ff"
        movement: chase
        stats: {speed: 4}
        attacks:
          switchboard_short: {cooldown: 3, order: 1}
          switchboard_all_lines: {cooldown: 3, order: 2}
          switchboard_dial: {cooldown: 4, order: 3}
        do: [{say: {text: The Switchboard pulls itself out of the wall.}}]

attacks:
  switchboard_lines:
    name: Open Lines
    windup: 0.5
    rule: Draws a fan of <count> beams.
    do: [{shoot: {count: 5, spread: 28, beam: true, range: 26}}]
  switchboard_dial:
    name: Dial
    windup: 0.6
    rule: Fires a ring of <count> shots.
    do: [{shoot: {count: 10, spread: 36, speed: 7, range: 20}}]
  switchboard_transfer:
    name: Transfer
    windup: 0.6
    rule: Puts you through to <count> Rumours.
    do: [{summon: {enemy: rumour, count: 3}}]
  switchboard_music:
    name: Hold Music
    windup: 0.5
    recovery: 0
    rule: Fires <count> arms of slow shots, a little farther round each time.
    do:
      - shoot: {count: 5, spread: 72, turn: counter.arcade_bars * 17, speed: 5, range: 18}
      - count: {counter: arcade_bars}
  switchboard_short:
    name: Short Circuit
    area: {cross: 3}
    at: hero
    windup: 0.8
    rule: Strikes a cross where you stand, and leaves Live Cable there for <seconds>.
    do: [{change_tiles: {to: arcade_live_cable, area: marks, seconds: 4}}]
  switchboard_all_lines:
    name: All Lines
    windup: 0.5
    rule: Draws <count> beams all round it.
    do: [{shoot: {count: 6, spread: 60, beam: true, range: 26}}]

counters:
  arcade_bars: {name: Bars, scope: creature}
