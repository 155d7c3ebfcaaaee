counters:
  level: {start: 1, show: number, order: 1}
  experience: {name: To next level, color: "#b08cff", start: 350, show: number, order: 2}

routines:
  learn:
    takes: {xp: 0}
    do:
      - count: {counter: experience, by: -arg.xp}
      - group:
          if: {check: counter.experience <= 0}
          do:
            - count: {counter: level}
            - count: {counter: experience, by: 200 + 150 * counter.level}
            - ask: {question: level_up}

questions:
  level_up:
    name: You have gained a level
    must_answer: true
    answers:
      health:
        text: Grow hardier
        order: 1
        rule: +<by> maximum health.
        do: [{change_stat: {target: hero, stat: max_hp, by: 20}}]
      power:
        text: Hit harder
        order: 2
        rule: +<by> power.
        do: [{change_stat: {target: hero, stat: power, by: 1}}]
      defense:
        text: Guard better
        order: 3
        rule: +<by> defense.
        do: [{change_stat: {target: hero, stat: defense, by: 1}}]

patch:
  enemies:
    orc:
      triggers:
        teach: {when: died, rule: Worth <xp> experience., do: [{run: {routine: learn, with: {xp: 35}}}]}
    troll:
      triggers:
        teach: {do: [{run: {routine: learn, with: {xp: 100}}}]}
