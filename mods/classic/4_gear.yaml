slots:
  weapon: {order: 1, main_stat: power, stats: {power: 1}}
  armor: {order: 2, main_stat: defense, stats: {defense: 1}}

items:
  dagger: {glyph: "/", color: "#70c0ff", slot: weapon, stats: {power: 2}}
  sword: {extends: dagger, stats: {power: 4}}
  leather_armor: {glyph: "[", color: "#c08850", slot: armor, stats: {defense: 1}}
  chain_mail: {extends: leather_armor, color: "#b8c0d0", stats: {defense: 3}}

patch:
  heroes:
    adventurer: {items: {dagger: 1, leather_armor: 1}}
  reward_tables:
    item:
      one_of:
        sword: {weight: 5, item: sword, if: {check: floor.depth >= 4}}
        chain: {weight: 15, item: chain_mail, if: {check: floor.depth >= 6}}
