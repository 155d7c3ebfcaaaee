campaigns:
  threshold:
    extends: delve
    name: The Threshold
    description: One long walk, through woods and barrows, to a gate that somebody is keeping.
    order: 30
    floors:
      verdant_threshold: {order: 10}
    ending: The gate was never locked. Behind it there are stairs, and for now it is enough to know that.

floors:
  verdant_threshold:
    extends: depth_2
    name: The Verdant Threshold
    description: The trail leads to a gate, two woods away. It opens for one who has been to the bottom of a barrow.
    theme: threshold_wood
    journey:
      width: 150
      height: 100
      sight: 9
      zones:
        mossy_verge: {order: 10}
        low_barrow: {order: 20, branch: true, rooms_in: 3-4}
        thornwood: {order: 30}
        root_cellars: {order: 40, branch: true, rooms_in: 2-4}
        gatehouse: {order: 50}
    intensity: {first: 0.1, last: 1, rise: late, traits: 25%, rarity: 40%}
    roaming: {notice: 6, memory: 2, wander: 35%, strays: 5}
    affixes: {slime_forged: 0}
    boss: the_gatekeeper
    reinforcement: barrow_hound
    lore:
      path: The path is worn by one pair of feet, going as far as the gate and coming back.
      light: It is late afternoon here. It has been for some years.
      barrows: Under each mound is something that you decided not to think about. They have kept well.
      birds: The birds stop when you listen, and go on when you forget to.
      keeper: Somebody asked for the gate to be kept, once, in a voice very like yours.
      roots: The roots all grow the same way, like hair under a hand.
    triggers:
      the_gate_opens:
        when: beat_boss
        rule: Beat the Gatekeeper to win.
        do: [win]

targets:
  threshold_reckless: {campaign: threshold, bot: reckless, runs: 300, at_most: 20%}
  threshold_average: {campaign: threshold, bot: average, runs: 300, at_least: 30%, at_most: 70%}
  threshold_careful: {campaign: threshold, bot: careful, runs: 300, at_least: 65%, at_most: 98%}
  threshold_stalled: {campaign: threshold, bot: careful, runs: 300, metric: stalled, at_most: 0}
