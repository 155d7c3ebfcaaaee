# More of each kind: death, piles, renewal, credit and prompts.
enemies:
  twitcher:
    extends: straw
    hp: 1
    triggers:
      mend: {when: was_hurt, do: [{heal: {amount: 5}}]}
  riser:
    extends: straw
    triggers:
      rise: {when: died, do: [{summon: {enemy: straw, unbound: true}}]}
  riddler:
    extends: straw
    hp: 9
    triggers:
      pose: {when: was_hurt, do: [{ask: {question: forfeit}}]}
  lender:
    extends: cutpurse
    hp: 50
  moneylender:
    extends: straw
    triggers:
      call: {when: spawned, do: [{summon: {enemy: lender}}]}
questions:
  forfeit: {answers: {own: {text: Yours, do: [{damage: {amount: 3}}]}}}
  again: {answers: {more: {text: More, do: [{give: {item: coin}}]}}}
statuses:
  marked: {}
  doomed:
    triggers:
      toll: {when: {every: 0.25}, do: [{damage: {amount: 5}}]}
  contagious:
    triggers:
      spread: {when: {every: 0.25}, do: [{damage: {amount: 5, area: {radius: 2}, affects: foes}}]}
boons:
  second_life:
    triggers:
      rise: {when: died, cooldown: 60, do: [{heal: {amount: 7}}]}
  scab:
    triggers:
      mend: {when: was_hurt, do: [{heal: {amount: 7}}]}
  growing_pains:
    triggers:
      grow: {when: was_hurt, do: [{change_stat: {stat: max_hp, by: 7}}]}
  magpie:
    triggers:
      more: {when: picked_up, do: [{ask: {question: again}}]}
  echoing:
    triggers:
      again: {when: was_hurt, do: [{damage: {amount: 1}}]}
items:
  heart_a: {stats: {max_hp: 10}}
  heart_b: {stats: {max_hp: 10}}

scenarios:
  a_wound_trigger_does_not_raise_the_dead:
    room: "#@.#"
    setup: [{give: {boon: scab}}, {damage: {amount: 99}}]
    expect: [{check: hero.hp == 0}]
  more_maximum_health_does_not_raise_the_dead:
    room: "#@.#"
    setup: [{give: {boon: growing_pains}}, {damage: {amount: 99}}]
    expect: [{check: hero.hp == 0}]
  a_died_trigger_may_raise_the_hero:
    room: "#@.#"
    setup: [{give: {boon: second_life}}, {damage: {amount: 99}}]
    play: [east]
    expect: [{check: hero.hp == 7}, {check: hero.x == 2}]
  a_dead_enemy_does_not_mend:
    room: "#@t#"
    legend: {t: twitcher}
    play: [east]
    expect: [{check: room.enemies == 0}]
  a_trigger_does_not_answer_itself:
    room: "#@.#"
    setup: [{give: {boon: echoing}}, {damage: {amount: 2}}]
    expect: [{check: hero.hp == hero.max_hp - 3}]
  a_long_dose_outlasts_the_brief_one_before_it:
    room: "#@.#"
    setup:
      - status: {id: brief, apply: marked, lasts: {seconds: 0.25}}
      - status: {id: long, apply: marked, lasts: floor}
    play: [wait x3]
    expect: [{has_status: marked}]
  seconds_do_not_cut_rooms_short:
    room: "#@.#"
    setup:
      - status: {id: long, apply: marked, lasts: {rooms: 1}}
      - status: {id: brief, apply: marked, lasts: {seconds: 0.25}}
    play: [wait x3]
    expect: [{has_status: marked}]
  rooms_do_not_cut_seconds_short:
    room: "#@s#"
    legend: {s: straw}
    setup:
      - status: {id: long, apply: marked, lasts: {seconds: 60}}
      - status: {id: brief, apply: marked, lasts: {rooms: 1}}
    play: [attack east x2]
    expect: [{check: room.enemies == 0}, {has_status: marked}]
  fewer_rooms_do_not_cut_more_short:
    room: "#@s#"
    legend: {s: straw}
    setup:
      - status: {id: long, apply: marked, lasts: {rooms: 2}}
      - status: {id: brief, apply: marked, lasts: {rooms: 1}}
    play: [attack east x2]
    expect: [{check: room.enemies == 0}, {has_status: marked}]
  two_doses_end_when_both_have:
    room: "#@s#"
    legend: {s: straw}
    setup:
      - status: {id: long, apply: marked, lasts: {seconds: 1}}
      - status: {id: brief, apply: marked, lasts: {rooms: 1}}
    play: [attack east x2, wait x2]
    expect: [{not: {has_status: marked}}]
  a_tile_laid_again_keeps_the_longer_time:
    room: "#@.#"
    setup:
      - change_tiles: {id: long, to: rubble, seconds: 9}
      - change_tiles: {id: brief, to: rubble, seconds: 0.25}
    play: [wait x3]
    expect: [{in_room: rubble}]
  a_summoned_thief_drops_the_key_with_its_summoner:
    room: "#@m....#"
    legend: {m: moneylender}
    setup: [{give: {item: floor_key}}]
    play: [attack east x2]
    expect: [{check: room.enemies == 0}, {in_room: floor_key}]
  trading_one_heart_for_another_neither_hurts_nor_heals:
    room: "#@.#"
    setup:
      - give: {id: first, item: heart_a}
      - damage: {amount: 2}
      - take: {item: heart_a}
      - give: {id: second, item: heart_b}
    expect: [{check: hero.hp == hero.max_hp - 2}]
  a_kill_by_your_own_blast_is_yours:
    room: "#@.s#"
    legend: {s: straw}
    setup: [{give: {boon: momentum}}, {damage: {amount: 9, target: other, delay: 0.25}}]
    play: [wait]
    expect: [{check: room.enemies == 0}, {has_status: poised}]
  a_kill_by_your_own_status_is_yours:
    room: "#@.s#"
    legend: {s: straw}
    setup: [{give: {boon: momentum}}, {status: {apply: doomed, target: other}}]
    play: [wait]
    expect: [{check: room.enemies == 0}, {has_status: poised}]
  a_status_sees_foes_as_its_giver_does:
    room: "#@rs#"
    legend: {r: riddler, s: straw}
    setup: [{status: {apply: contagious, target: other}}]
    play: [wait]
    expect: [{check: room.enemies == 1}, {check: hero.hp == hero.max_hp}]
  an_enemy_that_asks_is_self:
    room: "#@r#"
    legend: {r: riddler}
    setup: [{damage: {amount: 1, target: other}}]
    play: [choose 1]
    expect: [{check: other.hp == 5}, {check: hero.hp == hero.max_hp}]
  a_question_does_not_set_itself_off:
    room: "#@c.#"
    legend: {c: coin}
    setup: [{give: {boon: magpie}}]
    play: [east, choose 1, east]
    expect: [{check: hero.x == 3}]
  what_falls_in_a_pit_does_not_rise:
    room: "#.@r0.#"
    legend: {r: riser, "0": pit}
    setup: [push]
    expect: [{check: room.enemies == 0}]
  what_dies_beside_a_pit_does:
    room: "#.@r0.#"
    legend: {r: riser, "0": pit}
    setup: [{kill: {target: other}}]
    expect: [{check: room.enemies == 1}]
  a_pounce_that_lands_brings_the_wolf_with_it:
    campaign: threshold
    room: "#@..w#"
    legend: {w: wolf}
    play: [wait x4]
    expect: [{check: hero.hp < hero.max_hp}, {check: other.distance == 1}]
