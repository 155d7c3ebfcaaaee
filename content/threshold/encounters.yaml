# A room draws as many as its zone's population asks for, so these are blends more than head counts.
encounters:
  threshold_pack:
    enemies: {wolf: 2}
  threshold_rooting:
    enemies: {boar: 1, wasp: 1}
  threshold_nest:
    enemies: {wasp: 1, spore_cap: 1}
  threshold_watch:
    enemies: {root_knight: 1, barrow_archer: 1-2, barrow_hound: 1}
  threshold_kennel:
    enemies: {barrow_priest: 1, barrow_hound: 1, barrow_archer: 1}
  threshold_damp:
    enemies: {spore_cap: 1, root_knight: 1, wasp: 1-2}
  threshold_snare:
    enemies: {thornling: 1, boar: 1, wolf: 1}
  threshold_fairy_ring:
    enemies: {spore_cap: 1, thornling: 1, wasp: 1}
  threshold_hunt:
    enemies: {wolf: 2, boar: 1}
  threshold_overgrown:
    enemies: {thornling: 1, root_knight: 1, barrow_archer: 1, spore_cap: 1, wasp: 1}
  threshold_vigil:
    enemies: {barrow_priest: 1, root_knight: 1-2, barrow_archer: 2}
  threshold_garrison:
    enemies: {root_knight: 2, barrow_archer: 2, thornling: 1, barrow_priest: 1}
  threshold_last_hunt:
    enemies: {wolf: 2, boar: 1, thornling: 1, barrow_archer: 1, spore_cap: 1}

  # Those that roam, and those that guard a landmark.
  threshold_herd: {enemies: {deer: 2-3}}
  threshold_warren: {enemies: {hare: 2-3}}
  threshold_rookery: {enemies: {crow: 2-3}}
  threshold_vixen: {enemies: {fox: 1}}
  threshold_lone_wolf: {enemies: {wolf: 1}}
  threshold_stray_boar: {enemies: {boar: 1}}
  threshold_swarm: {enemies: {wasp: 3}}
  threshold_den: {enemies: {bear: 1}}
