deeds:
  heat_rank_1:
    name: Ember
    description: Win the descent with 3 heat
    when: won
    if: {all: [{in_campaign: descent}, {check: run.heat >= 3}]}
  heat_rank_2:
    name: Blaze
    description: Win the descent with 8 heat
    when: won
    if: {all: [{in_campaign: descent}, {check: run.heat >= 8}]}
  heat_rank_3:
    name: White Heat
    description: Win the descent with 14 heat
    when: won
    if: {all: [{in_campaign: descent}, {check: run.heat >= 14}]}
