campaigns:
  classic:
    name: Classic
    description: Go down until something stops you.
    look: console
    hero: adventurer
    floors: {level: {order: 1}}
    sight: 8
    diagonals: true
    locks: false

heroes:
  adventurer: {glyph: "@", color: "#ffffff", hp: 30, power: 2, defense: 1, attack: blow}

attacks:
  blow: {area: {line: 1}}

floors:
  level:
    name: The Dungeon
    theme: dungeon
    camera: map
    scattered:
      width: 80
      height: 43
      count: 10-30 # As many as fit.
      room_width: 8-12 # With its walls, so 6 to 10 tiles of floor.
      room_height: 8-12
      loops: 1-3
      doors: false
    rooms:
      landing: {place: first}
      chamber: {place: fill}
      stairwell: {place: last}

room_types:
  landing: {}
  chamber: {}
  stairwell: {extends: chamber, layouts: {stairs: 1}}

layouts:
  stairs: {rows: ">", legend: {">": stairs}}

tiles:
  stairs:
    description: There is no way back up.
    glyph: ">"
    color: "#ffe08a"
    solid: true
    seen_from: 1 # Once found, they are on the map.
    triggers:
      down:
        when: used
        rule: They lead down.
        do: [{descend: {to: level, deeper: 1}}]

themes:
  dungeon:
    floor: {glyph: "·", color: "#5c5440"}
    wall: {glyph: "#", color: "#a89468"}
