x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  exclamation_mark_bursts_on_the_fourth_hit:
    campaign: arcade
    room: |
      #######
      #....X#
      #@...Y#
      #######
    legend: {X: tank, Y: tank}
    setup: [*hold_still, {give: {item: exclamation_mark}}]
    play: [attack east x50, wait x20]
    expect: [{check: other.max_hp - other.hp == 1}]
  frosty_welcome_freezes_on_the_fourth_hit:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: frosty_welcome}}]
    play: [attack east x50, wait x15]
    expect: [{other: {has_status: arcade_frozen_out}}]
  frosty_welcome_does_not_freeze_a_miniboss:
    extends: arcade_practice
    legend: {X: glutton}
    setup: [*hold_still, {give: {item: frosty_welcome}}]
    play: [attack east x50, wait x15]
    expect: [{not: {other: {has_status: arcade_frozen_out}}}]
  blunt_remark_pushes_into_a_pit:
    campaign: arcade
    room: |
      ########
      #@...XO#
      ########
    legend: {X: chaser, O: pit}
    setup: [*hold_still, {give: {item: blunt_remark}}]
    play: [attack east, wait x15]
    expect: [{check: room.enemies == 0}]
  earworm_leaves_a_foe_humming:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: earworm}}, {change_stat: {stat: max_hp, by: 40, target: other}}]
    play: [attack east x200]
    expect: [{other: {has_status: arcade_humming}}]
  earworm_passes_on_at_death:
    campaign: arcade
    room: |
      #######
      #....X#
      #@...Y#
      #######
    legend: {X: tank, Y: tank}
    setup: [*hold_still, {give: {item: earworm}}, {change_stat: {stat: max_hp, by: 40, target: other}}]
    play: [attack east x400]
    expect: [{other: {has_status: arcade_humming}}, {check: room.enemies == 1}]
  flattery_turns_a_foe:
    extends: arcade_gallery
    seed: a
    setup: [*hold_still, {give: {item: flattery}}, {change_stat: {stat: max_hp, by: 40, target: other}}]
    play: [attack east x40]
    expect: [{other: {on_side: hero}}]
  sore_point_makes_later_hits_count_for_more:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: sore_point}}]
    play: [attack east x82, wait x15]
    expect: [{check: other.max_hp - other.hp > 7}]
  curt_reply_finishes_a_weak_foe:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: curt_reply}}, {set_health: {to: 4, target: other}}]
    play: [attack east, wait x15]
    expect: [{check: room.enemies == 0}]
  curt_reply_does_not_finish_a_boss:
    extends: arcade_practice
    legend: {X: the_clamour}
    setup: [*hold_still, {give: {item: curt_reply}}, {set_health: {to: 4, target: other}}]
    play: [attack east, wait x15]
    expect: [{check: other.hp == 3}]
