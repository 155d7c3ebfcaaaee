synergies:
  surround_sound:
    description: There is no longer a good seat.
    needs: [parting_shot, two_asides]
    glyph: "☼"
    color: "#60f0d0"
    shot_look: {color: "#60f0d0"}
    triggers:
      corners:
        when: attacked
        cooldown: 0.6
        rule: As you fire, you fire at all four corners too, once in <cooldown>.
        do: [{shoot: {count: 4, spread: 90, range: 8}}]
  ellipsis:
    description: Three full stops, close together, and still going.
    needs: [full_stop, triple_shot]
    glyph: "…"
    color: "#f4f1ea"
    shots: {spread: -7, pierce: 2, range: 4}
    shot_look: {color: "#f4f1ea", glyph: "●", sprite: shot_ball}
  word_of_mouth:
    name: Word of Mouth
    description: It goes out in every direction, and finds who it is about.
    needs: [small_talk, homing_shots]
    glyph: "§"
    color: "#b0ff90"
    shots: {count: 2, spread: 20, home: 300}
    shot_look: {color: "#b0ff90", glyph: "~", sprite: shot_worm}
  echo_chamber:
    description: Nothing that you say in here ever quite stops.
    needs: [rubber_ball, piercing_tears]
    hidden: true
    glyph: "◎"
    color: "#c0a0ff"
    shots: {bounce: 4, range: 24}
    shot_look: {color: "#c0a0ff", glyph: "◎", sprite: shot_hoop, size: 1.4}
  lighthouse:
    description: It is meant as a warning.
    needs: [brimstone, spyglass]
    hidden: true
    glyph: "Ξ"
    color: "#fff8d0"
    shot_look: {color: "#fff8d0", size: 1.4}
    triggers:
      sweep:
        when: {every: 0.25}
        if: {check: room.enemies > 0}
        rule: In a fight, a beam sweeps round you by itself.
        do: [{shoot: {turn: run.seconds * 90, range: 6}}]
  mixed_feelings:
    description: Blow hot and cold for long enough, and there is steam.
    needs: [candle_stub, frosty_welcome]
    hidden: true
    glyph: "≈"
    color: "#e0f0f0"
    shot_look: {color: "#e0f0f0", glyph: "○", sprite: shot_cloud, size: 1.3}
    triggers:
      steam:
        when: hit
        if: {other: {has_status: arcade_smouldering}}
        cooldown: 1.5
        rule: A hit on a Smouldering foe lets off <count> slow puffs of steam, once in <cooldown>.
        do: [{shoot: {target: other, count: 6, spread: 60, speed: 4, pierce: 3, range: 4, damage: 0.5}}]
  standing_ovation:
    description: Each one that goes brings the house down a little.
    needs: [party_cracker, exclamation_mark]
    hidden: true
    glyph: "☼"
    color: "#ffe070"
    shot_look: {color: "#80ffff", glyph: "☼", sprite: shot_star}
    triggers:
      rockets:
        when: killed
        rule: Each foe that you kill sends up <count> beams.
        do: [{shoot: {target: other, count: 10, spread: 36, beam: true, range: 6}}]
