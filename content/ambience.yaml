# Each theme's music: a slow chord under wind, quiet enough to think over.
sounds:
  ambience:
    abstract: true
    wave: triangle
    envelope: swell
    seconds: 24
    hiss: 12%
    muffle: 420
    volume: 12%

  stone_air: {extends: ambience, pitch: 98, notes: [0, 0, -2], chord: [7], hiss: 25%}
  still_water:
    {extends: ambience, wave: sine, envelope: ring, pitch: 294, notes: [0, 7, 3, -2, 5, 0, 10, -5], chord: [-12], hiss: 20%, muffle: 700}
  counted_hours:
    {extends: ambience, envelope: ring, pitch: 165, notes: [0, -5, 0, -5, 1, -5, 0, -6, 0, -5, -2, -5], chord: [12], muffle: 600}
  held_breath: {extends: ambience, wave: saw, pitch: 73, notes: [0, 1, 0, -1], chord: [7, 12], hiss: 6%, muffle: 260}
  frost_wind: {extends: ambience, wave: sine, pitch: 440, notes: [0, -4, -2], chord: [7], hiss: 60%, muffle: 900, volume: 7%}
  shut_rooms: {extends: ambience, pitch: 131, notes: [0, -4, -7, -5], chord: [3, 7], hiss: 4%, muffle: 380}
  own_pulse: {extends: ambience, wave: sine, pitch: 82, notes: [0, 0, 6], chord: [0.3, 12, 13], hiss: 8%, muffle: 300, volume: 15%}
  far_machines:
    {extends: ambience, wave: square, envelope: ring, pitch: 110, seconds: 6, notes: [0, 0, 12, 0, 3, 0, 10, 0, -2, -2, 10, -2, 5, -2, 7, 3], hiss: 4%, muffle: 500}
  leaves: {extends: ambience, wave: sine, pitch: 196, notes: [0, 5, 2, 7], chord: [4, 9], hiss: 50%, muffle: 1000, volume: 8%}
  under_the_hill: {extends: ambience, pitch: 87, notes: [0, -3], chord: [5, 12], hiss: 30%, muffle: 240, volume: 15%}
  thin_ice:
    {extends: ambience, wave: sine, envelope: ring, pitch: 392, notes: [0, 12, 5, -2, 7, 1], chord: [0.15], hiss: 35%, muffle: 1000, volume: 9%}
  far_horn: {extends: ambience, wave: saw, pitch: 110, notes: [0, 7, 5], chord: [-12, 7], hiss: 15%, muffle: 340}
  dry_thorns: {extends: ambience, wave: sine, pitch: 175, notes: [0, 1, -2, -4], chord: [3, 10], hiss: 55%, muffle: 800, volume: 8%}
  slow_sap:
    {extends: ambience, wave: sine, envelope: ring, pitch: 147, notes: [0, -5, 3, -7, 0, -2], chord: [-12], hiss: 15%, muffle: 320}
