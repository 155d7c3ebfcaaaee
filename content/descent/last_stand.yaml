# Running down a room's last enemy is dull. So it comes to you, and gives up once it is hurt.
room_types:
  to_the_last:
    abstract: true
    triggers:
      last_stand:
        when: foe_died
        if: {check: room.enemies == 1}
        rule: The last enemy grows desperate, and yields once it is wounded.
        do:
          - each:
              area: whole_room
              affects: foes
              do:
                - run:
                    routine: stand_last
                    if: {not: {other: {any: [{has_tag: boss}, {has_tag: champion}, {has_tag: unyielding}]}}}

routines:
  stand_last:
    do:
      - status: {apply: desperate, target: other}
      - run:
          routine: give_up
          if: {all: [{check: other.hp < other.max_hp or other.speed == 0}, {not: {other: {has_trait: elite}}}]}
  give_up:
    do:
      - cure: {status: desperate, target: other}
      - cure: {id: fire, status: burning, target: other}
      - cure: {id: venom, status: poisoned, target: other}
      - status: {apply: yielded, target: other}
      - set_health: {to: 1, target: other}
      - change_side: {to: neutral, target: other}
      - count: {id: all, counter: spared}
      - count: {id: slimes, counter: spared_slimes, if: {other: {has_tag: slime}}}
      - count: {id: skeletons, counter: spared_skeletons, if: {other: {has_tag: skeleton}}}
      - count: {id: guards, counter: spared_guards, if: {other: {has_tag: guard}}}

statuses:
  desperate:
    rule: It comes for you, faster and harder. Unless it is an elite, it yields at a wound, or after <every>.
    description: It is the last, and knows it.
    glyph: "‼"
    color: "#ff9f5a"
    lasts: floor
    stats: {power: 1, speed: 2, fire_rate: 1, defense: -1}
    movement: chase
    triggers:
      break:
        when: was_hurt
        if: {all: [{check: self.hp > 0 and room.enemies == 1}, {not: {has_trait: elite}}]}
        rule: Wound it and it yields, unless it is an elite.
        do: [{each: {do: [{run: {routine: give_up}}]}}]
      tire:
        when: {every: 1}
        if: {all: [{check: room.enemies == 1}, {not: {has_trait: elite}}]}
        rule: Or keep out of its way for <every>, and it loses heart.
        do: [{each: {do: [{run: {routine: give_up}}]}}]
  yielded:
    rule: It has given up. Spare it, or strike it for whatever it may carry.
    description: Leave it, and its line goes on. Strike it, and you have what it carries.
    glyph: "↓"
    color: "#f4f1ea"
    lasts: floor
    movement: stay
    silences: true
    triggers:
      slain:
        when: died
        rule: ""
        do:
          - count: {id: slain, counter: yielded_and_slain}
          - count: {id: all, counter: spared, by: -1}
          - count: {id: slimes, counter: spared_slimes, by: -1, if: {has_tag: slime}}
          - count: {id: skeletons, counter: spared_skeletons, by: -1, if: {has_tag: skeleton}}
          - count: {id: guards, counter: spared_guards, by: -1, if: {has_tag: guard}}

counters:
  spared: {scope: profile}
  spared_slimes: {scope: profile}
  spared_skeletons: {scope: profile}
  spared_guards: {scope: profile}
  yielded_and_slain: {scope: profile}
