reward_tables:
  room_clear:
    one_of:
      coins: {weight: 60, item: coin, count: 3-6}
      half_heart: {weight: 25, item: half_heart}
      boost: {weight: 10, table: arcade_boost}
      bombs: {weight: 5, item: bomb, count: 1-2}
  enemy_drop:
    all_of:
      coins: {chance: 15%, item: coin, count: 1-2}
      item: {chance: 15%, table: arcade_item}
  arcade_boost:
    one_of:
      mini_mushroom: {item: mini_mushroom}
      speed_boost: {item: speed_boost}
      fire_rate_up: {item: fire_rate_up}
  arcade_item:
    one_of:
      passive: {weight: 30, table: arcade_passive}
      half_heart: {weight: 30, item: half_heart}
      heart: {weight: 10, item: heart}
      bomb: {weight: 20, item: bomb}
      treasure_map: {weight: 10, item: treasure_map}
  # A passive whose second copy would add nothing leaves the table once the hero has it.
  arcade_passive:
    one_of:
      speed_boost: {weight: 2, item: speed_boost}
      mini_mushroom: {weight: 2, item: mini_mushroom}
      magic_mushroom: {weight: 2, item: magic_mushroom}
      fire_rate_up: {weight: 3, item: fire_rate_up}
      damage_upgrade: {weight: 3, item: damage_upgrade}
      triple_shot: {weight: 2, item: triple_shot}
      homing_shots: {weight: 2, item: homing_shots}
      rubber_ball: {weight: 2, item: rubber_ball}
      spyglass: {weight: 2, item: spyglass}
      spite_thorn: {weight: 2, item: spite_thorn}
      milk_fang: {weight: 2, item: milk_fang}
      party_cracker: {weight: 2, item: party_cracker}
      piercing_tears: {weight: 2, item: piercing_tears, if: {not: {has_item: piercing_tears}}}
      brimstone: {weight: 1, item: brimstone, if: {not: {has_item: brimstone}}}
      pot_lid: {weight: 2, item: pot_lid, if: {not: {has_item: pot_lid}}}
      candle_stub: {weight: 2, item: candle_stub, if: {not: {has_item: candle_stub}}}
      lodestone_chip: {weight: 2, item: lodestone_chip, if: {not: {has_item: lodestone_chip}}}
      ear_plugs: {weight: 1, item: ear_plugs, if: {not: {has_item: ear_plugs}}}
  arcade_stash:
    all_of:
      passive: {table: arcade_passive}
      coins: {item: nickel, count: 1-2}
      heart: {item: heart}
      bomb: {item: bomb}

shops:
  arcade_shop:
    wares: 3-4
    prices:
      heart: 3
      bomb_x3: 5
      speed_boost: 5
      mini_mushroom: 6
      fire_rate_up: 7
      treasure_map: 8
      triple_shot: 10
      homing_shots: 10
      piercing_tears: 12
      magic_mushroom: 15
      brimstone: 15
