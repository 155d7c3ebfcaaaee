items:
  floor_key:
    name: Seal Breaker
    description: It opens a boss's door before the floor is cleared, which is before you are ready.
    glyph: "⌐"
    color: "#e08cff"
    sprite: floor_key
  draught:
    description: It tastes of a morning you had forgotten.
    glyph: "!"
    color: "#ff6b7a"
    sprite: potion
    if: {check: hero.hp < hero.max_hp}
    do: [{heal: {amount: 7 + floor.depth}}]
    rule: Heals <amount> health.

reward_tables:
  descent_clear:
    one_of:
      coins: {weight: 73, item: coin, count: 2-4}
      draught: {weight: 9, item: draught}
      bomb: {weight: 12, item: bomb}
      key: {weight: 6, item: key}
  ordinary_drop:
    all_of:
      gear: {chance: 12%, table: gear, rarity: common}
      coins: {chance: 20%, item: coin, count: 1-2}
      scrap: {chance: 10%, item: iron_scrap}
  elite_drop:
    all_of:
      gear: {table: gear, rarity: uncommon}
      # Whoever wears a piece of a set is offered the rest by those who were not easy to beat.
      pilgrim:
        chance: 50%
        table: missing_pilgrim_piece
        rarity: rare
        if: &pilgrim_begun
          all: [{any: [{has_item: staff}, {has_item: cloak}, {has_item: boots}]}, {not: {has_item: pilgrim}}]
      ossuary:
        chance: 50%
        table: missing_ossuary_piece
        rarity: rare
        if: &ossuary_begun
          all: [{any: [{has_item: bone_spear}, {has_item: ribcage}, {has_item: knucklebone}]}, {not: {has_item: ossuary}}]
  elite_clear:
    all_of:
      key: {item: floor_key}
      coins: {item: nickel}
  chest:
    all_of:
      gear: {table: gear, rarity: rare}
  secret_stash:
    all_of:
      gear: {table: gear, rarity: rare}
      coins: {item: nickel, count: 1-2}
      draught: {item: draught}
  skeleton_drop:
    all_of:
      usual: {table: ordinary_drop}
      bone: {chance: 30%, item: bone_fragment}
  armoured_drop:
    all_of:
      usual: {table: ordinary_drop}
      scrap: {chance: 40%, item: iron_scrap}
  boss_gear:
    all_of:
      gear: {table: gear, rarity: rare}
      unique: {chance: 25%, table: uniques}
      pilgrim: {chance: 50%, table: missing_pilgrim_piece, rarity: rare, if: *pilgrim_begun}
      ossuary: {chance: 50%, table: missing_ossuary_piece, rarity: rare, if: *ossuary_begun}

shops:
  descent_shop:
    rarity: rare
    prices:
      draught: 10
      bomb_x3: 9
      key: 6
      treasure_map: 5
      firepot: 7
      bottled_gale: 6
      hand_mirror: 7
      toy_soldier: 8
      sword: 24
      staff: 22
      mail: 30
      cloak: 22
      ring: 20
      boots: 20
