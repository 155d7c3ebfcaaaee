room_types:
  miniboss:
    glyph: "Ф"
    color: "#ff9f5a"
    fight: miniboss
    reward: descent_clear
    layouts: {arena: 1}
