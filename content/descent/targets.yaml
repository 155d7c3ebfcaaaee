targets:
  floor_1_reckless: {campaign: descent, floor: floor_1, bot: reckless, runs: 300, at_least: 20%, at_most: 70%}
  floor_1_average: {campaign: descent, floor: floor_1, bot: average, runs: 300, at_least: 80%}
  floor_1_careful: {campaign: descent, floor: floor_1, bot: careful, runs: 300, at_least: 95%}
  descent_reckless: {campaign: descent, bot: reckless, runs: 300, at_most: 5%}
  descent_average: {campaign: descent, bot: average, runs: 300, at_least: 20%, at_most: 50%}
  descent_careful: {campaign: descent, bot: careful, runs: 300, at_least: 60%, at_most: 95%}
  descent_deadliest_floor: {campaign: descent, bot: average, runs: 300, metric: worst_floor_share, at_most: 45%}
  descent_deadliest_enemy: {campaign: descent, bot: average, runs: 300, metric: worst_cause_share, at_most: 30%}
  descent_reckless_stalls: {campaign: descent, bot: reckless, runs: 300, metric: stalled, at_most: 0}
  descent_average_stalls: {campaign: descent, bot: average, runs: 300, metric: stalled, at_most: 0}
  descent_careful_stalls: {campaign: descent, bot: careful, runs: 300, metric: stalled, at_most: 0}
