floors:
  floor_1:
    extends: depth_1
    name: The Shallows
    theme: shallows
    grid: {path: 6-8, straight: 50%, quiet_end: 2}
    rooms:
      start: {place: first}
      combat: {place: fill, count: 4-5}
      ward: {place: fill, count: 1}
      elite: {place: side}
      treasure: {place: side, count: 1-2}
      shop: {place: side}
      secret: {place: side}
      boss: {place: last, order: 1}
      exit: {place: last, order: 2}
    repeats_layouts: false
    layouts:
      four_stones: 1
      the_well: 1
      spike_beds: 1
      powder_store: 1
      broken_wall: 1
      sunken_corners: 1
      colonnade: 1
      the_crack: 1
      fairy_ring: 1
    encounters:
      puddle: 3
      spit_and_shell: 2
      stampede: 2
      sour_ground: 2
      nursery: 2
      crossfire: 2
      division: 2
      high_tide: 2
      undercurrent: 2
    boss: the_hollow
    reinforcement: slimelet
    lore:
      stairs: You do not remember the stairs, only deciding to take them.
      soft: Everything here is soft. These are the things you never bothered to finish feeling.
      water: The water on the floor shows a ceiling that is not the one above you.

themes:
  shallows:
    extends: stone
    music: still_water
    floor: {color: "#2e3440"}
    wall: {color: "#56627a"}

encounters:
  puddle:
    enemies: {slime: 2-3, splashing_slime: 1, spitting_slime: 0-1}
  spit_and_shell:
    enemies: {shelled_slime: 1, spitting_slime: 2, slime: 1}
  stampede:
    enemies: {horned_slime: 2, slime: 1-2}
  sour_ground:
    enemies: {bloated_slime: 1, horned_slime: 1, slime: 1-2}
  nursery:
    enemies: {mother_slime: 1, shelled_slime: 1, splashing_slime: 1, slime: 0-1}
  crossfire:
    enemies: {spitting_slime: 2, horned_slime: 1, slime: 1}
  division:
    enemies: {twin_slime: 1-2, bloated_slime: 1, spitting_slime: 1}
  high_tide:
    enemies: {splashing_slime: 1, horned_slime: 2, slime: 1}
  undercurrent:
    enemies: {splashing_slime: 1, twin_slime: 1, shelled_slime: 1, spitting_slime: 1}
