x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  air_horn_hurts_and_throws:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: air_horn}}]
    play: [use air_horn]
    expect: [{check: other.max_hp - other.hp >= 2 and other.distance == 8}]
  mute_button_stuns_the_room:
    extends: arcade_duel
    legend: {X: chaser}
    setup: [{give: {item: mute_button}}]
    play: [use mute_button, wait x110]
    expect: [{check: other.distance == 8 and hero.charges.mute_button == 0}]
  flask_of_tea_heals_once:
    extends: arcade_track
    setup: [{give: {item: flask_of_tea}}, {damage: {amount: 4}}]
    play: [use flask_of_tea x2]
    expect: [{check: hero.hp == 3.5}]
  drum_roll_fires_faster:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: drum_roll}}]
    play: [use drum_roll, attack east x40, wait x15]
    expect: [{check: other.max_hp - other.hp == 7}]
  confetti_cannon_fills_the_room:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: confetti_cannon}}]
    play: [use confetti_cannon]
    expect: [{check: room.shots == 24}]
  answering_machine_takes_the_blows_and_answers:
    extends: arcade_duel
    legend: {X: chaser}
    setup: [{give: {item: answering_machine}}, {change_stat: {stat: max_hp, by: 40, target: other}}]
    play: [use answering_machine, west x25, wait x80]
    expect: [{check: other.max_hp - other.hp >= 2 and hero.hp == hero.max_hp}, {in_room: recorded_message}]
  answering_machine_runs_out_of_tape:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: answering_machine}}]
    play: [use answering_machine, wait x350]
    expect: [{check: room.allies == 0}]
  change_of_subject_makes_one_item_another:
    campaign: arcade
    room: |
      #####
      #@.i#
      #####
    legend: {i: spyglass}
    setup: [{give: {item: change_of_subject}}]
    play: [use change_of_subject]
    expect: [{not: {in_room: spyglass}}, {check: room.loot == 1}]
  dropped_microphone_hurts_foes_and_breaks_rocks:
    campaign: arcade
    room: |
      ##########
      #@.0....X#
      ##########
    legend: {X: tank, "0": rock}
    setup: [*hold_still, {give: {item: dropped_microphone}}]
    play: [use dropped_microphone]
    expect: [{check: other.max_hp - other.hp == 6 and hero.hp == hero.max_hp}, {not: {in_room: rock}}]
  arcade_a_cleared_room_gives_one_charge:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: mute_button}}]
    play: [use mute_button, attack east x260]
    expect: [{check: room.enemies == 0 and hero.charges.mute_button == 1}]
  arcade_one_active_is_carried_at_a_time:
    campaign: arcade
    room: |
      #####
      #@i.#
      #####
    legend: {i: drum_roll}
    setup: [{give: {item: air_horn}}]
    play: [east x10]
    expect: [{in_room: drum_roll}, {not: {has_item: drum_roll}}]
  arcade_an_active_is_dropped_for_another:
    campaign: arcade
    room: |
      #####
      #@i.#
      #####
    legend: {i: drum_roll}
    setup: [{give: {item: air_horn}}]
    play: [drop air_horn, east x10]
    expect: [{in_room: air_horn}, {has_item: drum_roll}]
