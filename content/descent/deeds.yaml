deeds:
  found_secret:
    name: A Hollow Wall
    description: Find a secret room
    when: found_secret
    if: {in_campaign: descent}
  unscathed:
    description: Strike a boss's last blow at full health
    when: beat_boss
    if:
      all:
        - in_campaign: descent
        - check: hero.hp == hero.max_hp
  paid_in_full:
    name: Paid in Full
    description: Beat the Merchant's Shadow without fleeing
    when: beat_boss
    if:
      all:
        - other: {has_tag: greed}
        - check: counter.retreats == 0
    triggers:
      retreat: {when: fled, do: [{count: {counter: retreats}}]}
  clean_duel:
    name: A Clean Duel
    description: Strike down a miniboss without being hurt in its room, on floor 3 or deeper
    when: killed
    if:
      all:
        - other: {has_tag: champion}
        - check: floor.depth >= 3 and counter.duel_wounds == 0
    triggers:
      wound: {when: was_hurt, do: [{count: {counter: duel_wounds}}]}
  long_calm:
    name: The Long Calm
    description: Clear eight rooms in a row without being hurt, on floor 3 or deeper
    when: cleared_room
    if:
      all:
        - in_campaign: descent
        - check: counter.calm_rooms >= 8
    triggers:
      calm: {when: cleared_room, if: {check: floor.depth >= 3}, do: [{count: {counter: calm_rooms}}]}
      wound: {when: was_hurt, do: [{count: {counter: calm_rooms, to: 0}}]}
  one_breath:
    name: In One Breath
    description: Kill four enemies, each within two turns of the last, on floor 3 or deeper
    when: killed
    if:
      all:
        - in_campaign: descent
        - check: floor.depth >= 3 and counter.kill_streak >= 4
    triggers:
      streak:
        when: killed
        do:
          - count: {id: lapse, counter: kill_streak, to: 0, if: {check: run.seconds - counter.last_kill > 0.5}}
          - count: {id: extend, counter: kill_streak}
          - count: {id: stamp, counter: last_kill, to: run.seconds}

counters:
  retreats: {scope: floor}
  duel_wounds: {scope: room}
  calm_rooms: {scope: run}
  kill_streak: {scope: room}
  last_kill: {scope: room}
