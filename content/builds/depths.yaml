# What each depth can roll. For a trait that is a gene, its weight is how often it shows in newcomers.
floors:
  depth_1:
    abstract: true
    depth: 1
    gene_pool: the_deep
    aberrants: false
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
      searing: 1
  depth_2:
    abstract: true
    extends: depth_1
    depth: 2
    aberrants: true
    trait_chance: 16%
    max_traits: 2
    traits: {frost: 3, ironclad: 3, brutish: 3}
    affixes: {slime_forged: 1, frost: 2, hallowed: 2, sundering: 2, forceful: 2, elusive: 2, sapper: 1, wintry: 1}
  depth_3:
    abstract: true
    extends: depth_2
    depth: 3
    trait_chance: 20%
    traits: {bristling: 2, leeching: 2, storm: 2}
    affixes: {slime_forged: 0, hallowed: 1, storm: 2, dread: 2, reaping: 2, defiant: 2, charged: 2, aberrant: 1}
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
