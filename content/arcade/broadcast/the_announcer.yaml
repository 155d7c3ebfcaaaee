bosses:
  the_announcer:
    description: The voice that all the others were turning up to be heard over. It sounds like yours.
    echo: You remember that it had a switch.
    glyph: A
    color: "#90c0ff"
    sprite: the_announcer
    tags: [loud, loudest]
    hp: 2500
    power: 1.5
    speed: 3
    shot_speed: 8
    weight: 9
    spares_allies: true
    # First it reads at you in waves, and runs a band across the room: find the gap in each.
    movement: {keep_distance: 7}
    attacks:
      announcer_headlines: {cooldown: 2.5, order: 1}
      announcer_ticker: {cooldown: 3, order: 2}
    phases:
      # Then it keeps cutting away, and sends in Newsflashes: find it again, and mind your back.
      a_short_break:
        order: 1
        if: {check: self.hp <= self.max_hp * 2 / 3}
        name: A Short Break
        color: "#f0d060"
        movement: stay
        attacks:
          announcer_bulletin: {cooldown: 6, order: 1, if: {check: self.summons < 2}}
          announcer_sponsors: {cooldown: 3, order: 2}
          announcer_cut_away: {cooldown: 5, order: 3}
        do: [{say: {text: The Announcer will be right back.}}]
      # Last it hears itself. Rings spread from it, then beams, and between them it runs you down.
      feedback:
        order: 2
        if: {check: self.hp <= self.max_hp / 3}
        name: Feedback
        color: "#ffffff"
        movement: chase
        stats: {speed: 4.5}
        attacks:
          announcer_howl: {cooldown: 6, order: 1}
          announcer_closedown: {cooldown: 5, order: 2}
          announcer_all_channels: {cooldown: 5, order: 3}
        do: [{say: {text: "The Announcer hears itself, and cannot stop."}}]

attacks:
  announcer_headlines:
    name: Headlines
    windup: 0.6
    rule: Fires a fast fan of shots, and a slow one through its gaps.
    do:
      - shoot: {id: fast, count: 5, spread: 22, speed: 10, range: 22}
      - shoot: {id: slow, count: 4, spread: 22, speed: 6, range: 22}
  announcer_ticker:
    name: Ticker
    area: {cross: 24}
    at: hero
    windup: 0.75
    rule: Strikes along your row and your column.
  announcer_bulletin:
    name: Bulletin
    windup: 0.6
    rule: Sends in <count> Newsflashes.
    do: [{summon: {enemy: newsflash, count: 2}}]
  announcer_sponsors:
    name: A Word from the Sponsors
    windup: 0.6
    rule: Fires a ring of <count> shots that bounce off walls.
    do: [{shoot: {count: 9, spread: 40, speed: 7, bounce: 1, range: 26}}]
  announcer_cut_away:
    name: Cut Away
    windup: 0.5
    rule: Reappears elsewhere, and draws <count> beams.
    do: [{teleport: {distance: 7-10}}, {shoot: {count: 6, spread: 60, beam: true, range: 26}}]
  announcer_howl:
    name: Howl
    area: {radius: 2}
    windup: 0.7
    recovery: 1.25
    rule: Strikes all near it, and then in wider and wider rings.
    do:
      - damage: {id: near, amount: self.power, area: {ring: 4}, affects: foes, delay: 0.6}
      - damage: {id: middle, amount: self.power, area: {ring: 6}, affects: foes, delay: 0.9}
      - damage: {id: far, amount: self.power, area: {ring: 8}, affects: foes, delay: 1.2}
  announcer_all_channels:
    name: All Channels
    windup: 0.5
    rule: Draws <count> beams all round it.
    do: [{shoot: {count: 9, spread: 40, beam: true, range: 26}}]
  announcer_closedown:
    name: Closedown
    windup: 0.6
    rule: Fires a ring of shots, and two that curve after you.
    do:
      - shoot: {id: ring, count: 15, spread: 24, speed: 7, range: 20}
      - shoot: {id: seekers, count: 2, spread: 80, speed: 6, home: 60, range: 14}
