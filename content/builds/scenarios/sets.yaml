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

  the_pilgrims_missing_piece_is_found:
    extends: training
    room: |
      ###
      #@#
      ###
    setup: [{give: {item: staff}}, {give: {item: cloak}}, {give: {table: missing_pilgrim_piece}}]
    expect:
      - has_item: pilgrim

  the_ossuarys_missing_piece_is_found:
    extends: training
    room: |
      ###
      #@#
      ###
    setup: [{give: {item: ribcage}}, {give: {item: knucklebone}}, {give: {table: missing_ossuary_piece}}]
    expect:
      - has_item: ossuary
