statuses:
  blamed:
    rule: Its friends go for it instead of you.
    description: Its friends have agreed whose fault this is.
    glyph: "☞"
    color: "#f0b030"
    lasts: {seconds: 1.5}
    side: outcast
    lure: 6
    stats: {defense: -1}
  estranged:
    rule: It fights its old friends, with <power> more power.
    description: It fights its old friends, and you if you are nearer.
    glyph: "≠"
    color: "#f0b030"
    lasts: {seconds: 3}
    side: outcast
    lure: 3
    stats: {power: floor.depth}
  won_over:
    rule: It fights for you, with <power> more power.
    description: It is on your side, for now.
    glyph: "♪"
    color: "#ff9fb0"
    lasts: {seconds: 2}
    side: self
    spares_allies: true
    stats: {power: floor.depth}
  entwined:
    description: It does not suffer alone.
    glyph: "∞"
    color: "#d85868"
    lasts: {seconds: 1.5}
    triggers:
      share:
        when: was_hurt
        rule: Each wound that it takes is dealt to the foes near it too.
        do:
          - damage:
              amount: event.amount
              affects: foes
              area:
                pattern: |
                  ...x...
                  .xxxxx.
                  .xxxxx.
                  xxx@xxx
                  .xxxxx.
                  .xxxxx.
                  ...x...
  overlooked:
    rule: No foe starts an attack on you, and you have <power> more power.
    description: Nobody goes for you.
    glyph: "○"
    color: "#8a98a8"
    lasts: {seconds: 1.5}
    side: neutral
    look: {color: "#56627a"}
    stats: {power: 1 + floor.depth // 2}
