scenarios:
  the_pilgrim_strikes_harder_after_a_step:
    extends: training
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: staff}}, {give: {item: cloak}}, {give: {item: boots}}]
    play: [east x2]
    expect:
      - check: other.max_hp - other.hp == 3 + 2

  the_ossuary_veils_you_on_a_kill:
    extends: training
    room: |
      #######
      #d..@o#
      #######
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {item: bone_spear}}, {give: {item: ribcage}}, {give: {item: knucklebone}}]
    play: [east]
    expect:
      - has_status: veiled
