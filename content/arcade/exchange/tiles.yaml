tiles:
  arcade_cabinet:
    name: Relay Cabinet
    description: It clicks to itself. A bomb would open it.
    glyph: "╬"
    color: "#b08850"
    sprite: arcade_cabinet
    solid: true
    breaks: by_blast
  arcade_desk_lamp:
    name: Desk Lamp
    description: Somebody is working late, and always was.
    glyph: "Γ"
    color: "#70d890"
    sprite: arcade_desk_lamp
    solid: true
  arcade_loose_cord:
    name: Loose Cord
    description: It was connected to somebody once.
    glyph: "∫"
    color: "#5a7858"
    sprite: arcade_loose_cord
  arcade_live_cable:
    name: Live Cable
    description: Half a heart a step. Shots pass over it.
    glyph: "≈"
    color: "#70d8ff"
    sprite: arcade_live_cable
    hazard: true
    triggers:
      shock:
        when: stepped_on
        rule: Whoever steps or is pushed onto it takes <amount> damage.
        do: [{damage: {amount: 0.5, type: underfoot, target: other}}]
  arcade_spark_gap:
    name: Spark Gap
    description: It keeps better time than anyone here.
    glyph: "¥"
    color: "#a8e4f0"
    sprite: arcade_spark_gap
    solid: true
    triggers:
      arc:
        when: {ticks: 3}
        if: {check: room.enemies > 0}
        rule: In a fight, every <ticks> it strikes <cross> tiles each way, whoever is there.
        do: [{damage: {amount: 0.5, area: {cross: 4}, delay: 0.9}}]
  arcade_desk_bell:
    name: Desk Bell
    description: Ring it, and they all look up.
    glyph: "Ω"
    color: "#f2c94c"
    sprite: arcade_desk_bell
    solid: true
    breaks: by_any_hit
    triggers:
      ding:
        when: broken
        rule: Any hit rings it, once. Enemies within <radius> tiles are Stunned for <seconds>.
        do:
          - status: {apply: stunned, area: {radius: 5}, affects: allies, lasts: {seconds: 2}}
          - play_sound: {sound: buy}
