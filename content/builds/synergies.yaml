synergies:
  synergy: {abstract: true, glyph: "∞", sprite: boon}
  brushfire:
    extends: synergy
    description: It was never going to stay with one of them.
    color: "#ff8a3c"
    needs: [friction, making_room]
    triggers:
      leap:
        when: pushed
        rule: Foes around whatever you push are set Burning too.
        do: [{status: {apply: burning, target: other, area: {ring: 1}, affects: foes}}]
  the_dance:
    extends: synergy
    name: The Dance
    description: You knew the steps. You had only been waiting to be asked.
    color: "#8fb8ff"
    needs: [afterimage, quick_study]
    triggers:
      flourish:
        when: dodged
        rule: A dodge leaves you Poised.
        do: [{status: {apply: poised}}]
  marsh_light:
    extends: synergy
    description: Bad air, and a spark.
    color: "#c8e060"
    needs: [contagion, cinder_step]
    triggers:
      ignite:
        when: killed
        if: {other: {has_status: poisoned}}
        rule: A Poisoned foe that you kill bursts, for <amount> fire damage to foes within <radius> tiles.
        do: [{damage: {amount: 4, type: fire, target: other, area: {radius: 2}, affects: foes}}]
  ambush:
    extends: synergy
    description: For once, you are the thing in the doorway.
    color: "#fff0a8"
    needs: [first_light, first_impression]
    triggers:
      pounce:
        when: hit
        if: {other: {has_status: stunned}}
        rule: Your hits deal <amount> more to a Stunned foe.
        do: [{damage: {amount: 3, target: other}}]
  composure:
    extends: synergy
    description: In, and out. The next room can wait that long.
    color: "#7fd6a0"
    needs: [second_wind, deep_breath]
    triggers:
      settle:
        when: cleared_room
        rule: Clearing a room leaves you Veiled.
        do: [{status: {apply: veiled}}]
  landslide:
    extends: synergy
    description: One stone, and then the hill.
    color: "#d0a070"
    needs: [heavy_hand, momentum]
    triggers:
      give_way:
        when: killed
        rule: A kill pushes back the foes within <radius> tiles of you.
        do: [{push: {target: self, area: {radius: 2}, affects: foes}}]
  thin_ice:
    extends: synergy
    description: Keep time on it for long enough, and it goes.
    color: "#a8e4f0"
    needs: [cold_shoulder, rhythm]
    triggers:
      shatter:
        when: hit
        if: {other: {has_status: chilled}}
        rule: A hit on a Chilled foe deals <amount> more, and ends the chill.
        do: [{damage: {amount: 3, target: other}}, {cure: {status: chilled, target: other}}]
  forge_work:
    extends: synergy
    description: Strike while it is hot.
    color: "#f0a050"
    needs: [hammer, friction]
    hidden: true
    triggers:
      temper:
        when: pushed
        rule: Whatever you push is Cracked for <seconds>.
        do: [{status: {apply: cracked, target: other}}]
  stoked:
    extends: synergy
    description: Each one that falls is more to burn.
    color: "#f0603c"
    needs: [fire, momentum]
    hidden: true
    triggers:
      flare:
        when: killed
        rule: Your kills leave embers around them for <seconds>.
        do: [{change_tiles: {to: friendly_embers, target: other, area: {square: 1}, seconds: 1.5}}]

  # These join what is worn. Most pair plain pieces, or the affixes of common essences, so that they are met.
  discovery: {abstract: true, extends: synergy, hidden: true}
  sworn_blade:
    extends: discovery
    description: You remember now what the promise was.
    color: "#f2c94c"
    needs: [sword, ring]
    triggers:
      keep_faith:
        when: killed
        cooldown: 1.5
        rule: Once every <cooldown>, a kill deals your power to the foes around you.
        do: [{damage: {amount: self.power, area: {ring: 1}, affects: foes}}]
  hold_the_line:
    extends: discovery
    name: Hold the Line
    description: This far, you said, and for once you meant it.
    color: "#b0b8c8"
    needs: [spear, tunic]
    triggers:
      keep_off:
        when: hit
        if: {check: other.distance >= 2}
        rule: A foe that you hit from beyond arm's reach takes <amount> more, and is Pinned for <seconds>.
        do:
          - damage: {amount: 1 + floor.depth // 3, target: other}
          - status: {apply: pinned, target: other, lasts: {seconds: 0.5}}
  cloak_and_dagger:
    extends: discovery
    name: Cloak and Dagger
    description: They never thought that it would be you.
    color: "#6c88a8"
    needs: [dagger, cloak]
    triggers:
      unseen:
        when: hit
        if: {not: {other: {has_status: wise_to_it}}}
        rule: Your first hit on each foe deals your power again.
        do: [{damage: {amount: self.power, target: other}}, {status: {apply: wise_to_it, target: other}}]
  lucky_shot:
    extends: discovery
    description: You were not even aiming at that one.
    color: "#7fd6a0"
    needs: [bow, charm]
    triggers:
      glance:
        when: hit
        rule: Your hits glance on to foes within <far.ring> tiles of the victim, for <amount> damage.
        do:
          - damage: {id: near, amount: 1 + floor.depth // 2, target: other, area: {ring: 1}, affects: foes}
          - damage: {id: far, amount: 1 + floor.depth // 2, target: other, area: {ring: 2}, affects: foes}
  follow_through:
    extends: discovery
    name: Follow-through
    description: It starts in the feet. Somebody told you that once.
    color: "#d0a070"
    needs: [hammer, boots]
    triggers:
      bowl_over:
        when: pushed
        rule: Where a foe that you push stops, those around it take <amount> damage.
        do: [{damage: {amount: 1 + floor.depth, target: other, area: {ring: 1}, affects: foes}}]
  warding_circle:
    extends: discovery
    description: You draw it without looking, as you did on the bedroom floor.
    color: "#58b8c8"
    needs: [staff, amulet]
    triggers:
      ward:
        when: attacked
        cooldown: 3
        rule: Once every <cooldown>, your attack leaves the foes around you Stunned for <seconds>.
        do: [{status: {apply: stunned, area: {ring: 1}, affects: foes}}]
  millstone:
    extends: discovery
    description: Once the weight is turning, it is harder to stop.
    color: "#98a8d0"
    needs: [axe, mail]
    triggers:
      grind:
        when: attacked
        rule: Each swing drags in foes within <radius> tiles, and leaves them Cracked.
        do:
          - status: {apply: cracked, area: {radius: 3}, affects: foes}
          - pull: {target: self, area: {radius: 3}, affects: foes}
  thaw:
    extends: discovery
    description: Everything that you froze is still in there, and now it is scalding.
    color: "#e0f0ff"
    needs: [fire, frost]
    triggers:
      scald:
        when: hit
        cooldown: 1.5
        rule: Once every <cooldown>, a hit bursts into steam, for <amount> damage on and around its victim.
        do: [{damage: {amount: 1 + floor.depth, target: other, area: {square: 1}, affects: foes}}]
  fumes:
    extends: discovery
    description: You only meant to burn the letters.
    color: "#c8e060"
    needs: [fire, poison]
    triggers:
      smoke:
        when: killed
        rule: Foes within <radius> tiles of your kills are Poisoned and set Burning.
        do:
          - status: {id: poison, apply: poisoned, target: other, area: {radius: 2}, affects: foes}
          - status: {id: fire, apply: burning, target: other, area: {radius: 2}, affects: foes}
  running_fire:
    extends: discovery
    description: If you are quick enough, it is always behind you.
    color: "#ffb020"
    needs: [fire, speed]
    triggers:
      trail:
        when: moved
        if: {check: room.enemies > 0}
        cooldown: 1
        rule: In a fight, your steps scatter embers around you, once every <cooldown>.
        do: [{change_tiles: {to: friendly_embers, area: {radius: 1}, seconds: 1}}]

  # A tool with gear.
  harpoon:
    extends: discovery
    description: You bring them to the point.
    color: "#b0b8c8"
    needs: [long_hook, spear]
    triggers:
      impale:
        when: pushed
        if: {using: {ability: long_hook}}
        rule: Foes that your Long Hook drags take half your power.
        do: [{damage: {amount: self.power // 2, target: other}}]
  changeling:
    extends: discovery
    description: You leave them your coat, and everything that was coming to it.
    color: "#c79af0"
    needs: [your_place, cloak]
    triggers:
      leave_the_coat:
        when: used_ability
        if: {using: {ability: your_place}}
        rule: Your Place leaves the other Cracked for <cracked.seconds>, and you Poised.
        do:
          - status: {id: cracked, apply: cracked, target: other, lasts: {seconds: 2}}
          - status: {id: poised, apply: poised}
  heavy_landing:
    extends: discovery
    description: They hear you on every floor below.
    color: "#f2c94c"
    needs: [grand_entrance, boots]
    triggers:
      quake:
        when: used_ability
        if: {using: {ability: grand_entrance}}
        rule: Your Grand Entrance also deals <amount> damage to foes within <radius> tiles.
        do: [{damage: {amount: 1 + floor.depth, area: {radius: 3}, affects: foes}}]

statuses:
  wise_to_it:
    description: It knows what is under the cloak.
    glyph: "·"
    color: "#6c88a8"
    lasts: floor
