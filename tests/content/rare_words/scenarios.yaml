campaigns:
  patient: {extends: cellar, min_windup: 1}
  stocked:
    extends: cellar
    hero: magpie
    curses: [limp]
    triggers:
      tally: {when: picked_up, do: [{count: {counter: finds, by: event.amount}}]}
heroes:
  magpie: {extends: cat, coins: 3, keys: 2, items: {feather: 2}, dodge: {longer_at: 5}}
counters:
  finds: {}
  copied: {}
curses:
  limp: {heat: 3}
statuses:
  dazed: {stuns: true, lasts: {seconds: 9}}
traits:
  stout: {stats: {max_hp: 5}, tags: [stout]}
enemies:
  post: {hp: 10, movement: stay}
  stout_post: {extends: post, traits: [stout]}
items:
  feather: {stats: {power: 1}}
  splay: {shots: {spread: 76}}
  mitten: {slot: paw}
  abacus:
    triggers:
      copy: {when: waited, order: 1, do: [{count: {counter: copied, to: counter.finds}}]}
      raise: {when: waited, do: [{count: {counter: finds}}]}
sets:
  finery: {pieces: [collar, mitten], count: 2, stats: {defense: 4}}
slots:
  paw: {main_stat: shield, stats: {shield: 1}}
rarities:
  fine: {order: 1, stats: 1, points: 3}
reward_tables:
  a_collar: {all_of: {collar: {item: collar}}}

scenarios:
  a_campaign_can_lengthen_every_windup:
    campaign: patient
    room: "#@r#"
    legend: {r: rat}
    play: [wait x4]
    expect: [{check: other.winding_up and self.hp == 24}]
  a_hero_can_start_with_things:
    campaign: stocked
    room: "#@#"
    expect: [{check: hero.coins == 3 and hero.keys == 2 and hero.power == 4}]
  picking_up_is_a_moment:
    campaign: stocked
    room: "#@$$#"
    legend: {$: coin}
    play: [east x2]
    expect: [{check: counter.finds == 4}]  # with the two feathers that it was given
  heat_is_a_fact:
    campaign: stocked
    curses: [limp]
    room: "#@#"
    expect: [{check: run.heat == 3}]
  speed_lengthens_the_dodge_where_the_hero_says:
    campaign: stocked
    room: "#@.....#"
    setup: [{change_stat: {stat: speed, by: 1}}]
    play: [dodge east]
    expect: [{check: hero.x == 4}]
  a_condition_can_turn_to_the_hero:
    room: "#@.p#"
    legend: {p: stout_post}
    setup: [{status: {apply: dazed}}]
    expect:
      - other: {hero: {has_status: dazed}}
      - other: {not: {has_status: dazed}}
  an_enemy_can_always_have_a_trait:
    room: "#@.p#"
    legend: {p: stout_post}
    expect: [{other: {has_tag: stout}}, {check: other.hp == 15}]
  a_table_can_be_given_at_a_rarity:
    room: "#@#"
    setup: [{give: {table: a_collar, rarity: fine}}]
    expect: [{check: hero.power == 6}]
  a_set_can_need_two_pieces:
    room: "#@#"
    setup: [{give: {id: neck, item: collar}}, {give: {id: paw, item: mitten}}]
    expect: [{check: hero.defense == 4}]
  an_area_can_affect_its_owner_too:
    room: "#@p#"
    legend: {p: post}
    setup: [{damage: {amount: 3, area: {radius: 1}, affects: everyone}}]
    expect: [{check: self.hp == 21 and other.hp == 7}]
  a_shot_can_pierce:
    room: "#@.rp#"
    legend: {r: rat, p: post}
    setup: [{shoot: {damage: 10, pierce: 1}}]
    play: [wait x4]
    expect: [{check: run.kills == 2}]
  a_shot_can_give_a_status:
    room: "#@.p#"
    legend: {p: post}
    setup: [{shoot: {status: dazed}}]
    play: [wait x4]
    expect: [{other: {has_status: dazed}}]
  an_item_can_widen_a_fan:
    room: |
      #p..#
      #...#
      #@.p#
      #...#
      #p..#
    legend: {p: post}
    setup: [{give: {item: splay}}, {shoot: {count: 3, damage: 10, turn: 90}}]
    play: [wait x4]
    expect: [{check: run.kills == 3}]
  a_summon_can_be_placed:
    room: "#@...p#"
    legend: {p: post}
    setup: [{summon: {enemy: post, area: {ring: 3}}}]
    play: [east x3]
    expect: [{check: room.enemies == 2 and hero.x == 3}]

  triggers_fire_by_their_order_before_their_names:
    room: "#@#"
    setup: [{give: {item: abacus}}]
    play: [wait]
    expect: [{check: counter.copied == 1}]

  removed_gear_is_gone_with_its_stats:
    room: "#@.#"
    setup: [{give: {item: collar}}, {remove_gear: {slot: neck}}, {remove_gear: {slot: paw}}]
    expect: [{check: hero.power == 2}, {not: {has_item: collar}}, {not: {in_room: collar}}]

  dropped_gear_can_be_taken_up_again:
    room: "#@.#"
    setup: [{give: {item: collar}}, {remove_gear: {slot: neck, drops: true}}, {count: {counter: finds, to: hero.power}}]
    play: [east, take]
    expect: [{check: counter.finds == 2}, {check: hero.power == 3}]

  a_push_can_end_at_a_wall_without_harm:
    room: "#@p.#"
    legend: {p: post}
    setup: [{push: {distance: 5, hurts: false}}]
    expect: [{check: other.x == 3}, {check: other.hp == 10}]

  a_formula_can_read_the_way_that_one_faces:
    room: "#.#\n#@#"
    play: [north, attack west]
    expect: [{check: hero.facing_x == -1}, {check: hero.facing_y == 0}]

  a_formula_can_read_what_is_left_of_a_status:
    room: "#@.p#"
    legend: {p: post}
    setup: [{status: {apply: dazed, target: other}}]
    play: [wait x4]
    expect: [{check: other.seconds.dazed == 8}, {check: hero.seconds.dazed == 0}]
