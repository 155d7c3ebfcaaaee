# Their rarity rolls stats for the depth, on top of those written here.
items:
  homesick:
    extends: bow
    description: Everything it sends away finds someone.
    color: "#8fd8c8"
    sprite: homesick
    rarity: unique
    stats: {power: 2}
    shots: {home: 1200, pierce: 1, range: 2}
    triggers:
      found:
        when: hit
        cooldown: 1.5
        rule: Once every <cooldown>, a hit deals <amount> more to its victim and one foe near it.
        do:
          - each:
              target: other
              area: {radius: 3}
              affects: foes
              most: 2
              do: [{damage: {amount: 1 + floor.depth, target: other}}]
  vesper:
    extends: hammer
    description: A bell on a handle. Whatever it touches stops to listen.
    color: "#e0b060"
    sprite: vesper
    rarity: unique
    stats: {power: 2, push: 1}
    triggers:
      toll:
        when: pushed
        cooldown: 1.5
        rule: A foe that you push is Stunned for <seconds>, once every <cooldown>.
        do: [{status: {apply: stunned, target: other}}]
      peal:
        when: attacked
        rule: Each swing rings out, for <amount> damage to foes within <radius> tiles.
        do: [{damage: {amount: (floor.depth + 1) // 2, area: {radius: 2}, affects: foes}}]
  last_ember:
    extends: sword
    description: You kept one coal from the house, and never said why.
    color: "#ff8a3c"
    sprite: last_ember
    rarity: unique
    stats: {power: 2}
    triggers:
      strew:
        when: attacked
        rule: Each swing strews embers <cone> tiles ahead, for <seconds>. They burn only others.
        do: [{change_tiles: {to: friendly_embers, area: {cone: 2}, seconds: 1}}]
      feed:
        when: hit
        if: {other: {has_status: burning}}
        rule: Your hits deal <amount> more fire damage to a Burning foe.
        do: [{damage: {amount: 1 + floor.depth // 2, type: fire, target: other}}]
  the_unsaid:
    extends: dagger
    name: The Unsaid
    description: The perfect answer, a moment after they have finished.
    color: "#c79af0"
    sprite: the_unsaid
    rarity: unique
    stats: {power: 2, speed: 1}
    triggers:
      retort:
        when: hit
        if: {check: other.recovering}
        rule: A hit on a recovering foe deals your power again.
        do: [{damage: {amount: self.power, target: other}}]
  undertow:
    extends: whip
    description: It all comes back to you in the end.
    color: "#4f8fd0"
    rarity: unique
    attack: undertow_lash
    stats: {power: 2}
    triggers:
      drag_under:
        when: pushed
        rule: Whatever you pull or push takes <amount> damage, and is Chilled for <seconds>.
        do: [{damage: {amount: (floor.depth + 1) // 2, target: other}}, {status: {apply: chilled, target: other}}]
  mirror_mail:
    extends: armor
    description: It shows them what they did.
    color: "#d8f0ff"
    sprite: mirror_mail
    rarity: unique
    stats: {defense: 1}
    triggers:
      reflect:
        when: was_hurt
        rule: Whatever damage you take is dealt to foes within <radius> tiles too.
        do: [{damage: {amount: event.amount, area: {radius: 3}, affects: foes}}]
      glare:
        when: attacked
        if: {check: room.marks > 0}
        cooldown: 1
        rule: As you attack, foes winding up within <radius> tiles take half their power (every <cooldown>).
        do:
          - each:
              area: {radius: 4}
              affects: foes
              do: [{damage: {amount: other.power // 2, target: other, if: {check: other.winding_up}}}]
  stillwater:
    extends: armor
    description: When you stop, so does the room.
    color: "#58c8c0"
    sprite: cloak
    rarity: unique
    stats: {max_hp: 3}
    triggers:
      hush:
        when: waited
        cooldown: 3
        rule: Waiting leaves foes within <radius> tiles Stunned for <seconds>, once every <cooldown>.
        do: [{status: {apply: stunned, area: {radius: 2}, affects: foes}}]
      ripple:
        when: killed
        rule: A kill stuns foes within <radius> tiles for <seconds>, and deals them <amount> damage.
        do:
          - status: {apply: stunned, area: {radius: 3}, affects: foes}
          - damage: {amount: (floor.depth + 1) // 2, area: {radius: 3}, affects: foes}
  borrowed_hour:
    extends: accessory
    description: Someone else did not use it. It turns over once.
    color: "#f0d890"
    sprite: borrowed_hour
    rarity: unique
    stats: {power: 1}
    triggers:
      turn_over:
        when: died
        if: {check: counter.hours_borrowed == 0}
        rule: The first time that you die, you rise again with <heal.amount> health.
        do:
          - heal: {amount: 12 + 3 * floor.depth}
          - count: {counter: hours_borrowed}
          - say: {text: "Not yet. The sand runs the other way, and is gone."}
      stop_the_clock:
        when: hit
        cooldown: 4
        rule: Once every <cooldown>, a hit leaves every foe in the room Stunned for <seconds>.
        do: [{status: {apply: stunned, area: whole_room, affects: foes}}]
  powder_heart:
    extends: accessory
    description: It has always been about to go off.
    color: "#e05848"
    sprite: powder_heart
    rarity: unique
    resist: {blast: 100%}
    triggers:
      refill:
        when: cleared_room
        if: {check: hero.bombs == 0}
        rule: Clearing a room with no bombs left gives you one.
        do: [{give: {item: bomb}}]
      gather:
        when: placed_bomb
        rule: Lighting a bomb pulls foes within <radius> tiles toward it.
        do: [{pull: {target: self, area: {radius: 4}, affects: foes, distance: 2}}]
      beat:
        when: hit
        cooldown: 2
        rule: Once every <cooldown>, a hit bursts for <amount> damage on its victim and foes around it.
        do: [{damage: {amount: 2 + floor.depth, type: blast, target: other, area: {square: 1}, affects: foes}}]
  nest_egg:
    extends: accessory
    description: You were saving it for something. This may be the thing.
    sprite: nest_egg
    rarity: unique
    stats: {power: 1}
    triggers:
      weight_of_it:
        when: hit
        rule: Your hits deal a point more for every <coins> coins that you hold, up to <most>.
        do: [{run: {routine: weigh_the_purse, with: {coins: 10, most: 2 + floor.depth // 2}}}]
      spill:
        when: was_hurt
        rule: Being hurt costs you <count> coins.
        do: [{take: {item: coin, count: 2}}]
      interest:
        when: cleared_room
        rule: Each room that you clear pays <count> coins.
        do: [{give: {item: coin, count: 2}}]
  elsewhere:
    extends: accessory
    description: A pair of boots that were never quite in the room.
    color: "#c79af0"
    sprite: boots
    rarity: unique
    stats: {dodge: 1}
    triggers:
      slip:
        when: dodged
        rule: A foe that you dodge through is Stunned for <seconds>.
        do: [{status: {apply: stunned, target: other, lasts: {seconds: 0.25}}}]
      wrong_foot:
        when: moved
        if: {check: room.marks > 0}
        cooldown: 1.5
        rule: A step stuns foes winding up within <radius> tiles and deals them <amount> (every <cooldown>).
        do:
          - each:
              area: {radius: 2}
              affects: foes
              do:
                - group:
                    if: {check: other.winding_up}
                    do: [{status: {apply: stunned, target: other}}, {damage: {amount: 1 + floor.depth, target: other}}]

attacks:
  undertow_lash:
    area: {cross: 3}
    on_hit: [{pull: {distance: 2}}]
    rule: Reaches <cross> tiles in all four directions, and pulls foes <distance> tiles in.

routines:
  weigh_the_purse:
    takes: {coins: 10, most: 2}
    do: [{damage: {amount: "min(arg.most, hero.coins // arg.coins)", target: other}}]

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
