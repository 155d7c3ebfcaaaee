floors:
  arcade_floor:
    name: The Din
    description: Every room has something to say, and says it at once.
    theme: arcade_halls
    grid:
      room_width: 27
      room_height: 17
      span: 16
      total: 12-18
      path: 10-12
      straight: 70%
      quiet_end: 3
    rooms:
      arcade_start: {place: first}
      arcade_combat: {place: fill}
      arcade_miniboss: {place: path, at: 0.4}
      arcade_boss: {place: last}
      arcade_treasure: {place: side, count: 2-3}
      arcade_shop: {place: side, count: 1-2}
      arcade_secret: {place: side, count: 1-2}
    layouts:
      arcade_dance_floor: 1
      arcade_four_posts: 1
      arcade_orchestra_pit: 1
      arcade_pinwheel: 1
      arcade_stalls: 1
      arcade_powder_room: 1
      arcade_moats: 1
      arcade_needle_ring: 1
      arcade_cut_corners: 1
      arcade_rockfall: 1
      arcade_bumpers: 1
      arcade_figure_eight: 1
    encounters:
      arcade_pack: 2
      arcade_firing_line: 2
      arcade_carousel: 2
      arcade_battery: 2
      arcade_escort: 2
      arcade_heavies: 1
      arcade_beaters: 2
      arcade_full_house: 1
    minibosses: {glutton: 1, hoarder: 1, sentinel: 1}
    boss: the_clamour
    triggers:
      silence:
        when: beat_boss
        rule: Beat the Clamour to open the way down.
        do: [{run: {routine: arcade_open_the_way}}]

themes:
  arcade_halls:
    extends: stone
    music: far_machines
    floor: {color: "#33293f", sprite: floor_tiles}
    wall: {color: "#7c5a8c"}

encounters:
  arcade_pack:
    enemies: {chaser: 3-4, shooter: 0-1}
  arcade_firing_line:
    enemies: {shooter: 2-3, chaser: 1-2}
  arcade_carousel:
    enemies: {orbiter: 2-3, turret: 1}
  arcade_battery:
    enemies: {turret: 2, chaser: 1-2, orbiter: 0-1}
  arcade_escort:
    enemies: {tank: 1, shooter: 2, orbiter: 0-1}
  arcade_heavies:
    enemies: {tank: 2, turret: 0-2}
  arcade_beaters:
    enemies: {chaser: 2, orbiter: 1-2, tank: 1}
  arcade_full_house:
    enemies: {chaser: 1, shooter: 1, orbiter: 1, turret: 1, tank: 1}
