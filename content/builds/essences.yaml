# One for each gene, and one for aberrants. Traits drop them, and a station works them into gear.
items:
  essence: {abstract: true, glyph: "*", sprite: essence}
  fire_essence:
    extends: essence
    description: An old anger, still warm.
    color: "#ff8a3c"
    imbues: fire
    imbues_in: {armor: searing}
  venom_essence:
    extends: essence
    description: A remark that you kept.
    color: "#b4e03c"
    imbues: poison
    imbues_in: {armor: poison_immunity}
  frost_essence:
    extends: essence
    description: The winter that you did not write back.
    color: "#a8e4f0"
    imbues: frost
    imbues_in: {armor: wintry}
  storm_essence:
    extends: essence
    description: The quiet just before you spoke.
    color: "#7c8cff"
    imbues: storm
    imbues_in: {armor: charged, accessory: charged}
  grave_essence:
    extends: essence
    description: It weighs more at night.
    color: "#a070e0"
    imbues: dread
    imbues_in: {armor: veiling, accessory: reaping}
  blood_essence:
    extends: essence
    description: Some of it is probably yours.
    color: "#d03858"
    imbues: thirsting
  quick_essence:
    extends: essence
    description: You were out of the door before it was said.
    color: "#f2e36b"
    imbues: speed
  brute_essence:
    extends: essence
    description: The drawer that you closed too hard.
    color: "#c07840"
    imbues: forceful
    imbues_in: {armor: defiant}
  flicker_essence:
    extends: essence
    description: A name that is there until you reach for it.
    color: "#e8b8f0"
    imbues: elusive
    imbues_in: {weapon: reaching}
  ash_essence:
    extends: essence
    description: What is left cannot be burned again.
    color: "#c09078"
    imbues: fire_resistance
    imbues_in: {weapon: hallowed}
  iron_essence:
    extends: essence
    description: You said that you were fine, until it set.
    color: "#8c98ac"
    imbues: sundering
    imbues_in: {armor: defense, accessory: sapper}
  thorn_essence:
    extends: essence
    description: You grew it so that nobody would lean on you.
    color: "#5c9c68"
    imbues: barbed
    imbues_in: {weapon: dread}
  balm_essence:
    extends: essence
    description: A cool hand, on a night when you had a fever.
    color: "#f0f0d8"
    imbues: veiling
    imbues_in: {weapon: merciful}
  gilt_essence:
    extends: essence
    description: It was only ever on the surface, and it was enough.
    color: "#f0b030"
    imbues: gilded
    imbues_in: {weapon: patient}
  wrath_essence:
    extends: essence
    description: You counted to ten, and it was still there.
    color: "#e04848"
    imbues: power
    imbues_in: {armor: defiant}
  strange_essence:
    extends: essence
    description: Two feelings that should not have met.
    color: "#f070d0"
    imbues: aberrant
