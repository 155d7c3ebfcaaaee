floors:
  arcade_broadcast:
    name: The Broadcast
    description: It is not even talking to you. It is just on.
    depth: 3
    theme: arcade_broadcast
    grid: {room_width: 27, room_height: 17, span: 16, path: 8-9, straight: 35%, quiet_end: 2}
    rooms:
      arcade_broadcast_start: {place: first}
      arcade_deep_combat: {place: fill, count: 7}
      arcade_broadcast_miniboss: {place: path, at: 0.5}
      arcade_broadcast_boss: {place: last}
      arcade_broadcast_treasure: {place: side}
      arcade_broadcast_shop: {place: side}
      arcade_vault: {place: side}
      arcade_curse: {place: side}
      arcade_challenge: {place: side}
      arcade_secret: {place: side}
    repeats_layouts: false
    layouts:
      arcade_sound_stage: 1
      arcade_gallery: 1
      arcade_poor_reception: 1
      arcade_aerial_farm: 1
      arcade_letterbox: 1
      arcade_stereo: 1
      arcade_split_screen: 1
      arcade_catwalks: 1
    encounters:
      arcade_panel_show: 2
      arcade_ad_break: 2
      arcade_rolling_news: 2
      arcade_daytime: 2
      arcade_outside_broadcast: 2
      arcade_phone_in: 2
      arcade_late_film: 1
      arcade_box_set: 2
      arcade_prime_time: 1
    minibosses: {the_test_card: 1}
    boss: the_announcer
    triggers:
      silence:
        when: beat_boss
        rule: Beat the Announcer to win.
        do: [win]

room_types:
  arcade_broadcast_start: {extends: arcade_start, name: Start, layouts: {$replace: {arcade_green_room: 1}}}
  arcade_broadcast_miniboss: {extends: arcade_miniboss, name: Miniboss, layouts: {$replace: {arcade_small_studio: 1}}}
  arcade_broadcast_boss: {extends: arcade_boss, name: Boss, $remove: [reward], layouts: {$replace: {arcade_newsroom: 1}}}
  arcade_broadcast_treasure: {extends: arcade_treasure, name: Treasure, layouts: {$replace: {arcade_star_prize: 1}}}
  arcade_broadcast_shop:
    {extends: arcade_shop, name: Shop, shop: arcade_broadcast_shop, layouts: {$replace: {arcade_shopping_channel: 1}}}

shops:
  arcade_broadcast_shop:
    wares: 4
    prices: {heart: 5, key: 7, felt_slippers: 8, pot_lid: 12, drum_roll: 12, dropped_microphone: 15, spare_heart: 14,
      refrain: 15, sore_point: 15, saved_breath: 16, library_card: 16, damage_upgrade: 18, triple_shot: 20, encore: 28}

themes:
  arcade_broadcast:
    extends: stone
    music: arcade_carrier_wave
    floor: {glyph: "-", color: "#14203f", sprite: floor_scanlines}
    wall: {glyph: "▒", color: "#c4ccdc", sprite: wall_screens}

sounds:
  arcade_carrier_wave:
    {extends: ambience, wave: saw, pitch: 60, seconds: 12, notes: [0, 0, 1, 0, 6, 5], chord: [12.2, 31], hiss: 55%, muffle: 1500, volume: 7%}

encounters:
  arcade_panel_show:
    enemies: {pundit: 2, interviewer: 1, newsflash: 1-2}
  arcade_ad_break:
    enemies: {jingle: 2-3, channel_hopper: 1, rerun: 0-1}
  arcade_rolling_news:
    enemies: {newsflash: 2-3, forecaster: 1, pundit: 1}
  arcade_daytime:
    enemies: {rerun: 2, jingle: 1, forecaster: 1}
  arcade_outside_broadcast:
    enemies: {interviewer: 1-2, forecaster: 1, channel_hopper: 1, newsflash: 1}
  arcade_phone_in:
    enemies: {cold_caller: 2, pundit: 1, channel_hopper: 1, operator: 1}
  arcade_late_film:
    enemies: {rerun: 2, channel_hopper: 2}
  arcade_box_set:
    enemies: {rerun: 3-4, forecaster: 1}
  arcade_prime_time:
    enemies: {interviewer: 1, pundit: 1, jingle: 1, rerun: 1, newsflash: 1}
