campaigns:
  classic:
    name: Classic
    description: Go down until something stops you.
    look: console
    hero: adventurer
    floors:
      level: {order: 1}
      level_2: {order: 2}
      level_3: {order: 3}
      level_4: {order: 4}
      level_5: {order: 5}
      level_6: {order: 6}
    sight: 8
    diagonals: true
    locks: false
    instant_attacks: true
    roaming: {notice: 8, memory: 2, wander: 0} # Monsters stand still until they see you.
    least_damage: 0
    carry: {usable: 26}
    score: {points: "100 * floor.depth + 10 * run.kills"}

heroes:
  adventurer:
    glyph: "@"
    color: "#ffffff"
    hp: 30
    power: 2
    defense: 1
    attack: blow
    items: {dagger: 1, leather_armor: 1}

attacks:
  blow: {area: {line: 1}, windup: 0, recovery: 0}

enemies:
  orc:
    description: It has never been far from the stairs, and has never used them.
    glyph: o
    color: "#6fbf5f"
    hp: 10
    power: 3
    attacks:
      blow: {if: {not: {has_status: confused}}}
    triggers:
      teach: {when: died, rule: Worth <xp> experience., do: [{run: {routine: learn, with: {xp: 35}}}]}
  troll:
    extends: orc
    description: It takes up the whole corridor, and knows it.
    glyph: T
    color: "#2fa85f"
    hp: 16
    power: 4
    defense: 1
    triggers:
      teach: {do: [{run: {routine: learn, with: {xp: 100}}}]}
