# The other facets of the soul. They extend the Warrior, so that a patch to it reaches them all.
heroes:
  usher:
    extends: warrior
    description: The part of you that never raised a hand. It only shows things where to go.
    color: "#8fd0c0"
    sprite: usher
    unlock: {deed: light_touch}
    tags: {$append: [unarmed]}
    attack: this_way
    keeps_attack: true
    stats: {impact: self.power - 2}
    triggers:
      stumble:
        when: hit
        if: {other: {has_tag: boss}}
        rule: A boss is not used to being moved, and takes <amount> from each push.
        do: [{damage: {amount: floor.depth + 2, target: other}}]
    abilities: [make_way]
  shepherd:
    extends: warrior
    description: The part of you that took in strays. It is not much alone, and it is not alone.
    color: "#d8b878"
    sprite: shepherd
    unlock: {deed: soft_heart}
    hp: 30
    tags: {$append: [unarmed]}
    attack: crook_tap
    keeps_attack: true
    spares_allies: true
    abilities: [whistle_up]
    triggers:
      gather:
        when: entered_room
        if: {check: event.amount > 0}
        rule: Two strays come to each fight, and bite with your power.
        do: [{run: {routine: gather_strays}}]
  penitent:
    extends: warrior
    description: The part of you that thinks it ought to hurt.
    color: "#d86070"
    sprite: penitent
    unlock: {deed: close_thing}
    hp: 34
    abilities: [open_vein]
    triggers:
      atone:
        when: hit
        if: {check: counter.blood_owed > 0}
        rule: Each hit wins back <heal.amount> of the health that you spent in this room.
        do: [{heal: {amount: 1}}, {count: {counter: blood_owed, by: -1}}]
      absolve:
        when: foe_died
        if: {check: counter.blood_owed > 0}
        rule: Each foe's death wins back <heal.amount> more.
        do: [{heal: {amount: 1}}, {count: {counter: blood_owed, by: -1}}]

items:
  walking_stick:
    extends: weapon
    description: You do not hit things with it. What you hold only lends you its strength.
    glyph: "|"
    color: "#c8a870"
    sprite: staff
    stats: {power: 2}

attacks:
  this_way:
    area: {line: 2}
    damage: 0
    touches: true
    rule: It reaches <line> tiles, and pushes foes <distance> tiles, or heavy ones less. They are hurt only if they hit something.
    on_hit:
      # Nothing is too heavy for the Usher, who has no other way to win.
      - push: {distance: 5, if: {check: other.weight < 5}, else: [{push: {distance: 9}}]}
  crook_tap:
    area: {line: 2}
    damage: 1 + self.power // 2
    rule: A light tap, <line> tiles long.
  stray_bite:
    name: Bite
    area: sweep
    rule: Bites the three tiles in front of it.

abilities:
  make_way:
    description: You do not raise your voice.
    glyph: "☼"
    color: "#8fd0c0"
    cooldown: 1.25
    rule: Foes within <radius> tiles are thrown <distance> tiles away.
    do: [{push: {target: self, area: {radius: 3}, affects: foes, distance: 6}}]
  whistle_up:
    name: Whistle
    description: They always come back.
    glyph: "♫"
    color: "#d8b878"
    aim: {creature: 7}
    cooldown: 1
    free: true
    if: {not: {other: {any: [{on_side: hero}, {on_side: neutral}]}}}
    rule: Set your strays on a foe. A fallen stray comes back beside it.
    do:
      - status: {apply: quarry, target: other}
      - summon: {enemy: stray, target: other, hp: 3 + hero.power, if: {check: self.summons < 2}}
  open_vein:
    name: Open a Vein
    description: It is the one thing that you have never been short of.
    glyph: "♥"
    color: "#d86070"
    aim: direction
    cost: {health: 3}
    cooldown: 0.5
    rule: Hurt the foes in a cone for twice your power, and push them <distance> tiles.
    do:
      - count: {counter: blood_owed, by: 3}
      - damage: {amount: 2 * self.power, area: {cone: 2}, affects: foes}
      - push: {target: self, area: {cone: 2}, affects: foes, distance: 2}

routines:
  gather_strays:
    do:
      - each: {area: whole_room, affects: allies, do: [{heal: {amount: other.max_hp, target: other, if: {other: {is_a: stray}}}}]}
      - summon: {enemy: stray, count: "max(0, 2 - self.summons)", hp: 3 + hero.power}

enemies:
  stray:
    description: It followed you home once, and has not been told that home is gone.
    glyph: d
    color: "#d8b878"
    sprite: stray
    side: hero
    hp: 4
    power: 0
    speed: 5
    spares_allies: true
    stats: {power: hero.power}
    slays: {boss: 6}
    resist: {sorrow: 100%}
    attacks: {stray_bite: {}}

statuses:
  quarry:
    rule: Your strays go for it. It is slower, and has <defense> less defense.
    description: Your strays go for it, and it cannot shake them off.
    glyph: "×"
    color: "#d8b878"
    lasts: {seconds: 2}
    lure: 8
    stats: {defense: -1, speed: -2}

counters:
  blood_owed:
    name: Owed
    description: Health that you spent in this room, and can still win back.
    scope: room
    min: 0
    show: number
    show_if: {check: counter.blood_owed > 0}
    glyph: "♥"
    color: "#d86070"
