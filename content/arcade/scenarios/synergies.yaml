x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  surround_sound_fires_eight_ways:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: parting_shot}}, {give: {item: two_asides}}]
    play: [attack east]
    expect: [{check: room.shots == 8}]
  ellipsis_lands_all_three_and_flies_on:
    campaign: arcade
    room: |
      ########
      #......#
      #@..X..#
      #......#
      ########
    legend: {X: tank}
    setup: [*hold_still, {give: {item: full_stop}}, {give: {item: triple_shot}}]
    play: [attack east, wait x11]
    expect: [{check: other.max_hp - other.hp == 7.5 and room.shots == 3}]
  word_of_mouth_fans_out_and_comes_together:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: small_talk}}, {give: {item: homing_shots}}]
    play: [attack east, wait x25]
    expect: [{check: other.max_hp - other.hp == 1.5}]
  echo_chamber_keeps_a_shot_going:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: rubber_ball}}, {give: {item: piercing_tears}}]
    play: [attack east, wait x70]
    expect: [{check: room.shots == 1}]
  lighthouse_fires_by_itself:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: brimstone}}, {give: {item: spyglass}}]
    play: [wait x170]
    expect: [{check: other.max_hp - other.hp >= 1}]
  mixed_feelings_let_off_steam:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: candle_stub}}, {give: {item: frosty_welcome}}]
    play: [attack east x20, wait x12]
    expect: [{check: room.shots == 6}]
  standing_ovation_sends_up_beams:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: party_cracker}}, {give: {item: exclamation_mark}}, {damage: {amount: other.max_hp - 1, area: whole_room}}]
    play: [attack east, wait x15]
    expect: [{check: room.enemies == 0}]
