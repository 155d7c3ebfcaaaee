enemies:
  # An `abstract` definition never appears in the game. It holds what its children share.
  fireborn:
    abstract: true
    tags: [fireborn]
    resist: {fire: 50%}
    immune: [burning]
    drops: ember_drop

  # The quickest way to a new enemy: extend one, and say what differs.
  ember_slime:
    extends: slime
    description: It goes out with a spark. Kill it, and step away.
    glyph: e
    color: "#ff7733" # The slime's sprite is drawn in this colour.
    hp: {$add: 6} # Relative to the slime, so it follows any change to that.
    power: {$add: 2}
    tags: {$append: [fireborn]}
    immune: [burning]
    drops: ember_drop
    triggers:
      last_spark:
        when: died
        do:
          - damage: {amount: 2 + floor.depth, type: fire, area: {radius: 1}, delay: 0.25}

  spark:
    extends: fireborn
    description: It has one flash in it. Let it spend that on its friends.
    glyph: "'"
    color: "#ffd27a"
    sprite: wasp
    hp: 3
    power: 5
    attacks: {flash: {}}

  bellows:
    extends: fireborn
    description: It hardly hurts, but it blows you about. Mind what is behind you.
    glyph: B
    color: "#c09078"
    sprite: slime_bloated
    hp: 11
    power: 2
    movement: {keep_distance: 3}
    attacks: {gust: {cooldown: 1.5}}

  slag_boar:
    extends: fireborn
    description: Where it has run, the floor burns. Dodge to the side that you want to stay on.
    glyph: b
    color: "#e0582c"
    sprite: boar
    hp: 15
    power: 5
    movement: charge
    attacks: {slag_run: {cooldown: 1.5}}

# An attack marks its `area`, waits for its `windup`, lands, and leaves its owner open for its `recovery`.
attacks:
  flash:
    area: adjacent
    do: [kill] # `do` runs once, hit or miss. An effect's target is its owner unless it says otherwise.
  gust:
    area: {cone: 3}
    windup: 0.5
    on_hit: [{push: {distance: 2}}] # `on_hit` runs for each one that is hit.
  slag_run:
    area: {line: 5}
    recovery: 0.5
    do:
      - dash
      - change_tiles: {to: flames, area: marks, seconds: 2}

encounters:
  hearth:
    enemies: {ember_slime: 2, spark: 1-2, bellows: 0-1}
  draught_of_air:
    enemies: {bellows: 1, slag_boar: 1, ember_slime: 1-2}
  slag_heap:
    enemies: {slag_boar: 2, spark: 1, bellows: 1}
