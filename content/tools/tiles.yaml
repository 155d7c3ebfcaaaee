tiles:
  raised_stone:
    description: It stops shots and blows, and will not stand for long.
    glyph: "▀"
    color: "#b0a8c0"
    sprite: raised_stone
    solid: true
    breaks: by_blast
  strewn_jacks:
    name: Jacks
    description: You know where you left them. Nobody else looks down.
    glyph: "+"
    color: "#c8c8d4"
    sprite: strewn_jacks
    triggers:
      prick:
        when: stepped_on
        if: {not: {other: {any: [{on_side: hero}, {on_side: neutral}]}}}
        rule: A foe that steps or is pushed here takes <amount>.
        do: [{damage: {amount: 2 + floor.depth, target: other}}, change_tiles]
