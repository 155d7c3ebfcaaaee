scenarios:
  gel_and_scrap_make_a_slime_forged_blade:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}]
    play: [east, craft slime_gel iron_scrap]
    expect:
      - has_item: slime_forged_blade
      - not: {has_item: slime_gel}

  gel_makes_a_quivering_coat:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel, count: 3}}]
    play: [east, craft slime_gel slime_gel slime_gel]
    expect:
      - has_item: quivering_coat
      - not: {has_item: slime_gel}

  bones_and_scrap_make_a_bone_spear:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: bone_fragment, count: 2}}, {give: {item: iron_scrap}}]
    play: [east, craft bone_fragment bone_fragment iron_scrap]
    expect:
      - has_item: bone_spear
      - not: {has_item: bone_fragment}

  bones_make_a_ribcage:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: bone_fragment, count: 3}}]
    play: [east, craft bone_fragment bone_fragment bone_fragment]
    expect:
      - has_item: ribcage
      - not: {has_item: bone_fragment}

  bone_and_gel_make_a_knucklebone:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: bone_fragment}}, {give: {item: slime_gel}}]
    play: [east, craft bone_fragment slime_gel]
    expect:
      - has_item: knucklebone
      - not: {has_item: bone_fragment}

  boots_and_fire_make_ashwalkers:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: boots}}, {give: {item: fire_essence}}]
    play: [east, craft boots fire_essence]
    expect:
      - has_item: ashwalkers
      - not: {has_item: boots}

  mail_and_scrap_make_plate:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: mail}}, {give: {item: iron_scrap, count: 2}}]
    play: [east, craft mail iron_scrap iron_scrap]
    expect:
      - has_item: plate
      - not: {has_item: mail}

  scrap_and_fire_make_bombs:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: iron_scrap}}, {give: {item: fire_essence}}]
    play: [east, craft iron_scrap fire_essence]
    expect:
      - check: hero.bombs == 5

  scrap_makes_a_key:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: iron_scrap, count: 3}}]
    play: [east, craft iron_scrap iron_scrap iron_scrap]
    expect:
      - check: hero.keys == 1

  gel_and_blood_make_a_draught:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel, count: 2}}, {give: {item: blood_essence}}, {damage: {amount: 20}}]
    play: [east, craft slime_gel slime_gel blood_essence]
    expect:
      - check: hero.max_hp - hero.hp < 20

  bone_and_grave_make_a_map:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: bone_fragment}}, {give: {item: grave_essence}}]
    play: [east, craft bone_fragment grave_essence]
    expect:
      - has_status: spelunker_sense

  a_sword_grows_into_a_greatsword:
    extends: training
    room: |
      ######
      #A@.d#
      ######
    legend: {A: station, d: training_dummy}
    setup: [{give: {item: sword}}, {give: {item: iron_scrap, count: 2}}]
    play: [west, craft sword iron_scrap iron_scrap, attack east]
    expect:
      - has_item: greatsword
      - check: other.max_hp - other.hp > 0

  a_spear_grows_into_a_pike:
    extends: training
    room: |
      #######
      #A@..d#
      #######
    legend: {A: station, d: training_dummy}
    setup: [{give: {item: spear}}, {give: {item: iron_scrap}}, {give: {item: bone_fragment}}]
    play: [west, craft spear iron_scrap bone_fragment, attack east]
    expect:
      - has_item: pike
      - check: other.max_hp - other.hp > 0

  a_hammer_grows_into_a_maul:
    extends: training
    room: |
      ######
      #A@..#
      #..d.#
      ######
    legend: {A: station, d: training_dummy}
    setup: [{give: {item: hammer}}, {give: {item: iron_scrap, count: 2}}]
    play: [west, craft hammer iron_scrap iron_scrap, attack east]
    expect:
      - has_item: maul
      - check: other.max_hp - other.hp > 0

  a_bow_grows_into_a_sinew_bow:
    extends: training
    room: |
      ########
      #d.D.@A#
      ########
    legend: {d: training_dummy, D: training_dummy, A: station}
    setup: [{give: {item: bow}}, {give: {item: bone_fragment}}, {give: {item: slime_gel}}]
    play: [east, craft bow bone_fragment slime_gel, attack west]
    expect:
      - has_item: sinew_bow
      - check: other.max_hp - other.hp > 0

  a_staff_grows_into_a_storm_rod:
    extends: training
    room: |
      ########
      #A@...d#
      ########
    legend: {A: station, d: training_dummy}
    setup: [{give: {item: staff}}, {give: {item: storm_essence}}]
    play: [west, craft staff storm_essence, attack east]
    expect:
      - has_item: storm_rod
      - check: other.max_hp - other.hp > 0

  fire_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: fire_essence}}]
    play: [east, craft slime_gel iron_scrap fire_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: fire

  venom_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: venom_essence}}]
    play: [east, craft slime_gel iron_scrap venom_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: poison

  frost_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: frost_essence}}]
    play: [east, craft slime_gel iron_scrap frost_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: frost

  storm_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: storm_essence}}]
    play: [east, craft slime_gel iron_scrap storm_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: storm

  grave_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: grave_essence}}]
    play: [east, craft slime_gel iron_scrap grave_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: dread

  blood_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: blood_essence}}]
    play: [east, craft slime_gel iron_scrap blood_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: thirsting

  strange_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: strange_essence}}]
    play: [east, craft slime_gel iron_scrap strange_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: aberrant

  quick_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: quick_essence}}]
    play: [east, craft slime_gel iron_scrap quick_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: speed

  brute_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: brute_essence}}]
    play: [east, craft slime_gel iron_scrap brute_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: forceful

  flicker_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: flicker_essence}}]
    play: [east, craft slime_gel iron_scrap flicker_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: reaching

  ash_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: ash_essence}}]
    play: [east, craft slime_gel iron_scrap ash_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: hallowed

  iron_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: iron_essence}}]
    play: [east, craft slime_gel iron_scrap iron_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: sundering

  thorn_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: thorn_essence}}]
    play: [east, craft slime_gel iron_scrap thorn_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: dread

  balm_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: balm_essence}}]
    play: [east, craft slime_gel iron_scrap balm_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: merciful

  gilt_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: gilt_essence}}]
    play: [east, craft slime_gel iron_scrap gilt_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: patient

  wrath_essence_imbues_a_recipe:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel}}, {give: {item: iron_scrap}}, {give: {item: wrath_essence}}]
    play: [east, craft slime_gel iron_scrap wrath_essence]
    expect:
      - has_item: slime_forged_blade
      - has_item: power

  an_essence_gives_armour_another_affix:
    extends: training
    room: |
      ####
      #@A#
      ####
    legend: {A: station}
    setup: [{give: {item: slime_gel, count: 3}}, {give: {item: fire_essence}}]
    play: [east, craft slime_gel slime_gel slime_gel fire_essence]
    expect:
      - has_item: quivering_coat
      - has_item: searing
