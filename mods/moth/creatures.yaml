enemies:
  silverfish:
    description: Light enough to blow across the room. Two knocks will do, or one candle.
    glyph: s
    color: "#b8c4d0"
    hp: 2
    attacks: {nip: {}}
  beetle:
    description: Too heavy to blow far, but a gust tips it over. Follow up, and roll it to a wall.
    glyph: b
    color: "#70b090"
    hp: 3
    speed: 2 # Tiles a second, and a turn is a quarter of one: a step every other turn.
    weight: 3 # Taken off every push, so a wingbeat moves it two tiles.
    attacks: {buzz: {}}
    triggers:
      tip_over: {when: was_pushed, do: [{status: {apply: on_its_back}}]}
  bat:
    description: It swoops in straight lines, through whoever is there, and ends up by a wall.
    glyph: v
    color: "#b088d8"
    hp: 2
    movement: charge
    attacks: {swoop: {cooldown: 1}}

bosses:
  the_spider:
    name: The Spider
    description: She knows better than to burn, but candles and walls still bruise her.
    glyph: X
    color: "#d07070"
    hp: 8
    speed: 3
    attacks:
      thread: {cooldown: 1.5, order: 1, if: {check: self.distance > 1}}
      buzz: {order: 2}
    phases:
      # Her brood is also your ammunition: a collision hurts both parties.
      brooding:
        order: 1
        if: {check: self.hp <= self.max_hp / 2}
        name: Brooding
        do: [{summon: {enemy: silverfish, count: 2}}]

attacks:
  nip: {area: {line: 1}}
  buzz: {name: Thrash, area: adjacent, recovery: 0.5}
  swoop: {area: {line: 6}, recovery: 0.75, do: [dash]}
  thread: {area: {line: 5}, on_hit: [{pull: {distance: 4}}]}

statuses:
  on_its_back: {glyph: "~", color: "#70b090", lasts: {seconds: 0.75}, stuns: true}

encounters:
  scuttle:
    enemies: {silverfish: 2-3, beetle: 1}
  roost:
    enemies: {bat: 2, silverfish: 1}
  midnight:
    enemies: {bat: 1, beetle: 2, silverfish: 1}
