x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  parrot_shoots:
    extends: arcade_duel
    legend: {X: tank}
    setup: [*hold_still, {give: {item: parrot_perch}}]
    play: [wait x160]
    expect: [{check: other.max_hp - other.hp >= 2}, {in_room: parrot}]
  terrier_bites_and_holds:
    extends: arcade_duel
    legend: {X: tank}
    setup: [*hold_still, {give: {item: dog_whistle}}]
    play: [wait x90]
    expect: [{check: other.max_hp - other.hp >= 1}, {other: {has_status: arcade_worried}}, {in_room: terrier}]
  owl_cuts_off_a_wind_up:
    extends: arcade_duel
    legend: {X: shooter}
    setup: [{give: {item: library_card}}]
    play: [wait x100]
    expect: [{check: room.shots == 0 and hero.hp == hero.max_hp}, {in_room: owl}]
  magpie_pecks_out_two_coins:
    extends: arcade_duel
    legend: {X: tank}
    setup: [*hold_still, {give: {item: shiny_button}}]
    play: [wait x400]
    expect: [{check: hero.coins == 2}, {in_room: magpie}]
  bumblebee_slows_foes:
    extends: arcade_duel
    legend: {X: tank}
    setup: [*hold_still, {give: {item: jam_jar}}]
    play: [wait x100]
    expect: [{other: {has_status: arcade_leaden}}, {in_room: bumblebee}]
  arcade_familiars_follow_to_the_next_floor:
    extends: arcade_track
    setup: [{give: {item: parrot_perch}}, {give: {item: jam_jar}}]
    play: [go_to arcade_exchange]
    expect: [{on_floor: arcade_exchange}, {check: room.allies == 2}]
