x-glade: &glade
  campaign: threshold
  room_type: threshold_trailhead
  legend: {w: wolf, d: deer, r: hare, f: fox, c: crow, B: bear, o: coin, S: spring, C: mossy_coffer, "~": ford, H: honeycomb}

scenarios:
  a_wolf_goes_for_a_deer_before_a_distant_hero:
    <<: *glade
    room: "@.........w.d"
    play: [wait x12]
    expect: [{not: {in_room: deer}}, {check: run.kills == 0}]
  a_deer_runs_from_you:
    <<: *glade
    room: "@.d........"
    play: [wait x2]
    expect: [{check: other.distance == 4}]
  a_fox_kills_a_hare_and_lets_you_be:
    <<: *glade
    room: "@....f.r"
    play: [wait x12]
    expect: [{not: {in_room: hare}}, {check: hero.hp == hero.max_hp}]
  a_crow_takes_what_it_comes_to:
    <<: *glade
    room: "@c.o"
    play: [wait x2]
    expect: [{not: {in_room: coin}}]
  a_bear_comes_down_on_all_round_it:
    <<: *glade
    room: "..@.B"
    play: [wait x4]
    expect: [{check: hero.hp == hero.max_hp - 8}, {check: hero.x == 1}]
  a_spring_heals_once:
    <<: *glade
    room: "@S"
    setup: [{set_health: {to: 1}}]
    play: [east, east]
    expect: [{check: hero.hp == 14}]
  a_coffer_takes_a_key:
    <<: *glade
    room: "@C"
    setup: [{give: {item: key}}]
    play: [east, choose 1]
    expect: [{check: hero.keys == 0}, {in_room: open_chest}]
  a_coffer_stays_shut_without_one:
    <<: *glade
    room: "@C"
    play: [east]
    expect: [{in_room: mossy_coffer}]
  a_ford_puts_out_fire:
    <<: *glade
    room: "@~"
    setup: [{status: {apply: burning}}]
    play: [east]
    expect: [{not: {has_status: burning}}]
  honeycomb_adds_to_your_health:
    <<: *glade
    room: "@H"
    play: [east]
    expect: [{check: hero.max_hp == 43}]
