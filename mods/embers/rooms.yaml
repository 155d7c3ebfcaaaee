room_types:
  # An optional fight, in which the floor attacks both sides.
  kiln:
    description: The floor flares under friend and foe. There are cinders in the ash.
    glyph: "^" # Its mark on doors and on the map.
    color: "#ff8a3c"
    fight: encounter
    layouts: {firebox: 1}
    reward: kiln_ash
    triggers: # The hero carries these while in the room, so areas centre on the hero.
      flare:
        when: {every: 1.5}
        if: {check: room.enemies > 0}
        do:
          # `delay` marks the tiles first. Without it there would be no warning.
          - damage: {amount: 5, type: fire, area: {scatter: {count: 8, radius: 3}}, delay: 0.5}

  cinder_stall:
    extends: shop
    counts_as: shop
    color: "#ff8a3c"
    shop: cinder_stall # Each kind has its own ids, so a shop may share one with a room type.

shops:
  cinder_stall:
    currency: cinder # `coins`, `health`, an item or a counter.
    rarity: rare
    wares: 3
    prices: {draught: 2, fire_essence: 2, poker: 5, mail: 5}

layouts:
  firebox:
    legend: {B: brazier, "^": flames}
    rows: |
      B...........B
      ..e.......e..
      ....^...^....
      .............
      .....e.e.....
      .............
      ....^...^....
      ..e.......e..
      B...........B
