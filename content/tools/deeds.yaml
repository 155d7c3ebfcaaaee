# Deeds that open heroes and things to find. All can be done on the first two floors.
deeds:
  light_touch:
    name: A Light Touch
    description: Kill five enemies in one run by pushing them into something
    when: foe_died
    if: {all: [{in_campaign: descent}, {check: counter.pushed_to_death >= 5}]}
    progress: {done: counter.pushed_to_death, of: 5}
    triggers:
      tally:
        when: foe_died
        if: {other: {any: [{died_by: {how: collision}}, {died_by: {how: pit}}]}}
        do: [{count: {counter: pushed_to_death}}]
  soft_heart:
    name: A Soft Heart
    description: Leave eight enemies alive after they yield, over any number of runs
    when: cleared_floor
    if: {all: [{in_campaign: descent}, {check: counter.spared >= 8}]}
    progress: {done: counter.spared, of: 8}
  close_thing:
    name: A Close Thing
    description: Clear a room with a quarter of your health or less
    when: cleared_room
    if: {all: [{in_campaign: descent}, {check: hero.hp <= hero.max_hp / 4}]}
  long_way_down:
    name: A Long Way Down
    description: Push an enemy into a pit
    when: foe_died
    if: {all: [{in_campaign: descent}, {other: {died_by: {how: pit}}}]}
  playing_with_fire:
    name: Playing with Fire
    description: See three enemies die by fire in one run
    when: foe_died
    if: {all: [{in_campaign: descent}, {check: counter.burned_to_death >= 3}]}
    progress: {done: counter.burned_to_death, of: 3}
    triggers:
      tally: {when: foe_died, if: {other: {died_by: {type: fire}}}, do: [{count: {counter: burned_to_death}}]}
  empty_pockets:
    description: Use four things from your belt in one run
    when: used_ability
    if: {all: [{in_campaign: descent}, {check: counter.belt_uses >= 4}]}
    progress: {done: counter.belt_uses, of: 4}
    triggers:
      tally: {when: used_ability, if: {item_is: {tag: belt}}, do: [{count: {counter: belt_uses}}]}
  family_quarrel:
    name: A Family Quarrel
    description: See three enemies struck down by someone other than you in one run
    when: foe_fell
    if: {all: [{in_campaign: descent}, {check: counter.quarrels >= 3}]}
    progress: {done: counter.quarrels, of: 3}
    triggers:
      tally: {when: foe_fell, if: {other: {died_by: {how: attack}}}, do: [{count: {counter: quarrels}}]}
  mind_the_barrel:
    name: Mind the Barrel
    description: See a barrel kill an enemy
    when: foe_died
    if: {all: [{in_campaign: descent}, {other: {died_by: {cause: barrel}}}]}
  all_at_once:
    name: All at Once
    description: See three enemies die in one turn
    when: foe_died
    if: {all: [{in_campaign: descent}, {check: counter.deaths_this_turn >= 3}]}
    triggers:
      tally:
        when: foe_died
        do:
          - count: {id: lapse, counter: deaths_this_turn, to: 0, if: {check: run.seconds > counter.last_death}}
          - count: {id: extend, counter: deaths_this_turn}
          - count: {id: stamp, counter: last_death, to: run.seconds}
  sure_footed:
    name: Sure-footed
    description: Dodge through ten enemies in one run
    when: dodged
    if: {all: [{in_campaign: descent}, {check: counter.foes_passed >= 10}]}
    progress: {done: counter.foes_passed, of: 10}
    triggers:
      tally:
        when: dodged
        if: {all: [{check: other.hp > 0}, {other: {on_side: dungeon}}]}
        do: [{count: {counter: foes_passed}}]

counters:
  pushed_to_death: {scope: run}
  burned_to_death: {scope: run}
  belt_uses: {scope: run}
  quarrels: {scope: run}
  deaths_this_turn: {scope: room}
  last_death: {scope: room}
  foes_passed: {scope: run}
