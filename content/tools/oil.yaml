# Oil waits for fire: anyone who burns or has the fire trait, a blast, or oil that is already alight.
routines:
  spill_oil:
    do:
      - change_tiles: {to: spilt_oil, target: other, area: {square: 1}, seconds: 3}
      - status: {apply: oiled, target: other, area: {square: 1}, affects: foes}

statuses:
  oiled:
    description: It slides farther when pushed, and should keep away from fire.
    glyph: "●"
    color: "#b89850"
    lasts: {seconds: 2}
    stats: {weight: -2}
    triggers:
      flare:
        when: {every: 0.25}
        if: {any: [{has_status: burning}, {has_trait: fire}]}
        rule: Fire makes it flare for <amount>, on itself and the foes around it.
        do:
          - damage: {id: self, amount: 2 + 2 * floor.depth, type: fire}
          - damage: {id: around, amount: 2 + 2 * floor.depth, type: fire, area: {square: 1}, affects: foes}
          - change_tiles: {from: [spilt_oil], to: burning_oil, area: {square: 1}, seconds: 1}
          - cure: {status: oiled}

tiles:
  spilt_oil:
    name: Oil
    description: It is only waiting.
    glyph: "~"
    color: "#b89850"
    sprite: spilt_oil
    breaks: by_blast
    triggers:
      soak:
        when: stepped_on
        if: {not: {other: {any: [{on_side: hero}, {on_side: neutral}]}}}
        rule: Foes that cross it are Oiled.
        do: [{status: {apply: oiled, target: other}}]
      catch:
        when: {every: 0.25}
        if: {other: {any: [{has_status: burning}, {has_trait: fire}]}}
        rule: It catches from anyone fiery or Burning.
        do: [{change_tiles: {to: burning_oil, seconds: 1}}]
      flash:
        when: broken
        rule: A blast lights it.
        do: [{change_tiles: {to: burning_oil, seconds: 1}}]
  burning_oil:
    extends: flames
    description: It runs along the spill, and is soon spent.
    color: "#ffb347"
    triggers:
      spread:
        when: {ticks: 0.25}
        rule: It lights the oil beside it.
        do: [{change_tiles: {from: [spilt_oil], to: burning_oil, area: adjacent, seconds: 1}}]
