items:
  health_potion: {glyph: "!", color: "#e8a0ff", use: drink}
  lightning_scroll: {glyph: "?", color: "#ffff60", use: lightning}
  confusion_scroll: {glyph: "?", color: "#e080e0", use: confusion}
  fireball_scroll: {glyph: "?", color: "#ff6040", use: fireball}

abilities:
  drink:
    rule: Heals <amount>, if you are hurt.
    if: {check: hero.hp < hero.max_hp}
    do: [{heal: {amount: 4}}]
  lightning:
    aim: {nearest: 5}
    do: [{damage: {amount: 20, type: magic, target: other}}]
  confusion:
    aim: {creature: 8}
    rule: For ten turns it stumbles about, and strikes nobody.
    do: [{status: {apply: confused, target: other}}]
  fireball:
    aim: {tile: 8}
    do: [{damage: {amount: 12, type: magic, target: aim, area: {radius: 3}, affects: everyone}}]

damage_types:
  magic: {ignores_defense: true}

statuses:
  confused: {glyph: "?", color: "#e080e0", lasts: {seconds: 2.5}, movement: wander} # A turn is 0.25 s.

reward_tables:
  finds:
    all_of:
      first: {chance: 50%, table: item}
      second: {chance: 50%, table: item, if: {check: floor.depth >= 4}}
  item:
    one_of:
      potion: {weight: 35, item: health_potion}
      confusion: {weight: 10, item: confusion_scroll, if: {check: floor.depth >= 2}}
      lightning: {weight: 25, item: lightning_scroll, if: {check: floor.depth >= 4}}
      fireball: {weight: 25, item: fireball_scroll, if: {check: floor.depth >= 6}}

patch:
  campaigns:
    classic: {carry: {usable: 26}}
  room_types:
    chamber: {loot: finds}
  enemies:
    orc: {attacks: {blow: {if: {not: {has_status: confused}}}}}
