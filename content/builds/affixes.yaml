affixes:
  power: {name: Keen, slots: [weapon, accessory], stats: {power: 1}}
  defense: {name: Warding, slots: [armor], stats: {defense: 1}}
  speed: {name: Swift, stats: {speed: 1.5}}
  aberrant:
    name: Aberrant
    random_trait: [fire, fast, fire_resistant, venomous, frost, brutish, wrathful]

  fire:
    name: Smouldering
    slots: [weapon]
    triggers:
      kindle: {when: hit, do: [{status: {apply: burning, target: other}}]}
  poison:
    name: Venomous
    slots: [weapon]
    triggers:
      envenom: {when: hit, do: [{status: {apply: poisoned, target: other}}]}
  frost:
    name: Rimed
    slots: [weapon]
    triggers:
      chill: {when: hit, do: [{status: {apply: chilled, target: other}}]}
  storm:
    name: Crackling
    slots: [weapon]
    triggers:
      arc:
        when: hit
        cooldown: 0.25
        do: [{damage: {amount: 2, type: lightning, target: other, area: {ring: 1}, affects: foes}}]
  slime_forged: {name: Slime-forged, slots: [weapon], slays: {slime: 2}}
  hallowed:
    name: Hallowed
    slots: [weapon]
    slays: {skeleton: 2}
    triggers:
      lay_to_rest: {when: killed, if: {other: {has_tag: skeleton}}, do: [{status: {apply: poised}}]}
  sundering:
    name: Sundering
    slots: [weapon]
    slays: {armoured: 1}
    triggers:
      crack: {when: hit, do: [{status: {apply: cracked, target: other}}]}
  forceful:
    name: Forceful
    slots: [weapon]
    triggers:
      shove: {when: hit, cooldown: 0.75, do: [push]}
  merciful:
    name: Merciful
    slots: [weapon]
    triggers:
      finish: {when: hit, if: {check: other.hp <= 2}, do: [{kill: {target: other}}]}
  reaching:
    name: Reaching
    slots: [weapon]
    triggers:
      gust: {when: attacked, cooldown: 0.75, do: [{shoot: {range: 5, damage: 2}}]}
  dread:
    name: Dreadful
    slots: [weapon, accessory]
    triggers:
      last_word: {when: killed, do: [{damage: {amount: 3, target: other, area: {cross: 2}, affects: foes}}]}
  thirsting:
    name: Thirsting
    slots: [weapon, accessory]
    triggers:
      drink:
        when: killed
        if: {check: counter.sips_in_this_room < 2}
        do: [{heal: {amount: 1}}, {count: {counter: sips_in_this_room}}]
  patient:
    name: Patient
    slots: [weapon, accessory]
    triggers:
      gather: {when: waited, do: [{status: {apply: poised}}]}

  fire_resistance: {name: Ashen, slots: [armor, accessory], resist: {fire: 50%}, immune: [burning]}
  poison_immunity: {name: Clean, slots: [armor, accessory], resist: {poison: 100%}, immune: [poisoned]}
  barbed:
    name: Barbed
    slots: [armor]
    triggers:
      prick: {when: was_hurt, do: [{damage: {amount: 3, target: other}}]}
  defiant:
    name: Defiant
    slots: [armor]
    triggers:
      answer: {when: was_hurt, do: [{status: {apply: poised}}]}
  elusive:
    name: Elusive
    slots: [armor, accessory]
    stats: {speed: 0.5}
    triggers:
      flinch: {when: was_hurt, do: [recharge_dodge]}
  veiling:
    name: Veiling
    slots: [armor]
    triggers:
      veil: {when: entered_room, do: [{status: {apply: veiled}}]}
  sapper: {name: "Sapper's", slots: [armor, accessory], resist: {blast: 100%}}
  reaping:
    name: Reaping
    slots: [accessory]
    triggers:
      onward: {when: killed, do: [recharge_dodge]}
  gilded:
    name: Gilded
    slots: [armor, accessory]
    triggers:
      glean: {when: cleared_room, do: [{give: {item: coin, count: 2}}]}

counters:
  sips_in_this_room: {scope: room}
