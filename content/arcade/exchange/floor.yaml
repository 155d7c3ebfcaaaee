floors:
  arcade_exchange:
    name: The Exchange
    description: Everyone is trying to reach you, and none of them has anything to say.
    depth: 2
    theme: arcade_exchange
    grid: {room_width: 27, room_height: 17, span: 16, path: 8-9, straight: 50%, quiet_end: 2}
    rooms:
      arcade_exchange_start: {place: first}
      arcade_deep_combat: {place: fill, count: 7}
      arcade_exchange_miniboss: {place: path, at: 0.5}
      arcade_exchange_boss: {place: last}
      arcade_exchange_treasure: {place: side}
      arcade_exchange_shop: {place: side}
      arcade_vault: {place: side}
      arcade_curse: {place: side}
      arcade_challenge: {place: side}
      arcade_secret: {place: side}
    repeats_layouts: false
    layouts:
      arcade_relay_rows: 1
      arcade_trunk_lines: 1
      arcade_front_desk: 1
      arcade_test_bench: 1
      arcade_booths: 1
      arcade_rotary: 1
      arcade_junction: 1
      arcade_night_shift: 1
    encounters:
      arcade_sales_team: 2
      arcade_party_line: 2
      arcade_grapevine: 2
      arcade_engaged: 2
      arcade_bad_wiring: 2
      arcade_wiretap: 2
      arcade_peak_hours: 1
      arcade_call_waiting: 1
    minibosses: {the_lineman: 1}
    boss: the_switchboard
    triggers:
      silence:
        when: beat_boss
        rule: Beat the Switchboard to open the way down.
        do: [{run: {routine: arcade_open_the_way}}]

room_types:
  arcade_exchange_start: {extends: arcade_start, name: Start, layouts: {$replace: {arcade_reception: 1}}}
  arcade_exchange_miniboss: {extends: arcade_miniboss, name: Miniboss, layouts: {$replace: {arcade_cable_vault: 1}}}
  arcade_exchange_boss: {extends: arcade_boss, name: Boss, layouts: {$replace: {arcade_switch_room: 1}}}
  arcade_exchange_treasure: {extends: arcade_treasure, name: Treasure, layouts: {$replace: {arcade_in_tray: 1}}}
  arcade_exchange_shop:
    {extends: arcade_shop, name: Shop, shop: arcade_exchange_shop, layouts: {$replace: {arcade_enquiries: 1}}}

shops:
  arcade_exchange_shop:
    wares: 4
    prices: {heart: 4, key: 6, bomb_x3: 6, loyalty_card: 7, hairpin: 8, air_horn: 9, mute_button: 12, flask_of_tea: 14,
      parting_shot: 10, fire_rate_up: 10, tuning_fork: 14, frosty_welcome: 14, packed_lunch: 15, damage_upgrade: 15,
      dog_whistle: 15, parrot_perch: 16}

themes:
  arcade_exchange:
    extends: stone
    music: arcade_hold_music
    floor: {glyph: "+", color: "#1f3d2e", sprite: floor_linoleum}
    wall: {glyph: "╪", color: "#b07c38", sprite: wall_switchboard}

sounds:
  arcade_hold_music:
    {extends: ambience, wave: sine, envelope: ring, pitch: 349, seconds: 8, notes: [0, 4, 7, 11, 9, 7, 4, 2, 5, 9, 12, 9, 7, 2, -1, 2], chord: [-12, 4], hiss: 3%, muffle: 1100, volume: 9%}

encounters:
  arcade_sales_team:
    enemies: {cold_caller: 2-3, operator: 1}
  arcade_party_line:
    enemies: {crossed_line: 2, gossip: 1, eavesdropper: 0-1}
  arcade_grapevine:
    enemies: {gossip: 2, eavesdropper: 1, operator: 0-1}
  arcade_engaged:
    enemies: {busy_signal: 2, cold_caller: 1, live_wire: 0-1}
  arcade_bad_wiring:
    enemies: {live_wire: 2, crossed_line: 1, shooter: 1-2}
  arcade_wiretap:
    enemies: {eavesdropper: 2, live_wire: 1, operator: 1}
  arcade_peak_hours:
    enemies: {cold_caller: 1, crossed_line: 1, gossip: 1, busy_signal: 1, operator: 1}
  arcade_call_waiting:
    enemies: {busy_signal: 1, crossed_line: 1, chaser: 2, turret: 1}
