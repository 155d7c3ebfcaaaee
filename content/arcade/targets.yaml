targets:
  arcade_reckless: {campaign: arcade, bot: reckless, runs: 300, at_most: 20%}
  arcade_average: {campaign: arcade, bot: average, runs: 300, at_least: 20%, at_most: 50%}
  arcade_careful: {campaign: arcade, bot: careful, runs: 300, at_least: 60%, at_most: 95%}
  arcade_never_stalls: {campaign: arcade, bot: careful, runs: 300, metric: stalled, at_most: 0}
