x-classic: &classic
  legend: {o: orc, T: troll, ">": stairs, "/": sword, "[": chain_mail}

scenarios:
  an_orc_strikes_back_at_once_for_power_less_defense:
    <<: *classic
    room: "@o"
    play: [east]
    expect: [{check: other.hp == 6}, {check: hero.hp == 29}, {check: room.marks == 0}]
  a_monster_does_not_walk_and_strike_in_one_turn:
    <<: *classic
    room: "@.T"
    play: [wait]
    expect: [{check: other.distance == 1}, {check: hero.hp == 30}]
  blows_land_on_the_diagonal:
    <<: *classic
    room: |
      .T
      @.
    play: [northeast]
    expect: [{check: other.hp == 13}, {check: hero.hp == 28}]
  a_monster_waits_until_it_sees_you:
    <<: *classic
    room: |
      @#o
      .#.
      ...
    play: [wait x5]
    expect: [{check: other.x == 2 and other.y == 0}]
  chain_mail_stops_an_orc:
    <<: *classic
    room: "o@["
    play: [east, take, wait x5]
    expect: [{check: hero.defense == 4}, {check: hero.hp == 30}]
  a_sword_adds_four:
    <<: *classic
    room: "@/"
    play: [east, take]
    expect: [{check: hero.power == 6}]
  a_potion_heals_four:
    room: "@"
    setup: [{give: {item: health_potion}}, {set_health: {to: 10}}]
    play: [use health_potion]
    expect: [{check: hero.hp == 14}, {not: {has_item: health_potion}}]
  lightning_strikes_the_nearest_within_five:
    <<: *classic
    room: "T....@......o"
    setup: [{give: {item: lightning_scroll}}]
    play: [wait, use lightning_scroll]
    expect: [{not: {in_room: troll}}, {in_room: orc}, {check: counter.experience == 250}]
  a_fireball_burns_all_within_three:
    <<: *classic
    room: "@..T..o"
    setup: [{give: {item: fireball_scroll}}]
    play: [use fireball_scroll at 3 0]
    expect: [{check: other.hp == 4}, {not: {in_room: orc}}, {check: hero.hp == 18}]
  confusion_lasts_ten_turns:
    <<: *classic
    room: "@T"
    setup: [{give: {item: confusion_scroll}}]
    play: [use confusion_scroll east, wait x11]
    expect: [{check: hero.hp == 28}]
  a_level_costs_350_and_the_next_500:
    room: "@"
    setup: [{run: {routine: learn, with: {xp: 360}}}]
    play: [choose 1]
    expect: [{check: counter.level == 2}, {check: counter.experience == 490}, {check: hero.max_hp == 50}]
  the_stairs_never_end:
    <<: *classic
    floor: level_6
    room: "@>"
    play: [east]
    expect: [{on_floor: level_6}, {check: floor.depth == 7}]
