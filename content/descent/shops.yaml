# Purses grow with depth, and gear soon stops tempting. So the deeper shops sell what is always wanted,
# at about a floor's income each: one prize, or a few comforts, but not both.
room_types:
  pawnshop: {extends: shop, counts_as: shop, shop: pawnshop}
  reliquary: {extends: shop, counts_as: shop, shop: reliquary}

shops:
  pawnshop:
    extends: descent_shop
    wares: 4
    prices:
      $remove: [sword, ring]
      draught: {$add: 4} # Added, so that a mod's change to the first shop carries down.
      treasure_map: 10
      keepsake: 30
      unsent_letter: 45
      whetstone: 50
  reliquary:
    extends: descent_shop
    wares: 4
    prices:
      $remove: [sword, ring, staff, cloak, boots, key]
      draught: {$add: 10}
      bomb_x3: 15
      treasure_map: 15
      mail: 45
      cordial: 40
      keepsake: 45
      unsent_letter: 65
      whetstone: 80

items:
  cordial:
    description: Somebody used to make it when you were ill.
    rule: Heals a third of your maximum health.
    glyph: "!"
    color: "#f2c94c"
    sprite: potion
    if: {check: hero.hp < hero.max_hp}
    do: [{heal: {amount: hero.max_hp // 3}}]
  keepsake:
    description: You had not known that you pawned it.
    rule: Adds <by> to your maximum health.
    glyph: "♥"
    color: "#ff9fb0"
    sprite: charm
    do: [{change_stat: {stat: max_hp, by: 4}}]
  unsent_letter:
    description: It is addressed to you, in your own hand.
    rule: Choose a boon.
    glyph: "?"
    color: "#c79af0"
    sprite: treasure_map
    do: [offer_boons]
  whetstone:
    description: Worn hollow by going over the same thing.
    rule: Adds <by> to your power.
    glyph: "*"
    color: "#98a8d0"
    sprite: lodestone
    do: [{change_stat: {stat: power, by: 1}}]
