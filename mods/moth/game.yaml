# The least that a game needs: a campaign, a hero with an attack, a floor, and some effect that wins.
campaigns:
  moth:
    name: Moth
    description: Cross the attic to the open window. You cannot bite, but the house is full of candles.
    hero: moth
    health: hearts
    collision: 1 # What a creature loses when it is blown into a wall, or into another.
    floors:
      attic: {order: 10}
    ending: It was the moon all along. It is a long way off, and it does not burn.

heroes:
  moth:
    description: Mostly dust, and determined.
    glyph: "M" # With no `sprite`, the glyph is drawn.
    color: "#e8dcc0"
    hp: 4
    attack: wingbeat
    dodge: {distance: 3, recharge: 1.25}

attacks:
  # It deals nothing, so every fight is about what stands behind the enemy.
  wingbeat:
    area: {line: 2}
    damage: 0
    on_hit: [{push: {distance: 5}}]

items:
  wool:
    description: Somebody's best scarf.
    glyph: "%"
    color: "#e08ca0"
    if: {check: hero.hp < hero.max_hp} # At full health it stays on the ground for later.
    do: [{heal: {amount: 1}}]

reward_tables:
  crumbs:
    all_of:
      wool: {chance: 50%, item: wool}
