boons:
  boon: {abstract: true, glyph: "✦", sprite: boon}
  second_wind:
    extends: boon
    description: There was a little more. There usually is.
    color: "#ff8a9a"
    triggers:
      rest: {when: cleared_room, if: {check: hero.hp < hero.max_hp / 2}, do: [{heal: {amount: 2}}]}
  deep_breath:
    extends: boon
    description: You had been holding it since the stairs.
    color: "#7fd6a0"
    stats: {max_hp: 5}
    triggers:
      deeper: {when: cleared_floor, do: [{change_stat: {stat: max_hp, by: 2}}]}
  afterimage:
    extends: boon
    description: Part of you arrives late, and angry.
    color: "#8fb8ff"
    triggers:
      cut: {when: dodged, do: [{damage: {amount: self.power, area: adjacent, affects: foes}}]}
  heavy_hand:
    extends: boon
    description: You have stopped letting them finish.
    color: "#d0a070"
    triggers:
      shove: {when: hit, if: {check: other.winding_up}, do: [push]}
  friction:
    extends: boon
    description: Nothing leaves you without some heat.
    color: "#ff8a3c"
    triggers:
      spark: {when: pushed, do: [{status: {apply: burning, target: other}}]}
  making_room:
    extends: boon
    description: You are allowed to take up space.
    color: "#e0c070"
    triggers:
      barge: {when: dodged, do: [{push: {target: self, area: adjacent, affects: foes, distance: 2}}]}
  quick_study:
    extends: boon
    description: You only need to be shown once.
    color: "#a8e4f0"
    triggers:
      learn: {when: hit, if: {check: other.recovering}, do: [recharge_dodge]}
  momentum:
    extends: boon
    description: The first was the hard one.
    color: "#f28076"
    triggers:
      carry_on: {when: killed, do: [{status: {apply: poised}}]}
  cinder_step:
    extends: boon
    description: You have burned bridges for less.
    color: "#f0c050"
    triggers:
      scatter: {when: dodged, do: [{change_tiles: {to: friendly_embers, area: {radius: 1}, seconds: 1}}]}
  contagion:
    extends: boon
    description: Bad news was always quick to get about.
    color: "#9be05a"
    triggers:
      spread: {when: killed, do: [{status: {apply: poisoned, target: other, area: {radius: 2}, affects: foes}}]}
  first_light:
    extends: boon
    description: They are not used to being looked at.
    color: "#fff0a8"
    triggers:
      dazzle:
        when: entered_room
        do: [{status: {apply: stunned, area: whole_room, affects: foes, lasts: {seconds: 1}}}]
  first_impression:
    extends: boon
    description: You only get the one.
    color: "#f4f1ea"
    triggers:
      open:
        when: hit
        if: {not: {other: {has_status: acquainted}}}
        do: [{damage: {amount: 2, target: other}}, {status: {apply: acquainted, target: other}}]
  rhythm:
    extends: boon
    description: A song from the kitchen. You still keep its time.
    color: "#c79af0"
    triggers:
      downbeat: {when: hit, cooldown: 2, do: [{damage: {amount: 2, target: other, area: {radius: 1}, affects: foes}}]}
  cold_shoulder:
    extends: boon
    description: You learned it from someone who was very good.
    color: "#78b8e0"
    triggers:
      snub: {when: dodged, do: [{status: {apply: chilled, area: {radius: 3}, affects: foes, lasts: {seconds: 1.5}}}]}
  cornered:
    extends: boon
    description: So this is what you were keeping back.
    color: "#e04848"
    triggers:
      turn: {when: was_hurt, if: {check: hero.hp < hero.max_hp / 2}, do: [{status: {apply: furious}}]}
  stand_firm:
    extends: boon
    description: Not every blow has to be avoided.
    color: "#b0b8c8"
    triggers:
      brace: {when: waited, cooldown: 1, do: [{status: {apply: braced}}]}
  short_fuse:
    extends: boon
    description: They can see it coming, and that is all they can do.
    color: "#ffb347"
    triggers:
      dread:
        when: placed_bomb
        do: [{status: {apply: pinned, area: {radius: 2}, affects: foes, lasts: {seconds: 1.5}}}]
      supply: {when: cleared_floor, do: [{give: {item: bomb, count: 2}}]}
  haggler:
    extends: boon
    description: You know what things have cost you.
    color: "#f2c94c"
    triggers:
      change: {when: bought, do: [{give: {item: coin, count: 4}}]}
  curiosity:
    extends: boon
    description: You were the child who knocked on walls.
    color: "#e8d8a0"
    reveals_secrets: true
    triggers:
      delight: {when: found_secret, do: [{give: {item: bomb}}]}
      rummage: {when: entered_room, if: {check: room.enemies == 0}, do: [{give: {item: coin}}]}

statuses:
  acquainted:
    description: It has had its first impression of you.
    glyph: "·"
    color: "#8a8a9a"
    lasts: floor
