bosses:
  the_clamour:
    name: The Clamour
    description: Every voice that ever talked over you, sharing one throat.
    echo: You remember getting to the end of a sentence.
    glyph: C
    color: "#d070c0"
    sprite: the_clamour
    tags: [loud, loudest]
    hp: 200
    power: 1
    touch: 1.5 * self.power
    speed: 3
    shot_speed: 8
    weight: 9
    # First it argues from across the room: read the fans and rings.
    movement: {keep_distance: 6}
    attacks:
      clamour_hubbub: {cooldown: 3, order: 1}
      clamour_retort: {cooldown: 1.5, order: 2}
    phases:
      # Then it circles and calls for support: choose what to shoot.
      chorus:
        order: 1
        if: {check: self.hp <= self.max_hp * 2 / 3}
        name: Chorus
        color: "#f08a70"
        movement: {orbit: 6}
        stats: {speed: 1}
        attacks:
          clamour_call: {cooldown: 6, order: 1, if: {check: self.summons < 2}}
          clamour_echo: {cooldown: 3, order: 2}
          clamour_retort: {cooldown: 2, order: 3}
        do: [{say: {text: "The Clamour finds others who agree with it."}}]
      # Last it comes for you, and brings the ceiling down: keep room to run.
      uproar:
        order: 2
        if: {check: self.hp <= self.max_hp / 3}
        name: Uproar
        color: "#ff5050"
        movement: chase
        stats: {speed: 3}
        attacks:
          clamour_leap: {cooldown: 4, order: 1}
          clamour_rafters: {cooldown: 3.5, order: 2}
          clamour_last_word: {cooldown: 2.5, order: 3}
        do: [{say: {text: "The Clamour stops arguing and comes for you."}}]

enemies:
  heckler:
    extends: chaser
    description: It only repeats what The Clamour says, and falls silent with it.
    glyph: h
    color: "#d070c0"
    sprite: heckler
    hp: 4

attacks:
  clamour_retort:
    name: Retort
    range: 24
    windup: 0.5
    rule: Fires a fan of <count> fast shots at you.
    do: [{shoot: {count: 5, spread: 16, speed: 10, range: 20, damage: self.power / 2}}]
  clamour_hubbub:
    name: Hubbub
    windup: 0.75
    rule: Fires a ring of <count> slow shots.
    do: [{shoot: {count: 15, spread: 24, speed: 6, range: 20, damage: self.power / 2}}]
  clamour_call:
    name: Call
    windup: 0.75
    rule: Calls <count> Hecklers.
    do: [{summon: {enemy: heckler, count: 2}}]
  clamour_echo:
    name: Echo
    windup: 0.75
    rule: Fires a ring of <count> shots that bounce off walls.
    do: [{shoot: {count: 9, spread: 40, speed: 6, bounce: 1, range: 22, damage: self.power / 2}}]
  clamour_last_word:
    name: Last Word
    range: 24
    windup: 0.5
    rule: Fires <count> shots that curve after you.
    do: [{shoot: {count: 2, spread: 60, speed: 6, home: 60, range: 14}}]
  clamour_leap:
    name: Leap
    area: {radius: 2}
    at: hero
    windup: 0.9
    recovery: 1
    damage: 1.5 * self.power
    rule: Leaps on all within <radius> tiles of you, and lands in a ring of <count> shots.
    do: [dash, {shoot: {count: 8, spread: 45, speed: 6, range: 16, damage: self.power / 2}}]
  clamour_rafters:
    name: Falling Rafters
    area: {scatter: {count: 24, radius: 4}}
    at: hero
    windup: 0.9
    rule: Brings the roof down on <count> tiles around you.
