scenarios:
  a_fire_enemy_sets_you_alight:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    traits: {x: [fire]}
    play: [wait x2]
    expect:
      - has_status: burning

  a_fast_enemy_outruns_its_kind:
    extends: training
    room: |
      ############
      #@........w#
      ############
    legend: {w: walking_dummy}
    traits: {w: [fast]}
    play: [wait x4]
    expect:
      - check: other.distance == 3

  a_cursed_enemy_strikes_after_death:
    extends: training
    room: |
      ######
      #@o.d#
      ######
    legend: {o: straw_dummy, d: training_dummy}
    traits: {o: [cursed]}
    play: [east, wait x2]
    expect:
      - check: hero.max_hp - hero.hp == 3

  a_fire_resistant_enemy_does_not_catch:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    traits: {d: [fire_resistant]}
    affixes: [fire]
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - not: {other: {has_status: burning}}
      - check: other.max_hp - other.hp == hero.power

  a_venomous_enemy_poisons:
    extends: training
    room: |
      #######
      #@x..d#
      #######
    legend: {x: sparring_dummy, d: training_dummy}
    traits: {x: [venomous]}
    play: [wait x2]
    expect:
      - has_status: poisoned

  a_venomous_enemy_leaves_a_pool:
    extends: training
    room: |
      ######
      #@o.d#
      ######
    legend: {o: straw_dummy, d: training_dummy}
    traits: {o: [venomous]}
    play: [east]
    expect:
      - in_room: poison_pool

  a_gilded_enemy_takes_a_toll:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    traits: {x: [gilded]}
    setup: [{give: {item: coin, count: 5}}]
    play: [wait x2]
    expect:
      - check: hero.coins == 2

  a_frost_enemy_chills:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    traits: {x: [frost]}
    play: [wait x2]
    expect:
      - has_status: chilled
      - check: hero.speed == 2

  an_ironclad_enemy_shrugs_off_a_hammer:
    extends: training
    room: |
      ######
      #@d..#
      ######
    legend: {d: training_dummy}
    traits: {d: [ironclad]}
    setup: [{give: {item: hammer}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power - 1
      - check: other.distance == 1

  an_ironclad_enemy_sheds_its_plates:
    extends: training
    room: |
      ######
      #@d..#
      ######
    legend: {d: training_dummy}
    traits: {d: [ironclad]}
    setup: [{give: {item: sword}}]
    play: [east x8]
    expect:
      - other: {has_status: unplated}
      - check: other.defense == 0

  a_brutish_enemy_shoves:
    extends: training
    room: |
      ######
      #..@x#
      ######
    legend: {x: sparring_dummy}
    traits: {x: [brutish]}
    play: [wait x2]
    expect:
      - check: hero.x == 2

  a_bristling_enemy_punishes_staying_close:
    extends: training
    room: |
      #####
      #.@d#
      #####
    legend: {d: training_dummy}
    traits: {d: [bristling]}
    play: [east, wait]
    expect:
      - check: hero.max_hp - hero.hp == 2

  a_leeching_enemy_heals_as_it_hits:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    traits: {x: [leeching]}
    setup: [{give: {item: sword}}]
    play: [east, wait]
    expect:
      - check: other.max_hp - other.hp == 0
      - check: hero.max_hp - hero.hp == 4

  a_storm_enemy_calls_lightning:
    extends: training
    room: |
      #######
      #@...d#
      #######
    legend: {d: training_dummy}
    traits: {d: [storm]}
    play: [wait x10]
    expect:
      - check: hero.max_hp - hero.hp == 3

  a_wrathful_enemy_snaps_at_half_health:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    traits: {d: [wrathful]}
    setup: [{give: {item: sword}}]
    play: [east x6]
    expect:
      - other: {has_status: furious}
      - check: other.power == 6

  a_flickering_enemy_blinks_away:
    extends: training
    room: |
      ########
      #@d....#
      ########
    legend: {d: training_dummy}
    traits: {d: [flickering]}
    play: [east]
    expect:
      - check: other.distance >= 3

  a_mending_enemy_heals_its_allies:
    extends: training
    room: |
      ######
      #@d.D#
      ######
    legend: {d: training_dummy, D: training_dummy}
    traits: {D: [mending]}
    setup: [{give: {item: sword}}]
    play: [east, wait x5]
    expect:
      - check: other.max_hp - other.hp == hero.power - 2

  fire_and_fast_make_wildfire:
    extends: training
    floor: floor_2
    room: |
      ###########
      #@.......w#
      ###########
    legend: {w: walking_dummy}
    traits: {w: [fire, fast]}
    play: [wait x2]
    expect:
      - other: {has_tag: aberrant}
      - in_room: flames

  venomous_and_cursed_make_a_plaguebearer:
    extends: training
    floor: floor_2
    room: |
      ########
      #@...d.#
      ########
    legend: {d: training_dummy}
    traits: {d: [venomous, cursed]}
    play: [wait x8]
    expect:
      - in_room: poison_pool

  frost_and_storm_make_a_blizzard:
    extends: training
    floor: floor_2
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    traits: {d: [frost, storm]}
    play: [wait x10]
    expect:
      - check: hero.max_hp - hero.hp == 3 + 4

  leeching_and_brutish_make_a_devourer:
    extends: training
    floor: floor_2
    room: |
      #######
      #@...d#
      #######
    legend: {d: training_dummy}
    traits: {d: [leeching, brutish]}
    play: [wait x8]
    expect:
      - check: other.distance == 2

  an_elite_is_tougher_and_drops_gear:
    extends: training
    room: |
      ######
      #@o.d#
      ######
    legend: {o: straw_dummy, d: training_dummy}
    traits: {o: [elite]}
    play: [attack east x30]
    expect:
      - check: other.max_hp > 1
      - check: other.hp == 0
      - check: room.loot == 1
