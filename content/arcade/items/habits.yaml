# Passives that reward a way of playing.
items:
  soapbox:
    description: It only works while you stay on it.
    glyph: "▄"
    color: "#c89860"
    sprite: soapbox
    if: {not: {has_item: soapbox}}
    triggers:
      mount:
        when: {every: 0.5}
        if: {check: room.enemies > 0}
        rule: Each <every> that you stand still in a fight, you fire faster.
        do: [{status: {apply: arcade_holding_forth}}]
      step_down:
        when: moved
        if: {has_status: arcade_holding_forth}
        rule: A step ends that.
        do: [{cure: {status: arcade_holding_forth}}]
  swear_jar:
    description: You have had a very profitable day.
    glyph: "¢"
    color: "#a8d8c8"
    sprite: swear_jar
    if: {not: {has_item: swear_jar}}
    triggers:
      fine:
        when: was_hurt
        if: {check: room.enemies > 0}
        rule: When a foe hurts you, coins fall out.
        do: [{drop: {table: arcade_small_change}}]
  money_talks:
    description: Half a point of power for each 12 coins that you keep, up to 36.
    glyph: "£"
    color: "#f2c94c"
    sprite: money_talks
    if: {not: {has_item: money_talks}}
    stats: {power: "min(hero.coins // 12, 3) / 2"}
    shot_look: {color: "#f2c94c", glyph: "$", sprite: shot_coin}
  raw_nerve:
    description: At three hearts or fewer, you stop being polite.
    glyph: "¥"
    color: "#f0a0c8"
    sprite: raw_nerve
    if: {not: {has_item: raw_nerve}}
    stats: {power: hero.hp <= 3, speed: hero.hp <= 3}
  encore:
    description: Nobody asked, but you come back on.
    glyph: "↺"
    color: "#f0d060"
    sprite: encore
    if: {not: {has_item: encore}}
    triggers:
      return:
        when: died
        rule: Once, when you die, you get up with <amount> health, and foes are stopped in their tracks.
        do:
          - heal: {amount: 3}
          - status: {apply: stunned, area: whole_room, affects: foes, lasts: {seconds: 1.5}}
          - take: {item: encore}
          - say: {text: You come back on.}
  clean_record:
    description: Half a point of power for each two fights since you were last hurt, up to six.
    glyph: "√"
    color: "#f4f1ea"
    sprite: clean_record
    if: {not: {has_item: clean_record}}
    stats: {power: "min(counter.arcade_clean_fights // 2, 3) / 2"}
    triggers:
      commend:
        when: cleared_room
        rule: ""
        do: [{count: {counter: arcade_clean_fights}}]
      blot:
        when: was_hurt
        rule: A wound wipes the record.
        do: [{count: {counter: arcade_clean_fights, to: 0}}]
  bad_temper:
    description: You have always had one. Now it has a use.
    glyph: "ò"
    color: "#ffb347"
    sprite: bad_temper
    if: {not: {has_item: bad_temper}}
    rule: Comes with <count> bombs.
    do: [{give: {item: bomb, count: 3}}]
    triggers:
      temper:
        when: placed_bomb
        rule: Your bombs also deal eight times your power to foes within <radius> tiles.
        do: [{damage: {amount: 8 * self.power, type: blast, area: {radius: 4}, affects: foes, delay: 1.5}}]
  hairpin:
    description: Half the time, a locked chest lets you keep the key.
    glyph: "∫"
    color: "#d8d8e8"
    sprite: hairpin
    if: {not: {has_item: hairpin}}
    rule: Comes with a key.
    do: [{give: {item: key}}]
    triggers:
      rummage:
        when: entered_floor
        rule: You find a key in your hair on each new floor.
        do: [{give: {item: key}}]
  felt_slippers:
    description: Spikes and live cables never hear you coming.
    glyph: "∪"
    color: "#b8a0d8"
    sprite: felt_slippers
    if: {not: {has_item: felt_slippers}}
    resist: {underfoot: 100%}
    immune: [arcade_snowed_in]
    stats: {speed: 0.5}
  winding_key:
    description: Some things run on being wound up. You are one.
    glyph: "∞"
    color: "#d8b060"
    sprite: winding_key
    if: {not: {has_item: winding_key}}
    triggers:
      wind:
        when: was_hurt
        if: {check: room.enemies > 0}
        rule: When a foe hurts you, your active item gains a charge.
        do: [{recharge: {charges: 1}}]
      overnight:
        when: entered_floor
        rule: It is full on each new floor.
        do: [{recharge: {charges: 9}}]
  packed_lunch:
    description: Somebody thought that you might be a while.
    glyph: "⌂"
    color: "#d8b888"
    sprite: packed_lunch
    if: {not: {has_item: packed_lunch}}
    stats: {max_hp: 1}
    triggers:
      eat:
        when: cleared_room
        if: {check: hero.hp <= 2}
        rule: Clearing a room with two hearts or fewer restores <amount> health.
        do: [{heal: {amount: 0.5}}]
  loyalty_card:
    description: They value your custom, at about a third.
    glyph: "%"
    color: "#7fd6a0"
    sprite: loyalty_card
    if: {not: {has_item: loyalty_card}}
    triggers:
      stamp:
        when: bought
        rule: Whatever you buy, a third of its price comes back in coins.
        do: [{give: {item: coin, count: event.amount // 3}}]
  tumbler:
    description: Hold it to the wall, and hear which ones are hollow.
    glyph: "U"
    color: "#c0e0f0"
    sprite: tumbler
    if: {not: {has_item: tumbler}}
    reveals_secrets: true
    rule: Comes with a bomb.
    do: [{give: {item: bomb}}]

statuses:
  arcade_holding_forth:
    name: Holding Forth
    description: It builds for as long as you stand still.
    glyph: "▄"
    color: "#c89860"
    stacks: 4
    lasts: {seconds: 1}
    stats: {fire_rate: 20%}
    shot_look: {color: "#e8c890"}

counters:
  arcade_clean_fights: {name: Clean Fights, scope: run}
