# Each item brings an ally that nothing can hurt, and that follows through doors and down stairs.
items:
  parrot_perch:
    description: It comes with an opinion on everything.
    glyph: "┬"
    color: "#70d070"
    sprite: parrot_perch
    if: {not: {has_item: parrot_perch}}
    tags: [familiar]
    triggers:
      call:
        when: picked_up
        if: {item_is: {item: parrot_perch}}
        rule: A Parrot follows you, and shoots at foes.
        do: [{summon: {enemy: parrot}}]
  dog_whistle:
    description: At last, a noise that you cannot hear.
    glyph: "⌐"
    color: "#d8b078"
    sprite: dog_whistle
    if: {not: {has_item: dog_whistle}}
    tags: [familiar]
    triggers:
      call:
        when: picked_up
        if: {item_is: {item: dog_whistle}}
        rule: A Terrier follows you, bites foes and holds them still.
        do: [{summon: {enemy: terrier}}]
  library_card:
    description: It entitles the bearer to some quiet.
    glyph: "▬"
    color: "#c8b8e8"
    sprite: library_card
    if: {not: {has_item: library_card}}
    tags: [familiar]
    triggers:
      call:
        when: picked_up
        if: {item_is: {item: library_card}}
        rule: An Owl follows you, and cuts off attacks as they are wound up.
        do: [{summon: {enemy: owl}}]
  shiny_button:
    description: Worthless, unless you are a bird.
    glyph: "◦"
    color: "#cfd8ea"
    sprite: shiny_button
    if: {not: {has_item: shiny_button}}
    tags: [familiar]
    triggers:
      call:
        when: picked_up
        if: {item_is: {item: shiny_button}}
        rule: A Magpie follows you, and pecks coins out of foes.
        do: [{summon: {enemy: magpie}}]
  jam_jar:
    description: There is a little left at the bottom, and word has got round.
    glyph: "Ü"
    color: "#f0c050"
    sprite: jam_jar
    if: {not: {has_item: jam_jar}}
    tags: [familiar]
    triggers:
      call:
        when: picked_up
        if: {item_is: {item: jam_jar}}
        rule: A Bumblebee follows you, circles foes and slows all near it.
        do: [{summon: {enemy: bumblebee}}]

enemies:
  arcade_familiar:
    abstract: true
    side: hero
    intangible: true
    spares_allies: true
    hp: 1
    power: 0
    touch: 0
    speed: 8
    detour: 30
    # They grow with the floors.
    stats: {power: floor.depth}
  parrot:
    extends: arcade_familiar
    description: It repeats what you say, to whoever is nearest.
    glyph: p
    color: "#70d070"
    sprite: parrot
    shot_speed: 18
    shot_look: {color: "#70d070", size: 0.8}
    movement: {keep_distance: 4}
    attacks: {parrot_squawk: {cooldown: 1.25}}
  terrier:
    extends: arcade_familiar
    description: It has never let anything go.
    glyph: d
    color: "#d8b078"
    sprite: terrier
    attacks: {terrier_worry: {cooldown: 2}}
  owl:
    extends: arcade_familiar
    description: It waits for someone to draw breath, and looks at them.
    glyph: w
    color: "#c8b8e8"
    sprite: owl
    movement: {keep_distance: 5}
    triggers:
      shush:
        when: {every: 0.25}
        if: {all: [{check: other.winding_up}, {not: {other: {has_tag: loudest}}}]}
        cooldown: 4
        rule: Once in <cooldown>, it stuns the nearest foe out of a wind-up. Bosses take no notice.
        do: [{status: {apply: stunned, target: other, lasts: {seconds: 0.75}}}]
  magpie:
    extends: arcade_familiar
    description: It is not on your side so much as on the same errand.
    glyph: m
    color: "#cfd8ea"
    sprite: magpie
    attacks: {magpie_peck: {cooldown: 2}}
  bumblebee:
    extends: arcade_familiar
    description: It goes on and on, and everyone near it grows drowsy.
    glyph: b
    color: "#f0c050"
    sprite: bumblebee
    movement: {orbit: 2}
    triggers:
      drone:
        when: {every: 0.5}
        if: {check: room.enemies > 0}
        rule: Foes within <radius> tiles of it are Leaden.
        do: [{status: {apply: arcade_leaden, area: {radius: 3}, affects: foes}}]

attacks:
  parrot_squawk:
    name: Squawk
    range: 10
    recovery: 0
    rule: Fires a shot that bends toward a foe.
    do: [{shoot: {home: 240, range: 12}}]
  terrier_worry:
    name: Worry
    area: {square: 1}
    range: 2
    rule: Bites all the foes around it, and holds them for <seconds>.
    on_hit: [{status: {apply: arcade_worried, target: other, if: {not: {other: {has_tag: loudest}}}}}]
  magpie_peck:
    name: Peck
    range: 2
    rule: Pecks a foe. The first two pecks in a room each knock out a coin.
    do:
      - damage: {amount: self.power / 2, target: other}
      - count: {counter: arcade_pecks}
      - give: {item: coin, if: {check: counter.arcade_pecks <= 2}}

statuses:
  arcade_worried:
    name: Worried
    description: There is a small dog attached to it.
    glyph: "&"
    color: "#d8b078"
    lasts: {seconds: 1}
    roots: true

counters:
  arcade_pecks: {name: Pecks, scope: room}
