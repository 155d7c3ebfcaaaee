# An item that rerolls the room's loot.
abilities:
  roll_again:
    charges: 1
    refill: entered_floor
    do: [{reroll_loot: {table: chest, only: gear}}]
items:
  bone_die: {glyph: "◘", color: "#e8dcc0", abilities: [roll_again]}
patch:
  shops:
    descent_shop: {prices: {bone_die: 12}}
scenarios:
  the_die_changes_gear_and_leaves_coins:
    room: "#@.d.c#"
    legend: {d: dagger, c: coin}
    setup: [{give: {item: bone_die}}]
    play: [use roll_again]
    expect: [{not: {in_room: dagger}}, {in_room: coin}, {check: room.loot == 2}]
