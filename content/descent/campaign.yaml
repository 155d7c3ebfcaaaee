campaigns:
  descent:
    name: The Descent
    description: Five floors down into yourself, one turn at a time.
    order: 10
    hero: warrior
    floors:
      floor_1: {order: 10}
    recovery_bonus: 50%
    collision: 2 + floor.depth
    bomb: {fuse: 1.5, area: {radius: 2}, damage: 6 + 2 * floor.depth, type: blast}
    stalling: {after: 6, limit: 3, trait: latecomer}
    grave: grave
    boons: {second_wind: 1, afterimage: 1, heavy_hand: 1, deep_breath: 1}
    ending: There is no floor under this one. You set down what you carried, and it is only you.
    triggers:
      first_weapon:
        when: spawned
        do: [{offer: {table: starting_weapons, count: 4, title: Take up a weapon}}]
      breathe:
        when: cleared_floor
        do: [{heal: {amount: hero.max_hp // 4}}]

heroes:
  warrior:
    description: A soul that has decided to look.
    glyph: "@"
    color: "#cfd8ea"
    sprite: warrior
    hp: 40
    power: 1
    bombs: 2
    shot_speed: 24
    attack: fists
    dodge: {distance: 2, recharge: 1}

attacks:
  fists: {area: {line: 1}}
