# What `descent` and `threshold` share: the hero, the boons and curses, and what each depth can roll.
campaigns:
  delve:
    abstract: true
    hero: warrior
    recovery_bonus: 50%
    collision: 2 + floor.depth
    bomb: {fuse: 1.5, area: {radius: 2}, damage: 6 + 2 * floor.depth, type: blast}
    stalling: {after: 6, limit: 3, trait: latecomer}
    boons:
      second_wind: 3
      deep_breath: 3
      afterimage: 3
      heavy_hand: 3
      cold_shoulder: 3
      friction: 3
      making_room: 3
      quick_study: 3
      momentum: 3
      cinder_step: 3
      contagion: 3
      first_light: 3
      first_impression: 3
      rhythm: 3
      cornered: 2
      stand_firm: 2
      short_fuse: 2
      haggler: 1
      curiosity: 1
    curses: [toll_road, leaden_feet, thin_skin, grudges, unquiet_dead, falling_sky]
    triggers:
      first_weapon:
        when: spawned
        do: [{offer: {table: starting_weapons, count: 4, title: Take up a weapon}}]

floors:
  depth_1:
    abstract: true
    depth: 1
    trait_chance: 15%
    max_traits: 1
    traits: {fire: 4, fast: 4, cursed: 2, fire_resistant: 2, venomous: 3, gilded: 1}
    affixes:
      power: 4
      defense: 1
      speed: 2
      fire: 3
      fire_resistance: 2
      poison: 2
      poison_immunity: 2
      slime_forged: 2
      barbed: 2
      gilded: 1
      patient: 1
  depth_2:
    abstract: true
    extends: depth_1
    depth: 2
    trait_chance: 16%
    max_traits: 2
    traits: {frost: 3, ironclad: 3, brutish: 3}
    affixes: {slime_forged: 1, frost: 2, hallowed: 2, sundering: 2, forceful: 2, elusive: 2, sapper: 1}
  depth_3:
    abstract: true
    extends: depth_2
    depth: 3
    trait_chance: 20%
    traits: {bristling: 2, leeching: 2, storm: 2}
    affixes: {slime_forged: 0, hallowed: 1, storm: 2, dread: 2, reaping: 2, defiant: 2, aberrant: 1}
  depth_4:
    abstract: true
    extends: depth_3
    depth: 4
    trait_chance: 24%
    traits: {wrathful: 2, flickering: 1}
    affixes: {power: 6, merciful: 2, veiling: 2, thirsting: 1}
  depth_5:
    abstract: true
    extends: depth_4
    depth: 5
    trait_chance: 25%
    max_traits: 3
    traits: {mending: 1}
    affixes: {reaching: 3, aberrant: 2}
