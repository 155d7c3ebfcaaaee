x-floor-1: &floor_1 {campaign: descent, floor: floor_1, runs: 300}
x-whole: &whole {campaign: descent, runs: 300}
x-hero: &hero {campaign: descent, bot: careful, runs: 300, at_least: 50%, at_most: 95%}
x-hottest: &hottest
  campaign: descent
  curses: [toll_road, leaden_feet, thin_skin, grudges, unquiet_dead, falling_sky, long_memory, restless, crowded_house]
x-none: &none {campaign: descent, runs: 20, at_most: 0}

targets:
  floor_1_reckless: {<<: *floor_1, bot: reckless, at_most: 25%}
  floor_1_average: {<<: *floor_1, bot: average, at_least: 80%}
  floor_1_careful: {<<: *floor_1, bot: careful, at_least: 95%}
  the_hollow_beats_reckless: {<<: *floor_1, bot: reckless, fight: the_hollow, metric: death_rate, at_least: 75%}

  descent_reckless: {<<: *whole, bot: reckless, at_most: 5%}
  descent_average: {<<: *whole, bot: average, at_least: 20%, at_most: 50%}
  descent_careful: {<<: *whole, bot: careful, at_least: 60%, at_most: 95%}
  descent_deadliest_floor: {<<: *whole, bot: average, metric: worst_floor_share, at_most: 45%}
  descent_deadliest_enemy: {<<: *whole, bot: average, metric: worst_cause_share, at_most: 30%}
  descent_reckless_stalls: {<<: *whole, bot: reckless, metric: stalled, at_most: 0}
  descent_average_stalls: {<<: *whole, bot: average, metric: stalled, at_most: 0}
  descent_careful_stalls: {<<: *whole, bot: careful, metric: stalled, at_most: 0}
  descent_last_enemy: {<<: *whole, bot: careful, metric: last_enemy_share, at_most: 15%}
  descent_tools_matter: {<<: *whole, bot: careful, over: unaided, metric: lead, at_least: 20%}

  descent_usher: {<<: *hero, hero: usher}
  descent_shepherd: {<<: *hero, hero: shepherd}
  descent_penitent: {<<: *hero, hero: penitent}
  descent_heroes_alike: {<<: *whole, bot: careful, metric: hero_spread, at_most: 20%}

  hottest_planner: {<<: *hottest, bot: planner, runs: 40, at_least: 10%, at_most: 60%}
  hottest_careful: {<<: *hottest, bot: careful, runs: 300, at_most: 15%}

  no_affix_harms: {<<: *none, rank: affixes, metric: harmful}
  no_affix_is_idle: {<<: *none, rank: affixes, metric: idle}
  no_boon_harms: {<<: *none, rank: boons, metric: harmful}
  no_boon_is_idle: {<<: *none, rank: boons, metric: idle}
  # It says that it costs health, and only the Penitent wins that back.
  no_ability_harms: {<<: *none, rank: abilities, metric: harmful, but: [open_vein]}
  no_ability_is_idle: {<<: *none, rank: abilities, metric: idle}
  no_unique_harms:
    <<: *none
    rank: items
    metric: harmful
    only: &uniques
      [homesick, vesper, last_ember, the_unsaid, undertow, mirror_mail, stillwater, borrowed_hour, powder_heart, nest_egg, elsewhere]
  no_unique_is_idle: {<<: *none, rank: items, metric: idle, only: *uniques}
  no_loops: {<<: *none, bot: careful, metric: loops}
