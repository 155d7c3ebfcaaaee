tiles:
  rock:
    description: Stops shots and blows. A bomb breaks it.
    glyph: "0"
    color: "#9a92a6"
    sprite: rock
    solid: true
    breaks: by_blast
  pillar:
    glyph: "‖"
    color: "#8a8296"
    sprite: pillar
    solid: true
  pit:
    description: What is pushed in does not come back.
    glyph: "▼"
    color: "#4a4458"
    sprite: pit
    pit: true
  spikes:
    glyph: "▲"
    color: "#c8c8d4"
    sprite: spikes
    hazard: true
    triggers:
      impale:
        when: stepped_on
        rule: Whoever steps or is pushed onto them takes <amount> damage.
        do: [{damage: {amount: 3 + floor.depth, target: other}}]
  barrel:
    description: It bursts a moment after anything hits it.
    glyph: "Θ"
    color: "#d0703c"
    sprite: barrel
    solid: true
    breaks: by_any_hit
    triggers:
      burst:
        when: broken
        rule: Once broken, it explodes after <delay>, for <amount> fire damage to all beside it.
        do: [{damage: {amount: 5 + 2 * floor.depth, type: fire, area: {square: 1}, delay: 0.5, blast: true}}]
  poison_pool:
    glyph: "~"
    color: "#9be05a"
    sprite: poison_pool
    hazard: true
    triggers:
      seep:
        when: {every: 0.25}
        rule: Whoever stands in it is Poisoned.
        do: [{status: {apply: poisoned, target: other}}]
  flames:
    glyph: "^"
    color: "#ff8a3c"
    sprite: flames
    hazard: true
    triggers:
      kindle:
        when: {every: 0.25}
        rule: Whoever stands in them is set Burning.
        do: [{status: {apply: burning, target: other}}]
  brazier: {glyph: "Ψ", color: "#ffb347", sprite: brazier, solid: true}
  rubble: {glyph: ",", color: "#7a7286", sprite: rubble}
  bones: {glyph: ",", color: "#cfc8b4", sprite: bones}
  pedestal: {glyph: "_", color: "#b0a8c0", sprite: pedestal}
  rug: {glyph: "_", color: "#a04858", sprite: rug}
  keeper:
    description: It has been here longer than you, and expects to stay.
    glyph: "&"
    color: "#e0c070"
    sprite: keeper
    solid: true
