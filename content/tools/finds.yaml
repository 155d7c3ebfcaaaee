# The items that carry the abilities of abilities.yaml. One can be put down to make room for another.
items:
  knack: {abstract: true, tags: [knack], droppable: true}
  long_hook:
    extends: knack
    description: Whatever lies between you, they will have to cross it.
    glyph: "ſ"
    color: "#b0b8c8"
    sprite: token_long_hook
    abilities: [long_hook]
  your_place:
    extends: knack
    description: You have often wished this on someone.
    glyph: "↔"
    color: "#c79af0"
    sprite: token_your_place
    abilities: [your_place]
  shoulder_throw:
    extends: knack
    description: You are good at putting things behind you.
    glyph: "∩"
    color: "#d0a070"
    sprite: token_shoulder_throw
    abilities: [shoulder_throw]
  huddle:
    extends: knack
    description: They were never as close as they let you think.
    glyph: "◎"
    color: "#58b8c8"
    sprite: token_huddle
    abilities: [huddle]
  bellows:
    extends: knack
    description: It only ever needed a little air.
    glyph: "Λ"
    color: "#ff8a3c"
    sprite: token_bellows
    abilities: [bellows]
  grand_entrance:
    extends: knack
    description: For once, you arrive as if you were expected.
    glyph: "↓"
    color: "#f2c94c"
    sprite: token_grand_entrance
    abilities: [grand_entrance]
  headlong:
    extends: knack
    description: The only way out was always through.
    glyph: "→"
    color: "#f28076"
    sprite: token_headlong
    abilities: [headlong]
    unlock: {deed: sure_footed}
  about_face:
    extends: knack
    description: A tap on the far shoulder. It has never once failed.
    glyph: "↺"
    color: "#8fb8ff"
    sprite: token_about_face
    abilities: [about_face]
  last_straw:
    extends: knack
    description: You always knew just what to say.
    glyph: "‼"
    color: "#e04848"
    sprite: token_last_straw
    abilities: [last_straw]
  pointed_finger:
    extends: knack
    description: It does not have to be true.
    glyph: "☞"
    color: "#f0b030"
    sprite: token_pointed_finger
    abilities: [pointed_finger]
  kind_word:
    extends: knack
    description: Nobody had tried it.
    glyph: "♪"
    color: "#ff9fb0"
    sprite: token_kind_word
    abilities: [kind_word]
    unlock: {deed: family_quarrel}
  red_thread:
    extends: knack
    description: What hurts one of a family goes round the table.
    glyph: "∞"
    color: "#d85868"
    sprite: token_red_thread
    abilities: [red_thread]
    unlock: {deed: all_at_once}
  brave_face:
    extends: knack
    description: You have been leaving it in rooms for years.
    glyph: "☺"
    color: "#e8d8a0"
    sprite: token_brave_face
    abilities: [brave_face]
  long_pause:
    extends: knack
    description: Everyone waits for you to finish the sentence.
    glyph: "…"
    color: "#f4f1ea"
    sprite: token_long_pause
    abilities: [long_pause]
    unlock: {deed: heat_rank_3}
  blind_alley:
    extends: knack
    description: You have built enough of them to do it quickly.
    glyph: "▀"
    color: "#9a92a6"
    sprite: token_blind_alley
    abilities: [blind_alley]
  bed_of_nails:
    extends: knack
    name: Bed of Nails
    description: You made it. Someone else can lie in it.
    glyph: "▲"
    color: "#c8c8d4"
    sprite: token_bed_of_nails
    abilities: [bed_of_nails]
  lamp_oil:
    extends: knack
    description: You were saving it for a darker night.
    glyph: "●"
    color: "#b89850"
    sprite: token_lamp_oil
    abilities: [lamp_oil]
    triggers:
      slip:
        when: hit
        if: {other: {has_status: oiled}}
        rule: Your hits send Oiled foes sliding.
        do: [push]
  lit_keg:
    extends: knack
    description: Nobody can look away from a fuse.
    glyph: "Θ"
    color: "#d0703c"
    sprite: token_lit_keg
    abilities: [lit_keg]
    unlock: {deed: mind_the_barrel}
  trapdoor:
    extends: knack
    description: You always suspected that the floor was a courtesy.
    glyph: "▼"
    color: "#8a80a8"
    sprite: token_trapdoor
    abilities: [trapdoor]
    unlock: {deed: heat_rank_1}

reward_tables:
  ability_finds:
    one_of:
      long_hook: {item: long_hook, if: {not: {has_item: long_hook}}}
      your_place: {item: your_place, if: {not: {has_item: your_place}}}
      shoulder_throw: {item: shoulder_throw, if: {not: {has_item: shoulder_throw}}}
      huddle: {item: huddle, if: {not: {has_item: huddle}}}
      bellows: {item: bellows, if: {not: {has_item: bellows}}}
      grand_entrance: {item: grand_entrance, if: {not: {has_item: grand_entrance}}}
      headlong: {item: headlong, if: {not: {has_item: headlong}}}
      about_face: {item: about_face, if: {not: {has_item: about_face}}}
      last_straw: {item: last_straw, if: {not: {has_item: last_straw}}}
      pointed_finger: {item: pointed_finger, if: {not: {has_item: pointed_finger}}}
      kind_word: {item: kind_word, if: {not: {has_item: kind_word}}}
      red_thread: {item: red_thread, if: {not: {has_item: red_thread}}}
      brave_face: {item: brave_face, if: {not: {has_item: brave_face}}}
      long_pause: {item: long_pause, if: {not: {has_item: long_pause}}}
      blind_alley: {item: blind_alley, if: {not: {has_item: blind_alley}}}
      bed_of_nails: {item: bed_of_nails, if: {not: {has_item: bed_of_nails}}}
      lamp_oil: {item: lamp_oil, if: {not: {has_item: lamp_oil}}}
      lit_keg: {item: lit_keg, if: {not: {has_item: lit_keg}}}
      trapdoor: {item: trapdoor, if: {not: {has_item: trapdoor}}}
