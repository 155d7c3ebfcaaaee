floors:
  attic:
    name: The Attic
    theme: attic
    grid: {room_width: 11, room_height: 9, path: 7}
    rooms:
      wardrobe: {place: first} # The hero starts in the first room.
      rafters: {place: fill}
      web: {place: last, order: 1}
      sill: {place: last, order: 2}
    layouts: {vigil: 1, trunks: 1, chandelier: 1} # Numbers like these are weights.
    encounters: {scuttle: 2, roost: 2, midnight: 1}
    boss: the_spider

themes:
  attic:
    floor: {glyph: "·", color: "#3a3048"}
    wall: {glyph: "#", color: "#7a6248"}

room_types:
  wardrobe:
    triggers:
      hint:
        when: entered_room
        do: [{say: {text: "Your wings hurt nobody. Blow things into walls, into each other, or into a candle."}}]
  rafters: {fight: encounter, reward: crumbs}
  web: {glyph: "X", color: "#d07070", fight: boss, layouts: {vigil: 1}}
  sill: {glyph: "O", color: "#cfe0ff", layouts: {moonlight: 1}}

tiles:
  # A pit need not look like one: it is any tile that nobody walks on, and that kills what is pushed in.
  candle: {description: So beautiful. Let somebody else have it., glyph: i, color: "#ffc85a", pit: true}
  trunk: {glyph: "=", color: "#a08060", solid: true}
  window:
    description: It has been open the whole time.
    glyph: O
    color: "#cfe0ff"
    solid: true
    triggers:
      fly_out: {when: used, do: [win]} # A solid tile is `used` by walking into it.

# Keys that start with `x-` are ignored, which makes them a home for YAML anchors.
x-legend: &legend {i: candle, "=": trunk, O: window}

# The inside of a room, without its walls. `e` is a place for an enemy.
layouts:
  vigil:
    legend: *legend
    rows: |
      .........
      .i.....i.
      ...e.e...
      .........
      ...e.e...
      .i.....i.
      .........
  trunks:
    legend: *legend
    rows: |
      i.......i
      ..=..e...
      ..e...=..
      ....i....
      ..=...e..
      ...e..=..
      i.......i
  chandelier:
    legend: *legend
    rows: |
      .........
      ..e...e..
      ....i....
      ...i=i...
      ....i....
      ..e...e..
      .........
  moonlight:
    legend: *legend
    rows: |
      O
