damage_types:
  lightning: {color: "#b8c8ff", ignores_defense: true}

statuses:
  chilled:
    description: Slower to move, to dodge and to strike again.
    glyph: "*"
    color: "#a8e4f0"
    lasts: {seconds: 1}
    stats: {speed: -2, fire_rate: -0.3}
  cracked:
    description: Every blow finds the gap.
    glyph: "/"
    color: "#d9cdb0"
    lasts: {seconds: 1}
    stats: {defense: -1, shield: -3}
  numbed:
    description: Its blows have no feeling in them.
    glyph: "↓"
    color: "#78b8e0"
    lasts: {seconds: 1}
    stacks: 3
    stats: {power: -1}
  unplated:
    description: Its plates have come off.
    glyph: "/"
    color: "#8c98ac"
    lasts: floor
    stats: {defense: -1, weight: -1}
  pinned:
    description: The feet will not answer.
    glyph: "_"
    color: "#c8a070"
    lasts: {seconds: 0.25}
    roots: true
  poised:
    description: The next attack is the one you meant.
    glyph: "!"
    color: "#f4f1ea"
    lasts: {seconds: 1}
    stats: {power: 2}
    triggers:
      spent:
        when: attacked
        rule: It ends with the next attack.
        do: [{cure: {status: poised}}]
  biding:
    description: It has been building for a while.
    glyph: "…"
    color: "#e8d8a0"
    lasts: {rooms: 1}
    stacks: 4
    stats: {power: 1}
    triggers:
      spent:
        when: attacked
        rule: It ends with the next attack.
        do: [{cure: {status: biding}}]
  emboldened:
    description: Blows land harder, for now.
    glyph: "↑"
    color: "#f28076"
    lasts: {seconds: 0.75}
    stats: {power: 1}
  furious:
    description: Harder and faster, with nothing held back.
    glyph: "‼"
    color: "#e04848"
    lasts: {seconds: 3}
    stats: {power: 2, speed: 2}
  veiled:
    description: The next wound is softened.
    glyph: "○"
    color: "#c8d8ff"
    lasts: floor
    stats: {defense: 2}
    triggers:
      torn:
        when: was_hurt
        rule: It ends with the next wound.
        do: [{cure: {status: veiled}}]
  braced:
    description: Ready for the blow, and not to be moved by it.
    glyph: "["
    color: "#b0b8c8"
    lasts: {seconds: 0.25}
    stats: {defense: 2, weight: 2}

tiles:
  friendly_embers:
    name: Embers
    description: Your own fire. Enemies walk into it, and it does not burn you.
    glyph: "·"
    color: "#f0c050"
    sprite: friendly_embers
    triggers:
      kindle:
        when: {every: 0.25}
        if: {not: {other: {has_tag: hero}}}
        rule: Anyone but you who stands here is set Burning.
        do: [{status: {apply: burning, target: other}}]
