curses:
  curse: {abstract: true, glyph: "†", color: "#a070e0"}
  toll_road:
    extends: curse
    description: Every mistake is also a bill.
    heat: 1
    triggers:
      pay: {when: was_hurt, do: [{take: {item: coin, count: 2}}]}
  leaden_feet:
    extends: curse
    description: Wherever you run to, you have to stay a moment.
    heat: 1
    triggers:
      land: {when: dodged, do: [{status: {apply: pinned}}]}
  thin_skin:
    extends: curse
    description: The second one always hurts more.
    heat: 2
    stats: {max_hp: -5}
    triggers:
      smart: {when: was_hurt, do: [{status: {apply: cracked, lasts: {seconds: 2}}}]}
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
      crumble:
        when: {every: 2}
        if: {check: room.enemies > 0}
        do: [{damage: {amount: 2 + floor.depth, area: {radius: 1}, delay: 0.5}}]

traits:
  mourned:
    description: The others will take its death badly.
    triggers:
      wake: {when: died, do: [{status: {apply: furious, area: whole_room, affects: allies, lasts: {seconds: 1.5}}}]}
  unquiet:
    description: It throws one last thing at whoever ends it.
    triggers:
      parting_shot: {when: died, do: [{shoot: {speed: 4, range: 6, damage: 2 + floor.depth}}]}
