sounds:
  swing: {wave: noise, pitch: 2400, slide: 700, seconds: 0.09, volume: 16%}
  hit: {wave: square, pitch: 220, slide: 110, seconds: 0.08, volume: 24%}
  hurt: {wave: saw, pitch: 196, slide: 65, seconds: 0.22, volume: 34%}
  kill: {wave: triangle, pitch: 330, notes: [0, -5, -12], seconds: 0.2, volume: 36%}
  shoot: {wave: triangle, pitch: 660, slide: 330, seconds: 0.06, volume: 16%}
  windup: {wave: triangle, pitch: 147, slide: 294, seconds: 0.18, volume: 22%}
  dodge: {wave: noise, pitch: 900, slide: 3000, seconds: 0.12, volume: 14%}
  push: {wave: noise, pitch: 320, slide: 160, seconds: 0.13, volume: 26%}
  blast: {wave: noise, pitch: 700, slide: 50, seconds: 0.5, volume: 45%}
  bomb_placed: {wave: triangle, pitch: 165, notes: [0, -5], seconds: 0.12, volume: 34%}
  pickup: {wave: sine, pitch: 880, notes: [0, 7], seconds: 0.12, volume: 26%}
  drop: {wave: sine, pitch: 440, slide: 294, seconds: 0.09, volume: 24%}
  rare_drop: {wave: sine, pitch: 659, notes: [0, 5, 8, 12, 17], seconds: 0.55, volume: 30%}
  buy: {wave: sine, pitch: 1047, notes: [0, 4, 9], seconds: 0.2, volume: 24%}
  refused: {wave: square, pitch: 131, notes: [0, -1], seconds: 0.16, volume: 16%}
  door_lock: {wave: square, pitch: 110, notes: [0, -7], seconds: 0.2, volume: 22%}
  door_open: {wave: triangle, pitch: 165, notes: [0, 5, 12], seconds: 0.3, volume: 32%}
  secret: {wave: sine, pitch: 587, notes: [0, 3, 7, 14, 11], seconds: 0.7, volume: 26%}
  heal: {wave: sine, pitch: 392, notes: [0, 4, 7], seconds: 0.36, volume: 28%}
  phase: {wave: saw, pitch: 82, notes: [0, 1, 6], seconds: 0.75, volume: 30%}
  descend: {wave: triangle, pitch: 330, notes: [0, -4, -7, -12], seconds: 0.9, volume: 32%}
  victory: {wave: triangle, pitch: 440, notes: [0, 4, 7, 12, 7, 16], seconds: 1.3, volume: 34%}
  defeat: {wave: triangle, pitch: 220, notes: [0, -2, -4, -5, -12], seconds: 1.7, volume: 36%}
  choose: {wave: sine, pitch: 659, seconds: 0.05, volume: 18%}
