# Power and defense count for much, so what adds them has the lowest tiers.
x-tiers:
  - &scarce {shallow: {roll: 1}, deep: {depth: 5, roll: 1-2}}
  - &slight {shallow: {roll: 1}, middle: {depth: 3, roll: 1-2}, deep: {depth: 5, roll: 2}}
  - &low {shallow: {roll: 1}, middle: {depth: 3, roll: 1-2}, deep: {depth: 5, roll: 2-3}}
  - &modest {shallow: {roll: 1-2}, middle: {depth: 3, roll: 2-3}, deep: {depth: 5, roll: 3-4}}
  - &large {shallow: {roll: 2-3}, middle: {depth: 3, roll: 3-5}, deep: {depth: 5, roll: 4-6}}

affixes:
  power: {name: Keen, slots: [weapon, accessory], tiers: *scarce, stats: {power: 1}}
  defense: {name: Warding, slots: [armor], tiers: *scarce, stats: {defense: 1}}
  speed:
    name: Swift
    tiers: *slight
    stats: {speed: 1.5}
    triggers:
      again: {when: hit, cooldown: 3, rule: "Once every <cooldown>, you strike twice.", do: [strike]}
  aberrant:
    name: Aberrant
    random_trait: [fire, fast, fire_resistant, venomous, frost, brutish, wrathful]

  fire:
    name: Smouldering
    slots: [weapon]
    tiers: *modest
    triggers:
      kindle:
        when: hit
        rule: Your hits set foes Burning for <seconds>.
        do: [{status: {apply: burning, target: other}}]
      scorch:
        when: killed
        if: {other: {has_status: burning}}
        rule: A foe that you kill as it burns deals <amount> fire damage to those beside it.
        do: [{damage: {amount: affix.roll, type: fire, target: other, area: adjacent, affects: foes}}]
  poison:
    name: Venomous
    slots: [weapon]
    tiers: *low
    triggers:
      aggravate:
        when: hit
        if: {other: {has_status: poisoned}}
        cooldown: 1
        rule: A hit on a Poisoned foe deals <amount> more, once every <cooldown>.
        do: [{damage: {amount: affix.roll, type: poison, target: other}}]
      envenom:
        when: hit
        rule: Your hits leave foes Poisoned for <seconds>.
        do: [{status: {apply: poisoned, target: other}}]
  frost:
    name: Rimed
    slots: [weapon]
    tiers: *slight
    triggers:
      chill:
        when: hit
        rule: Your hits leave foes Chilled for <seconds>.
        do: [{status: {apply: chilled, target: other}}]
      numb:
        when: hit
        if: {not: {other: {has_status: numbed}}}
        rule: A foe that you hit loses <stacks> power for <seconds>.
        do: [{status: {apply: numbed, stacks: affix.roll, target: other}}]
  storm:
    name: Crackling
    slots: [weapon]
    tiers: *modest
    roll: 2
    triggers:
      arc:
        when: hit
        cooldown: 0.25
        rule: Your hit arcs to the foes around its victim, for <amount> lightning damage.
        do: [{damage: {amount: affix.roll, type: lightning, target: other, area: {ring: 1}, affects: foes}}]
  slime_forged:
    name: Slime-forged
    slots: [weapon]
    tiers: *slight
    slays: {slime: 2}
    triggers:
      gum:
        when: hit
        if:
          all:
            - check: other.winding_up and other.hp > 0
            - &lesser {not: {other: {any: [{has_tag: boss}, {has_tag: champion}]}}}
        cooldown: 2.5
        rule: A lesser foe that you hit as it winds up is Stunned for <seconds>, once every <cooldown>.
        do: [{status: {apply: stunned, target: other}}]
  hallowed:
    name: Hallowed
    slots: [weapon]
    tiers: *slight
    slays: {skeleton: 2, spirit: 2}
    triggers:
      lay_to_rest:
        when: killed
        if: {other: {any: [{has_tag: skeleton}, {has_tag: spirit}]}}
        rule: Killing a skeleton or a spirit leaves you Poised.
        do: [{status: {apply: poised}}]
  sundering:
    name: Sundering
    slots: [weapon]
    tiers: *low
    slays: {armoured: 1}
    triggers:
      crack:
        when: hit
        rule: Your hits leave foes Cracked for <seconds>.
        do: [{status: {apply: cracked, target: other}}]
  forceful:
    name: Forceful
    slots: [weapon]
    tiers: *low
    triggers:
      shove:
        when: hit
        cooldown: 0.75
        rule: Once every <cooldown>, a hit pushes its victim back and deals <amount> more.
        do: [push, {damage: {amount: affix.roll, target: other}}]
  merciful:
    name: Merciful
    slots: [weapon]
    tiers: *large
    roll: 4
    triggers:
      finish:
        when: hit
        rule: A foe that your hit leaves with <health> health or less dies.
        do: [{run: {routine: finish_off, with: {health: affix.roll}}}]
  reaching:
    name: Reaching
    slots: [weapon]
    tiers: *modest
    roll: 2
    triggers:
      gust:
        when: attacked
        cooldown: 0.75
        rule: Once every <cooldown>, your attack also sends a gust <range> tiles, for <damage> damage.
        do: [{shoot: {range: 5, damage: affix.roll}}]
  dread:
    name: Dreadful
    slots: [weapon, accessory]
    tiers: *large
    roll: 3
    triggers:
      last_word:
        when: killed
        rule: Your kills deal <amount> damage to foes in line with them, up to <cross> tiles away.
        do: [{damage: {amount: affix.roll, target: other, area: {cross: 2}, affects: foes}}]
  thirsting:
    name: Thirsting
    slots: [weapon, accessory]
    tiers: {shallow: {roll: 16-20}, middle: {depth: 3, roll: 20-24}, deep: {depth: 5, roll: 24-28}}
    roll: 22
    triggers:
      drink:
        when: killed
        rule: While you have under <below> health, a kill heals <amount>, up to <sips> times a room.
        do: [{run: {routine: sip, with: {below: affix.roll, sips: 2}}}]
  patient:
    name: Patient
    slots: [weapon, accessory]
    tiers: {shallow: {roll: 2}, middle: {depth: 3, roll: 2-3}, deep: {depth: 5, roll: 3-4}}
    roll: 2
    triggers:
      bide:
        when: moved
        if: {check: room.enemies > 0}
        rule: Each step in a fight adds <power> power to your next attack, up to <most>.
        do: [{run: {routine: bide, with: {most: affix.roll}}}]
      gather: {when: waited, rule: Waiting a turn leaves you Poised., do: [{status: {apply: poised}}]}

  fire_resistance:
    name: Ashen
    slots: [armor, accessory]
    tiers: *large
    stats: {max_hp: 1}
    resist: {fire: 50%}
    immune: [burning]
  poison_immunity:
    name: Clean
    slots: [armor, accessory]
    tiers: *large
    stats: {max_hp: 1}
    resist: {poison: 100%}
    immune: [poisoned]
  barbed:
    name: Barbed
    slots: [armor]
    tiers: {shallow: {roll: 2-4}, middle: {depth: 3, roll: 4-6}, deep: {depth: 5, roll: 6-9}}
    roll: 3
    triggers:
      prick:
        when: was_hurt
        rule: Whoever hurts you takes <amount> damage.
        do: [{damage: {amount: affix.roll, target: other}}]
  defiant:
    name: Defiant
    slots: [armor]
    tiers: *modest
    roll: 2
    triggers:
      face_it:
        when: hit
        if: {check: other.winding_up}
        rule: Your hits deal <amount> more to a foe that is winding up.
        do: [{damage: {amount: affix.roll, target: other}}]
      answer: {when: was_hurt, rule: Being hurt leaves you Poised., do: [{status: {apply: poised}}]}
  elusive:
    name: Elusive
    slots: [armor, accessory]
    tiers: *modest
    roll: 2
    stats: {speed: 0.5}
    triggers:
      sidestep:
        when: moved
        if: {check: room.marks > 0}
        cooldown: 0.5
        rule: Step while foes within <radius> tiles wind up, and they take <amount> (every <cooldown>).
        do:
          - each:
              area: {radius: 2}
              affects: foes
              do: [{damage: {amount: affix.roll, target: other, if: {check: other.winding_up}}}]
      flinch: {when: was_hurt, rule: Being hurt recharges your dodge., do: [recharge_dodge]}
  veiling:
    name: Veiling
    slots: [armor]
    triggers:
      veil: {when: entered_room, rule: You enter each new room Veiled., do: [{status: {apply: veiled}}]}
  searing:
    name: Searing
    slots: [armor]
    tiers: *modest
    roll: 2
    triggers:
      glow:
        when: {every: 1}
        rule: Every <every>, the foes around you take <amount> fire damage.
        do: [{damage: {amount: affix.roll, type: fire, area: {ring: 1}, affects: foes}}]
  wintry:
    name: Wintry
    slots: [armor]
    tiers: *slight
    triggers:
      draught:
        when: {every: 1.5}
        rule: Every <every>, foes within <radius> tiles are Chilled and lose <numbed.stacks> power for <seconds>.
        do:
          - status: {id: chilled, apply: chilled, area: {radius: 2}, affects: foes}
          - status: {id: numbed, apply: numbed, stacks: affix.roll, area: {radius: 2}, affects: foes}
  charged:
    name: Charged
    slots: [armor, accessory]
    tiers: *large
    roll: 2
    triggers:
      discharge:
        when: {every: 2}
        rule: Every <every>, the nearest foe within <radius> tiles takes <amount> lightning damage.
        do:
          - each:
              area: {radius: 4}
              affects: foes
              most: 1
              do: [{damage: {amount: affix.roll, type: lightning, target: other}}]
  sapper:
    name: "Sapper's"
    slots: [armor, accessory]
    tiers: *large
    roll: 2
    resist: {blast: 100%}
    triggers:
      sparks:
        when: placed_bomb
        rule: Lighting a bomb deals <amount> damage to foes within <radius> tiles at once.
        do: [{damage: {amount: affix.roll, type: blast, area: {radius: 2}, affects: foes}}]
  reaping:
    name: Reaping
    slots: [accessory]
    tiers: *large
    roll: 3
    triggers:
      reap:
        when: killed
        rule: Each kill deals <amount> damage to the nearest foe within <radius> tiles of you.
        do:
          - each: {area: {radius: 4}, affects: foes, most: 1, do: [{damage: {amount: affix.roll, target: other}}]}
      onward: {when: killed, rule: A kill recharges your dodge., do: [recharge_dodge]}
  gilded:
    name: Gilded
    slots: [armor, accessory]
    tiers: *modest
    roll: 2
    triggers:
      glean:
        when: cleared_room
        rule: Each room that you clear adds <count> to your coins.
        do: [{give: {item: coin, count: affix.roll}}]
      glint:
        when: entered_room
        rule: As you enter a room, the nearest foe is Stunned for <seconds>, if it is a lesser one.
        do:
          - each:
              area: whole_room
              affects: foes
              most: 1
              do: [{status: {apply: stunned, target: other, lasts: {seconds: 2}, if: *lesser}}]

# A threshold is an argument, so that a rule can show it.
routines:
  finish_off:
    takes: {health: 2}
    do: [{kill: {target: other, if: {check: other.hp <= arg.health}}}]
  sip:
    takes: {below: 22, sips: 2}
    do:
      - group:
          if: {check: self.hp < arg.below and counter.sips_in_this_room < arg.sips}
          do: [{heal: {amount: 1}}, {count: {counter: sips_in_this_room}}]
  bide:
    takes: {most: 2}
    do: [{status: {apply: biding, if: {check: self.stacks.biding < arg.most}}}]

counters:
  sips_in_this_room: {scope: room}
