enemies:
  orc:
    description: It has never been far from the stairs, and has never used them.
    glyph: o
    color: "#6fbf5f"
    hp: 10
    power: 3
    attacks: {blow: {}}
    triggers:
      fall: {when: died, rule: "", do: [{change_tiles: {to: remains}}]}
  troll:
    extends: orc
    description: It takes up the whole corridor, and knows it.
    glyph: T
    color: "#2fa85f"
    hp: 16
    power: 4
    defense: 1

tiles:
  remains: {glyph: "%", color: "#b04040"}

encounters:
  few_orcs: {enemies: {orc: 0-2}}
  lone_troll: {enemies: {troll: 1, orc: 0-1}}

patch:
  campaigns:
    classic:
      roaming: {notice: 8, wander: 0} # They stand still until they see you.
      instant_attacks: true
      least_damage: 0
  attacks:
    blow: {windup: 0, recovery: 0}
  room_types:
    chamber: {fight: encounter}
  floors:
    level: {encounters: {few_orcs: 6, lone_troll: 0}} # Weights. Trolls come in step 6.
