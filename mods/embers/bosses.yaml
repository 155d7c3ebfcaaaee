minibosses:
  the_stoker:
    extends: fireborn # Enemies, minibosses and bosses may extend each other.
    name: The Stoker
    description: It throws coals while you keep away, and is slow with the shovel when you do not.
    glyph: S
    color: "#d0703c"
    sprite: root_knight
    hp: 60
    power: 6
    speed: 2
    attacks: # Of those that could start, the lowest `order` does.
      shovel: {order: 1}
      throw_coals: {order: 2, cooldown: 1.5, if: {check: self.distance > 2}}
    drops: ember_hoard

bosses:
  the_grudge:
    extends: fireborn
    name: The Grudge
    description: Resentment. It keeps under a crust of ash, and opens only when it strikes.
    echo: You remember exactly what they said. You find that you no longer remember the voice.
    glyph: G
    color: "#8a7a74"
    sprite: the_hollow
    hp: 150
    power: 7
    speed: 3
    weight: 1
    shield: 5
    attacks: # Its own fields are its first phase.
      smoulder: {order: 1, cooldown: 2}
      shovel: {order: 2}
    phases:
      stirred:
        order: 1
        if: {check: self.hp <= self.max_hp * 2 / 3}
        name: Stirred
        color: "#ff7733"
        stats: {shield: -5, speed: 1} # Added to its stats during this phase alone.
        movement: charge
        attacks: # These replace the earlier attacks.
          slag_run: {order: 1, cooldown: 1.25}
          shovel: {order: 2}
        do: [{say: {text: "The crust breaks. It is as hot as the day it happened."}}]
      burning_out:
        order: 2
        if: {check: self.hp <= self.max_hp / 3}
        name: Burning Out
        color: "#ffd27a"
        stats: {shield: -5}
        movement: stay
        attacks:
          shed_sparks: {order: 1, cooldown: 2.5, if: {check: self.summons < 2}}
          smoulder: {order: 2, cooldown: 1.5}
          throw_coals: {order: 3, cooldown: 1.5}
        do: [{say: {text: "It sinks where it stands, and throws whatever is left."}}]
    drops: ember_hoard

attacks:
  shovel: {area: sweep, recovery: 0.5, on_hit: [push]}
  throw_coals:
    area: {radius: 1}
    at: hero
    windup: 0.5
    type: fire
    do: [{change_tiles: {to: flames, area: marks, seconds: 1.5}}]
  smoulder:
    area:
      # Draw any shape, aiming up. `@` is the attacker.
      pattern: |
        x.x.x
        .xxx.
        xx@xx
        .xxx.
        x.x.x
    windup: 0.5
    recovery: 0.75
    type: fire
  shed_sparks:
    do: [{summon: {enemy: spark, count: 2}}]
