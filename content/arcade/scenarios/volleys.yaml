x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  parting_shot_hits_what_is_behind:
    campaign: arcade
    room: |
      ##########
      #X...@...#
      ##########
    legend: {X: tank}
    setup: [*hold_still, {give: {item: parting_shot}}]
    play: [attack east, wait x15]
    expect: [{check: other.max_hp - other.hp == 1}]
  two_asides_fire_to_both_sides:
    campaign: arcade
    room: |
      #####
      #X..#
      #...#
      #@..#
      #...#
      #X..#
      #####
    legend: {X: tank}
    setup: [*hold_still, {give: {item: two_asides}}, {damage: {amount: other.max_hp - 1, area: whole_room}}]
    play: [attack east, wait x15]
    expect: [{check: run.kills == 2}]
  split_hair_splits_on_a_hit:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: split_hair}}]
    play: [attack east, wait x12]
    expect: [{check: room.shots == 2}]
  megaphone_fires_five_that_fall_short:
    campaign: arcade
    room: |
      ############
      #@........X#
      #..........#
      ############
    legend: {X: tank}
    setup: [*hold_still, {give: {item: megaphone}}]
    play: [attack east, wait x40]
    expect: [{check: other.max_hp - other.hp == 0}]
  megaphone_lands_all_five_up_close:
    campaign: arcade
    room: |
      #####
      #...#
      #@X.#
      #...#
      #####
    legend: {X: tank}
    setup: [*hold_still, {give: {item: megaphone}}]
    play: [attack east, wait x15]
    expect: [{check: other.max_hp - other.hp == 5}]
  full_stop_hits_hard_and_seldom:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: full_stop}}]
    play: [attack east x48, wait x20]
    expect: [{check: other.max_hp - other.hp == 5}]
  small_talk_hits_lightly_and_often:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: small_talk}}]
    play: [attack east x44, wait x20]
    expect: [{check: other.max_hp - other.hp == 3}]
  refrain_makes_the_fifth_shot_a_ring:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: refrain}}]
    play: [attack east x66]
    expect: [{check: room.shots == 9}]
  tuning_fork_arcs_to_a_neighbour:
    campaign: arcade
    room: |
      ###########
      #.......X.#
      #@...Y....#
      #.........#
      ###########
    legend: {X: tank, Y: tank}
    setup: [*hold_still, {give: {item: tuning_fork}}]
    play: [attack east, wait x15]
    expect: [{check: other.max_hp - other.hp == 0.5}]
  saved_breath_adds_a_beam_to_the_first_shot_only:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: saved_breath}}]
    play: [attack east x20, wait x15]
    expect: [{check: other.max_hp - other.hp == 5}]
  tap_shoes_leave_a_shot_hovering:
    extends: arcade_duel
    legend: {X: tank}
    setup: [*hold_still, {give: {item: tap_shoes}}]
    play: [north x10, wait x60]
    expect: [{check: room.shots == 1}]
  opening_line_fires_as_the_fight_begins:
    extends: arcade_duel
    legend: {X: tank}
    setup: [*hold_still, {give: {item: opening_line}}]
    play: [wait x80]
    expect: [{check: other.max_hp - other.hp >= 3}]
