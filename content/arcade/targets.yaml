targets:
  arcade_reckless: {campaign: arcade, bot: reckless, runs: 300, at_most: 20%}
  arcade_average: {campaign: arcade, bot: average, runs: 300, at_least: 30%, at_most: 70%}
  arcade_careful: {campaign: arcade, bot: careful, runs: 300, at_least: 65%, at_most: 98%}
  arcade_never_stalls: {campaign: arcade, bot: careful, runs: 300, metric: stalled, at_most: 0}
