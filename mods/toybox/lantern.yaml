# An item that recharges as rooms are cleared.
abilities:
  flare:
    charges: 2
    spends: 2 # So a use takes two rooms to earn back.
    refill: cleared_room
    do: [{status: {apply: stunned, area: whole_room, affects: foes, lasts: {seconds: 1}}}]
items:
  storm_lantern: {glyph: "¡", color: "#f2c94c", sprite: candle, abilities: [flare]}
patch:
  shops:
    descent_shop: {prices: {storm_lantern: 18}}
scenarios:
  a_cleared_room_gives_the_lantern_a_charge:
    room: "#@s#"
    legend: {s: slimelet}
    setup: [{give: {item: storm_lantern}}]
    play: [use flare, attack east x3, use flare]
    expect: [{check: room.enemies == 0}, {check: hero.charges.flare == 1}, {check: hero.hp == 40}]
