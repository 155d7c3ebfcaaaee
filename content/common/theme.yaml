themes:
  # What every theme starts from.
  stone:
    music: stone_air
    floor: {glyph: "·", color: "#34303c", sprite: floor_flagstone}
    wall: {glyph: "#", color: "#625a70", sprite: wall_brick}
    door_open: {glyph: "∩", sprite: door_open}
    door_locked: {glyph: "╫", sprite: door_locked}
    door_sealed: {glyph: "Ω", sprite: door_sealed}
    door_keyed: {glyph: "¤", sprite: door_keyed}
    door_barred: {glyph: "≡", sprite: door_barred}
    door_one_way: {glyph: "▽", sprite: door_one_way}
    bomb: {glyph: "ó", color: "#ffb347", sprite: bomb_lit}
    shot: {glyph: "•", sprite: shot}
    sounds:
      swing: swing
      hit: hit
      hurt: hurt
      kill: kill
      shoot: shoot
      windup: windup
      dodge: dodge
      push: push
      blast: blast
      bomb_placed: bomb_placed
      pickup: pickup
      drop: drop
      rare_drop: rare_drop
      buy: buy
      refused: refused
      door_lock: door_lock
      door_open: door_open
      secret: secret
      heal: heal
      phase: phase
      descend: descend
      victory: victory
      defeat: defeat
      choose: choose
