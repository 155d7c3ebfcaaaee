synergies:
  synergy: {abstract: true, glyph: "∞", sprite: boon}
  brushfire:
    extends: synergy
    description: It was never going to stay with one of them.
    color: "#ff8a3c"
    needs: [friction, making_room]
    triggers:
      leap: {when: pushed, do: [{status: {apply: burning, target: other, area: {ring: 1}, affects: foes}}]}
  the_dance:
    extends: synergy
    name: The Dance
    description: You knew the steps. You had only been waiting to be asked.
    color: "#8fb8ff"
    needs: [afterimage, quick_study]
    triggers:
      flourish: {when: dodged, do: [{status: {apply: poised}}]}
  marsh_light:
    extends: synergy
    description: Bad air, and a spark.
    color: "#c8e060"
    needs: [contagion, cinder_step]
    triggers:
      ignite:
        when: killed
        if: {other: {has_status: poisoned}}
        do: [{damage: {amount: 4, type: fire, target: other, area: {radius: 2}, affects: foes}}]
  ambush:
    extends: synergy
    description: For once, you are the thing in the doorway.
    color: "#fff0a8"
    needs: [first_light, first_impression]
    triggers:
      pounce: {when: hit, if: {other: {has_status: stunned}}, do: [{damage: {amount: 3, target: other}}]}
  composure:
    extends: synergy
    description: In, and out. The next room can wait that long.
    color: "#7fd6a0"
    needs: [second_wind, deep_breath]
    triggers:
      settle: {when: cleared_room, do: [{status: {apply: veiled}}]}
  landslide:
    extends: synergy
    description: One stone, and then the hill.
    color: "#d0a070"
    needs: [heavy_hand, momentum]
    triggers:
      give_way: {when: killed, do: [{push: {target: self, area: {radius: 2}, affects: foes}}]}
  thin_ice:
    extends: synergy
    description: Keep time on it for long enough, and it goes.
    color: "#a8e4f0"
    needs: [cold_shoulder, rhythm]
    triggers:
      shatter:
        when: hit
        if: {other: {has_status: chilled}}
        do: [{damage: {amount: 3, target: other}}, {cure: {status: chilled, target: other}}]
  forge_work:
    extends: synergy
    description: Strike while it is hot.
    color: "#f0a050"
    needs: [hammer, friction]
    triggers:
      temper: {when: pushed, do: [{status: {apply: cracked, target: other}}]}
  stoked:
    extends: synergy
    description: Each one that falls is more to burn.
    color: "#f0603c"
    needs: [fire, momentum]
    triggers:
      flare: {when: killed, do: [{change_tiles: {to: friendly_embers, target: other, area: {square: 1}, seconds: 1.5}}]}
