# Difficulty levels that winning opens.
deeds:
  won_the_descent: {description: Win the descent, when: won, if: {in_campaign: descent}}
  won_the_hard_descent: {description: Win the hard descent, when: won, if: {in_campaign: hard_descent}}
campaigns:
  hard_descent:
    extends: descent
    name: The Hard Descent
    unlock: {deed: won_the_descent}
    enemy_traits: [hardened]
  cruel_descent:
    extends: hard_descent
    name: The Cruel Descent
    unlock: {deed: won_the_hard_descent}
    enemy_traits: {$append: [cruel]}
traits:
  hardened: {stats: {max_hp: 3}}
  cruel: {stats: {power: 2}}
scenarios:
  a_win_opens_the_next_level_alone:
    campaign: descent
    room: "#@#"
    setup: [win]
    expect: [{unlocked: {campaign: hard_descent}}, {not: {unlocked: {campaign: cruel_descent}}}]
