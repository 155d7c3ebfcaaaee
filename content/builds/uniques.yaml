items:
  homesick:
    extends: bow
    description: Everything it sends away finds someone.
    color: "#8fd8c8"
    sprite: homesick
    rarity: unique
    stats: {power: 5}
    shots: {home: 1200, pierce: 1, range: 2}
  vesper:
    extends: hammer
    description: A bell on a handle. Whatever it touches stops to listen.
    color: "#e0b060"
    sprite: vesper
    rarity: unique
    stats: {power: 4, push: 1}
    triggers:
      toll: {when: pushed, cooldown: 1.5, do: [{status: {apply: stunned, target: other}}]}
  last_ember:
    extends: sword
    description: You kept one coal from the house, and never said why.
    color: "#ff8a3c"
    sprite: last_ember
    rarity: unique
    stats: {power: 4}
    triggers:
      strew: {when: attacked, do: [{change_tiles: {to: friendly_embers, area: {cone: 2}, seconds: 1}}]}
  the_unsaid:
    extends: weapon
    name: The Unsaid
    description: The perfect answer, a moment after they have finished.
    color: "#c79af0"
    sprite: the_unsaid
    rarity: unique
    attack: dagger_stab
    stats: {power: 4, speed: 1}
    triggers:
      retort: {when: hit, if: {check: other.recovering}, do: [{damage: {amount: self.power, target: other}}]}
  undertow:
    extends: whip
    description: It all comes back to you in the end.
    color: "#4f8fd0"
    rarity: unique
    attack: undertow_lash
    stats: {power: 4}
  mirror_mail:
    extends: armor
    description: It shows them what they did.
    color: "#d8f0ff"
    sprite: mirror_mail
    rarity: unique
    stats: {max_hp: 4, defense: 1}
    triggers:
      reflect: {when: was_hurt, do: [{damage: {amount: event.amount, area: {radius: 3}, affects: foes}}]}
  stillwater:
    extends: armor
    description: When you stop, so does the room.
    color: "#58c8c0"
    sprite: cloak
    rarity: unique
    stats: {max_hp: 8}
    triggers:
      hush: {when: waited, cooldown: 3, do: [{status: {apply: stunned, area: {radius: 2}, affects: foes}}]}
  borrowed_hour:
    extends: accessory
    description: Someone else did not use it. It turns over once.
    color: "#f0d890"
    sprite: borrowed_hour
    rarity: unique
    stats: {speed: 1}
    triggers:
      turn_over:
        when: died
        if: {check: counter.hours_borrowed == 0}
        do:
          - heal: {amount: 15}
          - count: {counter: hours_borrowed}
          - say: {text: "Not yet. The sand runs the other way, and is gone."}
  powder_heart:
    extends: accessory
    description: It has always been about to go off.
    color: "#e05848"
    sprite: powder_heart
    rarity: unique
    resist: {blast: 100%}
    triggers:
      refill: {when: cleared_room, if: {check: hero.bombs == 0}, do: [{give: {item: bomb}}]}
      gather: {when: placed_bomb, do: [{pull: {target: self, area: {radius: 4}, affects: foes, distance: 2}}]}
  nest_egg:
    extends: accessory
    description: You were saving it for something. This may be the thing.
    sprite: nest_egg
    rarity: unique
    triggers:
      weight_of_it: {when: hit, if: {check: hero.coins >= 20}, do: [{damage: {amount: 2, target: other}}]}
      spill: {when: was_hurt, do: [{take: {item: coin, count: 2}}]}
  elsewhere:
    extends: accessory
    description: A pair of boots that were never quite in the room.
    color: "#c79af0"
    sprite: boots
    rarity: unique
    stats: {dodge: 1, speed: 1}
    triggers:
      slip: {when: dodged, do: [{status: {apply: stunned, target: other, lasts: {seconds: 0.25}}}]}

attacks:
  undertow_lash:
    area: {cross: 3}
    on_hit: [{pull: {distance: 2}}]

counters:
  hours_borrowed: {scope: run}

reward_tables:
  uniques:
    one_of:
      homesick: {item: homesick}
      vesper: {item: vesper}
      last_ember: {item: last_ember}
      the_unsaid: {item: the_unsaid}
      undertow: {item: undertow}
      mirror_mail: {item: mirror_mail}
      stillwater: {item: stillwater}
      borrowed_hour: {item: borrowed_hour, if: {check: counter.hours_borrowed == 0}}
      powder_heart: {item: powder_heart}
      nest_egg: {item: nest_egg}
      elsewhere: {item: elsewhere}
