room_types:
  threshold_trailhead:
    name: Trailhead
    counts_as: start
    glyph: "<"
    locks: never
    triggers:
      lore: {when: entered_room, do: [tell]}
      errand:
        when: entered_room
        rule: ""
        do: [{say: {text: "The trail leads to a gate, two woods away. It opens for one who has been to the bottom of a barrow."}}]
  threshold_glade:
    name: Glade
    counts_as: combat
    locks: never
    fight: encounter
    loot: threshold_forage
    layouts: {threshold_meadow: 2, threshold_standing_stones: 1, threshold_sinkhole: 1, threshold_old_camp: 1}
  threshold_camp:
    name: Pedlar's Camp
    counts_as: shop
    glyph: "$"
    color: "#7fd6a0"
    locks: never
    shop: threshold_shop
    stand: rug
    layouts: {threshold_pitch: 1}
  threshold_crypt:
    name: Crypt
    counts_as: combat
    fight: encounter
    reward: descent_clear
  threshold_tomb:
    name: Low Tomb
    counts_as: elite
    glyph: E
    color: "#e08cff"
    fight: encounter
    elite: {traits: 2, trait: elite}
    reward: descent_clear
    triggers:
      boon:
        when: cleared_room
        rule: Clear it to choose a boon.
        do: [offer_boons]
  threshold_root_tomb: {extends: threshold_tomb, name: Root Tomb}
  threshold_side_chamber:
    extends: threshold_crypt
    name: Side Chamber
    glyph: "⌐"
    color: "#f2c94c"
    reward: threshold_offering
  threshold_larder:
    extends: threshold_crypt
    name: Larder
    glyph: "!"
    color: "#ff6b7a"
    reward: threshold_preserves
  threshold_armoury:
    name: Armoury
    counts_as: vault
    glyph: "†"
    color: "#8fb8ff"
    door: keyed
    loot: chest
    stand: pedestal
  threshold_gateway:
    extends: threshold_crypt
    name: Gateway
    description: It opens once the tomb of either barrow is cleared.
    glyph: "Ω"
    color: "#ff9a7a"
    seal: {until: {any: [{rooms_cleared: threshold_tomb}, {rooms_cleared: threshold_root_tomb}]}}
  threshold_hoard:
    name: Grave Goods
    counts_as: treasure
    glyph: "♦"
    color: "#f2c94c"
    loot: threshold_grave_goods
    stand: pedestal
    layouts: {threshold_offerings: 1}
    triggers:
      lore: {when: entered_room, do: [tell]}
  threshold_guardroom:
    extends: threshold_hoard
    name: Guardroom
    fight: encounter
  threshold_gate:
    name: The Gate
    counts_as: boss
    glyph: "Ж"
    color: "#ff6b6b"
    fight: boss
    locks: all_but_entrance
    layouts: {threshold_forecourt: 1}

shops:
  threshold_shop:
    extends: descent_shop
    prices: {$remove: [treasure_map]}

reward_tables:
  threshold_forage:
    all_of:
      coins: {item: coin, count: 2-4}
      draught: {chance: 35%, item: draught}
      bomb: {chance: 20%, item: bomb}
      gear: {chance: 30%, table: gear, rarity: uncommon}
  threshold_grave_goods:
    all_of:
      coins: {item: nickel, count: 1-2}
      draught: {item: draught}
      gear: {table: gear, rarity: uncommon}
  threshold_preserves:
    all_of:
      cordial: {item: cordial}
      bomb: {item: bomb}
