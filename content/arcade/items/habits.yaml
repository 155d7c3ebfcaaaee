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
    description: And you had thought that it was only a saying.
    glyph: "£"
    color: "#f2c94c"
    sprite: money_talks
    if: {not: {has_item: money_talks}}
    triggers:
      count_it:
        when: {every: 1}
        if: {check: "hero.stacks.arcade_well_off != min(hero.coins // 12, 3)"}
        rule: Each 12 coins that you keep, up to 36, are worth half a point of power.
        do: [{cure: {status: arcade_well_off}}, {status: {apply: arcade_well_off, stacks: hero.coins // 12}}]
  raw_nerve:
    description: Past a certain point, you stop being polite.
    glyph: "¥"
    color: "#f0a0c8"
    sprite: raw_nerve
    if: {not: {has_item: raw_nerve}}
    triggers:
      flare:
        when: {every: 0.5}
        if: {check: hero.hp <= 3}
        rule: At three hearts or fewer, you hit harder and run faster.
        do: [{status: {apply: arcade_raw}}]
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
    description: Not a mark against you, so far.
    glyph: "√"
    color: "#f4f1ea"
    sprite: clean_record
    if: {not: {has_item: clean_record}}
    triggers:
      commend:
        when: cleared_room
        rule: Each fight that you win adds a quarter of a point of power, up to six on a floor.
        do: [{status: {apply: arcade_spotless}}]
      blot:
        when: was_hurt
        rule: A wound wipes your record.
        do: [{cure: {status: arcade_spotless}}]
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
    description: You have never worn one, but there it is.
    glyph: "∫"
    color: "#d8d8e8"
    sprite: hairpin
    if: {not: {has_item: hairpin}}
    rule: Comes with a key. Half the time, a locked chest lets you keep yours.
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
        rule: Your active item is full on each new floor.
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
  arcade_well_off:
    name: Well Off
    description: People listen.
    glyph: "£"
    color: "#f2c94c"
    stacks: 3
    lasts: floor
    stats: {power: 0.5}
    shot_look: {color: "#f2c94c", glyph: "$", sprite: shot_coin}
  arcade_raw:
    name: Raw
    description: It lasts until you heal.
    glyph: "¥"
    color: "#f0a0c8"
    lasts: {seconds: 1}
    stats: {power: 1, speed: 1}
    shot_look: {glyph: "*", sprite: shot_spark, size: 1.3}
  arcade_spotless:
    name: Spotless
    description: It lasts until you are hurt.
    glyph: "√"
    color: "#f4f1ea"
    stacks: 6
    lasts: floor
    stats: {power: 0.25}
