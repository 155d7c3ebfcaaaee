# What `descent` and `threshold` share: the hero, the boons and curses, and what each depth can roll.
campaigns:
  delve:
    abstract: true
    hero: warrior
    recovery_bonus: 50%
    collision: 2 + floor.depth
    bomb: {fuse: 1.5, area: {radius: 2}, damage: 6 + 2 * floor.depth, type: blast}
    stalling: {after: 6, limit: 3, trait: latecomer}
    boons: {second_wind: 1, afterimage: 1, heavy_hand: 1, deep_breath: 1}
    triggers:
      first_weapon:
        when: spawned
        do: [{offer: {table: starting_weapons, count: 4, title: Take up a weapon}}]

floors:
  depth_1:
    abstract: true
    depth: 1
    traits: {fire: 3, fast: 3, cursed: 2, fire_resistant: 1}
    trait_chance: 15%
    max_traits: 1
    affixes: {power: 3, defense: 1, speed: 2, fire: 2, poison: 2, slime_forged: 2}
  depth_2: {abstract: true, extends: depth_1, depth: 2}
  depth_3: {abstract: true, extends: depth_2, depth: 3}
  depth_4: {abstract: true, extends: depth_3, depth: 4}
  depth_5: {abstract: true, extends: depth_4, depth: 5}
