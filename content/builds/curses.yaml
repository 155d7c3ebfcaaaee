curses:
  curse: {abstract: true, glyph: "†", color: "#a070e0"}
  toll_road:
    extends: curse
    description: Every mistake is also a bill.
    heat: 1
    triggers:
      pay:
        when: was_hurt
        rule: Each wound costs you <count> coins.
        do: [{take: {item: coin, count: 2}}]
  leaden_feet:
    extends: curse
    description: Wherever you run to, you have to stay a moment.
    heat: 1
    triggers:
      land:
        when: dodged
        rule: After a dodge, you are Pinned for <seconds>.
        do: [{status: {apply: pinned}}]
  thin_skin:
    extends: curse
    description: The second one always hurts more.
    heat: 2
    stats: {max_hp: -5}
    triggers:
      smart:
        when: was_hurt
        rule: Each wound leaves you Cracked for <seconds>.
        do: [{status: {apply: cracked, lasts: {seconds: 2}}}]
  grudges:
    extends: curse
    description: They were fond of each other, in their way.
    heat: 2
    enemy_trait: mourned
  unquiet_dead:
    extends: curse
    description: Nothing you put down goes quietly.
    heat: 2
    enemy_trait: unquiet
  falling_sky:
    extends: curse
    description: You always said that the roof would come in.
    heat: 3
    triggers:
      # Not while the hero is still in the doorway.
      step_in: {when: entered_room, rule: "", do: [{count: {counter: under_the_sky, to: 1}}]}
      crumble:
        when: {every: 2}
        if: {check: room.enemies > 0 and counter.under_the_sky}
        rule: Every <every> of a fight, stones are marked to fall on and beside you, for <amount> damage, and 1 more on each floor down.
        do: [{damage: {amount: 2 + floor.depth, area: {radius: 1}, delay: 0.5}}]
  long_memory:
    extends: curse
    description: Nothing here falls for the same thing twice.
    heat: 3
    enemy_trait: remembering
  restless:
    extends: curse
    description: Nobody here has slept, and nobody will wait for you.
    heat: 2
    enemy_trait: sleepless
  crowded_house:
    extends: curse
    description: There was always one more than you had laid the table for.
    heat: 3
    triggers:
      one_more:
        when: entered_room
        if: {check: event.amount > 0}
        rule: As you enter a fight, one ordinary enemy is joined by its double, who drops nothing.
        do:
          - each:
              area: whole_room
              affects: foes
              do:
                - group:
                    if:
                      all:
                        - check: counter.uninvited == 0
                        - not: {other: {any: [{has_tag: boss}, {has_tag: champion}, {has_tag: unyielding}]}}
                    do:
                      - count: {counter: uninvited}
                      - summon: {like: other, target: other, unbound: true}

counters:
  uninvited: {scope: room}
  under_the_sky: {scope: room}

statuses:
  forewarned:
    description: It has seen that one before. Turn to another, and it forgets.
    glyph: "["
    color: "#a070e0"
    lasts: {seconds: 0.5}
    stacks: 2
    stats: {defense: 1 + floor.depth // 3}

traits:
  remembering:
    description: It learns from each blow, for a moment.
    triggers:
      learn:
        when: was_hurt
        if: {check: self.hp > 0}
        rule: Each wound leaves it more Forewarned, until it goes <seconds> unhurt.
        do: [{status: {apply: forewarned}}]
  sleepless:
    description: It gives as much warning as ever, and far less rest.
    stats: {speed: 1, fire_rate: 75%}
  mourned:
    description: The others will take its death badly.
    triggers:
      wake:
        when: died
        rule: When it dies, its allies are Furious for <seconds>.
        do: [{status: {apply: furious, area: whole_room, affects: allies, lasts: {seconds: 1.5}}}]
  unquiet:
    description: It throws one last thing at whoever ends it.
    triggers:
      parting_shot:
        when: died
        rule: When it dies, it fires a slow shot at its killer, for <damage> damage.
        do: [{shoot: {speed: 4, range: 6, damage: 2 + floor.depth}}]
