boons:
  boon: {abstract: true, glyph: "✦", sprite: boon}
  second_wind:
    extends: boon
    description: There was a little more. There usually is.
    color: "#ff8a9a"
    triggers:
      rest:
        when: cleared_room
        if: {check: hero.hp < hero.max_hp / 2}
        rule: Clearing a room while below half health heals <amount>.
        do: [{heal: {amount: 2}}]
      rally:
        when: {health_below: 50%}
        rule: Falling below <health_below> health makes your dodge and abilities ready.
        do: [recharge]
  deep_breath:
    extends: boon
    description: You had been holding it since the stairs.
    color: "#7fd6a0"
    stats: {max_hp: 5}
    triggers:
      deeper:
        when: cleared_floor
        rule: Each floor that you clear adds <by> to your greatest health.
        do: [{change_stat: {stat: max_hp, by: 2}}]
  afterimage:
    extends: boon
    description: Part of you arrives late, and angry.
    color: "#8fb8ff"
    triggers:
      cut:
        when: dodged
        rule: A dodge deals your power to the foes beside where you land.
        do: [{damage: {amount: self.power, area: adjacent, affects: foes}}]
      linger:
        when: hit
        if: {check: other.hp > 0}
        cooldown: 2.5
        rule: Once every <cooldown>, a hit lands again on the same tile <delay> later.
        do: [{damage: {amount: self.power, target: other, area: {radius: 0}, affects: foes, delay: 0.25}}]
  heavy_hand:
    extends: boon
    description: You have stopped letting them finish.
    color: "#d0a070"
    triggers:
      shove:
        when: hit
        if: {check: other.winding_up}
        rule: Your hits push back a foe that is winding up.
        do: [push]
  friction:
    extends: boon
    description: Nothing leaves you without some heat.
    color: "#ff8a3c"
    triggers:
      spark:
        when: pushed
        rule: Whatever you push or pull is set Burning for <seconds>.
        do: [{status: {apply: burning, target: other}}]
      rub:
        when: hit
        if: {check: other.hp > 0}
        cooldown: 3
        rule: Once every <cooldown>, a hit pushes its victim back.
        do: [push]
  making_room:
    extends: boon
    description: You are allowed to take up space.
    color: "#e0c070"
    triggers:
      barge:
        when: dodged
        rule: A dodge pushes the foes beside where you land <distance> tiles.
        do: [{push: {target: self, area: adjacent, affects: foes, distance: 2}}]
      elbow:
        when: attacked
        cooldown: 2.5
        rule: Once every <cooldown>, your attack deals <amount> to foes around you, and pushes them.
        do:
          - damage: {amount: 1 + floor.depth // 2, area: {ring: 1}, affects: foes}
          - push: {target: self, area: {ring: 1}, affects: foes}
  quick_study:
    extends: boon
    description: You only need to be shown once.
    color: "#a8e4f0"
    triggers:
      learn:
        when: hit
        if: {check: other.recovering}
        rule: Hitting a foe as it recovers recharges your dodge.
        do: [recharge_dodge]
      apply_it:
        when: hit
        if: {check: other.recovering}
        rule: Your hits deal <amount> more to a foe that is recovering.
        do: [{damage: {amount: 1 + floor.depth // 3, target: other}}]
  momentum:
    extends: boon
    description: The first was the hard one.
    color: "#f28076"
    triggers:
      carry_on:
        when: killed
        rule: Each kill leaves you Poised.
        do: [{status: {apply: poised}}]
  cinder_step:
    extends: boon
    description: You have burned bridges for less.
    color: "#f0c050"
    triggers:
      scatter:
        when: dodged
        rule: A dodge scatters embers where you land, for <seconds>. They burn only others.
        do: [{change_tiles: {to: friendly_embers, area: {radius: 1}, seconds: 1}}]
      stamp:
        when: hit
        cooldown: 2
        rule: Once every <cooldown>, a hit scatters embers around its victim.
        do: [{change_tiles: {to: friendly_embers, target: other, area: {radius: 1}, seconds: 1}}]
  contagion:
    extends: boon
    description: Bad news was always quick to get about.
    color: "#9be05a"
    triggers:
      spread:
        when: killed
        rule: Foes within <radius> tiles of your kills are Poisoned for <seconds>.
        do: [{status: {apply: poisoned, target: other, area: {radius: 2}, affects: foes}}]
  first_light:
    extends: boon
    description: They are not used to being looked at.
    color: "#fff0a8"
    triggers:
      dazzle:
        when: entered_room
        rule: As you enter a room, its foes are Stunned for <seconds>.
        do: [{status: {apply: stunned, area: whole_room, affects: foes, lasts: {seconds: 1}}}]
  first_impression:
    extends: boon
    description: You only get the one.
    color: "#f4f1ea"
    triggers:
      open:
        when: hit
        if: {not: {other: {has_status: acquainted}}}
        rule: Your first hit on each foe deals <amount> more.
        do: [{damage: {amount: 2, target: other}}, {status: {apply: acquainted, target: other}}]
  rhythm:
    extends: boon
    description: A song from the kitchen. You still keep its time.
    color: "#c79af0"
    triggers:
      downbeat:
        when: hit
        cooldown: 2
        rule: Once every <cooldown>, a hit deals <amount> more to its victim and the foes beside it.
        do: [{damage: {amount: 2, target: other, area: {radius: 1}, affects: foes}}]
  cold_shoulder:
    extends: boon
    description: You learned it from someone who was very good.
    color: "#78b8e0"
    triggers:
      snub:
        when: dodged
        rule: A dodge leaves foes within <radius> tiles Chilled for <seconds>.
        do: [{status: {apply: chilled, area: {radius: 3}, affects: foes, lasts: {seconds: 1.5}}}]
      look_away:
        when: killed
        rule: A kill leaves foes within <radius> tiles Chilled, and deals them <amount> damage.
        do:
          - status: {apply: chilled, area: {radius: 3}, affects: foes, lasts: {seconds: 1.5}}
          - damage: {amount: 1 + floor.depth // 3, area: {radius: 3}, affects: foes}
  cornered:
    extends: boon
    description: So this is what you were keeping back.
    color: "#e04848"
    triggers:
      turn:
        when: was_hurt
        if: {check: hero.hp < hero.max_hp / 2}
        rule: Being hurt below half health makes you Furious for <seconds>.
        do: [{status: {apply: furious}}]
      outnumbered:
        when: hit
        rule: While <foes> or more foes stand, your hits deal <extra> more.
        do: [{run: {routine: against_the_odds, with: {foes: 3, extra: 1 + floor.depth // 2}}}]
  stand_firm:
    extends: boon
    description: Not every blow has to be avoided.
    color: "#b0b8c8"
    triggers:
      brace:
        when: waited
        cooldown: 1
        rule: Waiting leaves you Braced, once every <cooldown>.
        do: [{status: {apply: braced}}]
      plant:
        when: attacked
        cooldown: 0.75
        rule: Attacking leaves you Braced, once every <cooldown>.
        do: [{status: {apply: braced}}]
      commit:
        when: used_ability
        if: {item_is: {tag: belt}}
        rule: Using an item from your belt leaves you Braced for <seconds>.
        do: [{status: {apply: braced, lasts: {seconds: 1}}}]
  short_fuse:
    extends: boon
    description: They can see it coming, and that is all they can do.
    color: "#ffb347"
    triggers:
      dread:
        when: placed_bomb
        rule: Lighting a bomb leaves foes within <radius> tiles Pinned for <seconds>.
        do: [{status: {apply: pinned, area: {radius: 2}, affects: foes, lasts: {seconds: 1.5}}}]
      supply:
        when: cleared_floor
        rule: You gain <count> bombs for each floor that you clear.
        do: [{give: {item: bomb, count: 2}}]
      go_off:
        when: killed
        cooldown: 3
        rule: Once every <cooldown>, your kill bursts for <amount> damage to foes within <radius> tiles.
        do: [{damage: {amount: 1 + floor.depth, type: blast, target: other, area: {radius: 2}, affects: foes}}]
  haggler:
    extends: boon
    description: You know what things have cost you.
    color: "#f2c94c"
    triggers:
      change:
        when: bought
        rule: You get <count> coins back from each purchase.
        do: [{give: {item: coin, count: 4}}]
      knock_down:
        when: entered_room
        rule: As you enter a room, each of its foes takes <amount> damage.
        do: [{damage: {amount: 1 + floor.depth // 3, area: whole_room, affects: foes}}]
  curiosity:
    extends: boon
    description: You were the child who knocked on walls.
    color: "#e8d8a0"
    reveals_secrets: true
    triggers:
      delight:
        when: found_secret
        rule: Each secret door that you open gives you a bomb.
        do: [{give: {item: bomb}}]
      rummage:
        when: entered_room
        if: {check: room.enemies == 0}
        rule: You find a coin in each new room that has no foes.
        do: [{give: {item: coin}}]
      pry:
        when: entered_room
        rule: As you enter a room, its foes are Cracked for <seconds>.
        do: [{status: {apply: cracked, area: whole_room, affects: foes, lasts: {seconds: 3}}}]

routines:
  against_the_odds:
    takes: {foes: 3, extra: 1}
    do: [{damage: {amount: arg.extra, target: other, if: {check: room.enemies >= arg.foes}}}]

statuses:
  acquainted:
    description: It has had its first impression of you.
    glyph: "·"
    color: "#8a8a9a"
    lasts: floor
