campaigns:
  arcade:
    name: The Arcade
    description: Three loud floors, in real time. Keep moving, keep shooting, spend what you find.
    order: 20
    pace: real_time
    hero: wanderer
    floors:
      arcade_floor: {order: 10}
      arcade_exchange: {order: 20}
      arcade_broadcast: {order: 30}
    carry: {abilities: 1}
    health: hearts
    panel: slim
    health_step: 0.5
    bomb: {fuse: 1.5, area: {radius: 2}, damage: 1, type: blast}
    score: {points: "500 * run.floors + 10 * run.kills + 20 * hero.hp + hero.coins"}
    ending: The picture shrinks to a dot, and the dot goes out. You had forgotten that quiet has a sound.

heroes:
  wanderer:
    description: Came in to ask them to keep it down.
    glyph: "@"
    color: "#f0e0c0"
    sprite: wanderer
    hp: 6
    power: 1
    speed: 8
    shot_speed: 16
    invulnerable: 0.75
    bombs: 3
    attack: wanderer_shot

attacks:
  wanderer_shot:
    name: Shot
    recovery: 0.4
    rule: Fires a shot that flies <range> tiles.
    do: [{shoot: {range: 10}}]
