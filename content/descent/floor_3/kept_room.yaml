# The door that only the Warden's own key opens, and what is behind it.
room_types:
  kept_room:
    name: The Kept Room
    description: No other key fits. Come back when the Warden has let go of it.
    glyph: W
    color: "#7090b0"
    seal: {until: {has_item: wardens_key}}
    loot: kept_things
    stand: pedestal
    layouts: {small_bedroom: 1}
    triggers:
      leave_the_key:
        when: entered_room
        rule: The key stays in the lock.
        do:
          - take: {item: wardens_key}
          - say: {text: "All those locks were for this: a small room, with the bed made. Nobody has been in it for years."}

layouts:
  small_bedroom:
    legend: {B: brazier, r: rug}
    rows: |
      ####.....####
      ##.........##
      #...B...B...#
      .....rrr.....
      .....r$r.....
      .....rrr.....
      #...........#
      ##.........##
      ####.....####

items:
  wardens_key:
    name: The Warden's Key
    description: Still warm. It opens the Kept Room, back the way you came.
    glyph: "⌐"
    color: "#7090b0"
    sprite: wardens_key
  open_shackle:
    description: You wore it so long that you took it for a wrist.
    glyph: "∞"
    color: "#a8c0d8"
    sprite: open_shackle
    triggers:
      pass_it_on:
        when: foe_died
        rule: When a foe dies, the foe nearest to it is Stunned for <seconds>. Bosses and minibosses are not.
        do:
          - each:
              target: other
              area: whole_room
              affects: foes
              most: 1
              do:
                - status:
                    apply: stunned
                    lasts: {seconds: 0.75}
                    target: other
                    if: {not: {other: {any: [{has_tag: boss}, {has_tag: champion}]}}}

reward_tables:
  kept_things:
    all_of:
      shackle: {item: open_shackle}
