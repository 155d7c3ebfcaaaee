scenarios:
  a_standoff_wears_the_hero_down:
    campaign: descent
    room: "#@....b#"
    legend: {b: training_dummy}
    setup: [{count: {counter: seconds_fought, to: 74}}]
    play: [wait x5]
    expect: [{check: hero.hp == hero.max_hp - 1}]

  a_campfire_heals_once:
    floor: floor_2
    room_type: rest
    room: |
      #####
      #...#
      #@F.#
      #...#
      #####
    legend: {F: campfire}
    setup:
      - damage: {amount: 20}
    play: [east, choose 1]
    expect:
      - check: hero.hp == 33
      - in_room: cold_campfire

  a_campfire_is_spent_by_crafting:
    floor: floor_2
    room_type: rest
    room: |
      #####
      #...#
      #@F.#
      #...#
      #####
    legend: {F: campfire}
    setup:
      - damage: {amount: 20}
      - give: {id: gel, item: slime_gel}
      - give: {id: scrap, item: iron_scrap}
    play: [east, choose 2, craft slime_gel iron_scrap]
    expect:
      - check: hero.hp == 20
      - has_item: slime_forged_blade
      - in_room: cold_campfire

  an_altar_takes_blood_through_armour:
    floor: floor_2
    room_type: curse
    room: |
      #####
      #...#
      #@A.#
      #...#
      #####
    legend: {A: altar}
    setup:
      - change_stat: {stat: defense, by: 2}
    play: [east, choose 1]
    expect:
      - check: hero.hp == hero.max_hp - 10
      - in_room: sated_altar

  an_altar_takes_marrow:
    floor: floor_2
    room_type: curse
    room: |
      #####
      #...#
      #@A.#
      #...#
      #####
    legend: {A: altar}
    play: [east, choose 2]
    expect:
      - check: hero.max_hp == 34
      - in_room: sated_altar

  an_altar_never_takes_the_last_of_you:
    floor: floor_2
    room_type: curse
    room: |
      #####
      #...#
      #@A.#
      #...#
      #####
    legend: {A: altar}
    setup:
      - damage: {amount: 30}
    play: [east, choose 1]
    expect:
      - check: hero.hp == 10
      - check: hero.max_hp == 34

  a_gong_sounds_once:
    floor: floor_2
    room_type: challenge
    room: |
      #####
      #...#
      #@G.#
      #...#
      #####
    legend: {G: gong}
    play: [east, choose 1]
    expect:
      - in_room: silent_gong

  a_gong_can_be_left_alone:
    floor: floor_2
    room_type: challenge
    room: |
      #####
      #...#
      #@G.#
      #...#
      #####
    legend: {G: gong}
    play: [east, cancel]
    expect:
      - in_room: gong
      - check: room.enemies == 0

  a_freed_soul_leaves_a_gift:
    floor: floor_2
    room_type: prison
    room: |
      ######
      #....#
      #.@C.#
      #....#
      ######
    legend: {C: cage}
    play: [east, choose 1]
    expect:
      - in_room: empty_cage
      - check: room.loot >= 1

  a_freed_soul_points_out_hollow_walls:
    floor: floor_2
    room_type: prison
    room: |
      ######
      #....#
      #.@C.#
      #....#
      ######
    legend: {C: cage}
    play: [east, choose 2]
    expect:
      - in_room: empty_cage
      - has_status: spelunker_sense

  a_vault_holds_a_hoard_and_no_key:
    floor: floor_2
    room_type: vault
    room: |
      ##############
      #............#
      #@.$.$.$.$.$.#
      #............#
      ##############
    play: [wait]
    expect:
      - check: room.loot >= 3
      - not: {in_room: key}

  a_flawless_win_over_greed_is_two_deeds:
    floor: floor_2
    room: |
      #####
      #...#
      #@M.#
      #...#
      #####
    legend: {M: merchants_shadow}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [east]
    expect:
      - deed: unscathed
      - deed: paid_in_full

  a_wound_or_a_retreat_spoils_them:
    floor: floor_2
    room: |
      #####
      #...#
      #@M.#
      #...#
      #####
    legend: {M: merchants_shadow}
    setup:
      - change_stat: {stat: power, by: 999}
      - damage: {amount: 1}
      - count: {counter: retreats}
    play: [east]
    expect:
      - check: room.enemies == 0
      - not: {deed: unscathed}
      - not: {deed: paid_in_full}

  an_unhurt_duel_is_a_deed:
    floor: floor_3
    room: |
      #####
      #...#
      #@B.#
      #...#
      #####
    legend: {B: the_bailiff}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [east]
    expect:
      - deed: clean_duel

  a_duel_is_not_clean_after_a_hit:
    floor: floor_3
    room: |
      #####
      #...#
      #@B.#
      #...#
      #####
    legend: {B: the_bailiff}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [wait x3, east]
    expect:
      - check: room.enemies == 0
      - not: {deed: clean_duel}

  an_eighth_calm_room_is_a_deed:
    floor: floor_3
    room: |
      #####
      #...#
      #@r.#
      #...#
      #####
    legend: {r: recruit}
    setup:
      - change_stat: {stat: power, by: 999}
      - count: {counter: calm_rooms, to: 7}
    play: [east]
    expect:
      - deed: long_calm

  four_quick_kills_are_a_deed:
    floor: floor_3
    room: |
      #######
      #.rrr.#
      #.r@r.#
      #.....#
      #######
    legend: {r: recruit}
    setup:
      - change_stat: {stat: power, by: 999}
      - change_stat: {id: hardy, stat: max_hp, by: 20}
    play: [north, east, west, attack north]
    expect:
      - deed: one_breath
