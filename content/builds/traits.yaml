traits:
  elite:
    stats: {max_hp: 8, weight: 0}
    drops: elite_drop
  latecomer:
    description: It came because you waited. It carries nothing, and holds no door shut.
    color: "#8a8a9a"
  fire:
    color: "#f0603c"
    resist: {fire: 100%}
    immune: [burning]
    echo: fire
    drops: fire_remains
    triggers:
      kindle: {when: hit, do: [{status: {apply: burning, target: other}}]}
  fast: {color: "#f2e36b", stats: {speed: 2, fire_rate: 50%}, echo: speed}
  cursed:
    color: "#a070e0"
    raises_rarity: 50%
    triggers:
      last_word: {when: died, do: [{damage: {amount: 2 + floor.depth, area: {cross: 2}, delay: 0.5}}]}
  fire_resistant: {color: "#c09078", resist: {fire: 75%}, immune: [burning], stats: {max_hp: 2}}

reward_tables:
  fire_remains:
    all_of:
      essence: {chance: 50%, item: fire_essence}
