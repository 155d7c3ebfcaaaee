damage_types:
  fire: {color: "#ff8a3c"}
  poison: {color: "#9be05a", ignores_defense: true}
  blast: {color: "#ffd27a"}

statuses:
  burning:
    glyph: "^"
    color: "#ff8a3c"
    lasts: {seconds: 0.75}
    triggers:
      burn:
        when: {every: 0.5}
        rule: Takes <amount> fire damage every <every>.
        do: [{damage: {amount: 2, type: fire}}]
  poisoned:
    glyph: "%"
    color: "#9be05a"
    lasts: {seconds: 1.5}
    triggers:
      sicken:
        when: {every: 0.5}
        rule: Takes <amount> poison damage every <every>, whatever its defense.
        do: [{damage: {amount: 1, type: poison}}]
  stunned:
    glyph: "*"
    color: "#f2e36b"
    lasts: {seconds: 0.5}
    stuns: true
  spelunker_sense:
    description: The walls admit which of them are doors.
    glyph: "≈"
    color: "#f2e36b"
    lasts: floor
    reveals_secrets: true
