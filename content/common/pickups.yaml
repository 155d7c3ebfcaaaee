items:
  coin: {glyph: "$", color: "#f2c94c", sprite: coin, purse: {coins: 1}}
  nickel: {glyph: "$", color: "#cfd8ea", sprite: nickel, purse: {coins: 5}}
  bomb: {glyph: "ó", color: "#b0b0c0", sprite: bomb, purse: {bombs: 1}}
  bomb_x3: {name: Three Bombs, glyph: "ó", color: "#e0e0f0", sprite: bomb_x3, purse: {bombs: 3}}
  key: {glyph: "⌐", color: "#f2c94c", sprite: key, purse: {keys: 1}}
  treasure_map:
    description: Someone measured these walls and found them short.
    glyph: "?"
    color: "#e8d8a0"
    sprite: treasure_map
    rule: Shows which walls are secret doors.
    do:
      - status: {id: timed, apply: spelunker_sense, lasts: {seconds: 30}, if: {in_campaign: arcade}}
      - status: {id: lasting, apply: spelunker_sense, if: {not: {in_campaign: arcade}}}
