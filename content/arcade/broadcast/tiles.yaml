tiles:
  arcade_mast:
    name: Aerial
    description: It is picking up everything.
    glyph: "Ŧ"
    color: "#c8d0e0"
    sprite: arcade_mast
    solid: true
  arcade_dead_air:
    extends: pit
    name: Dead Air
    description: Nothing is on. What is pushed in does not come back.
    color: "#30364a"
    sprite: arcade_dead_air
  arcade_snow:
    name: Snow
    description: The picture is poor here, and so is the going.
    glyph: "░"
    color: "#b8c4dc"
    sprite: arcade_snow
    triggers:
      drift:
        when: stepped_on
        rule: Whoever walks into it is Snowed In for <seconds>.
        do: [{status: {apply: arcade_snowed_in, target: other}}]
  arcade_monitor:
    name: Monitor
    description: It shows you, from behind, about to break it.
    glyph: "◙"
    color: "#70e0e8"
    sprite: arcade_monitor
    solid: true
    breaks: by_any_hit
    triggers:
      implode:
        when: broken
        rule: Any hit breaks it. Enemies within <radius> tiles take <amount>, and it leaves Snow.
        do:
          - damage: {amount: 24, type: blast, area: {radius: 2}, affects: allies}
          - change_tiles: {to: arcade_snow, area: {radius: 1}}
  arcade_loudspeaker:
    name: Loudspeaker
    description: It has no off switch. A bomb would do.
    glyph: "◘"
    color: "#f09070"
    sprite: arcade_loudspeaker
    solid: true
    breaks: by_blast
    triggers:
      thump:
        when: {ticks: 3}
        if: {check: room.enemies > 0}
        rule: In a fight, every <ticks> it strikes the ring <ring> tiles out, whoever is there.
        do: [{damage: {amount: 1, area: {ring: 2}, delay: 0.9}}]
  arcade_spotlight:
    name: Spotlight
    description: For as long as you stand here, they have to listen.
    glyph: "☼"
    color: "#fff0a8"
    sprite: arcade_spotlight
    triggers:
      shine:
        when: {every: 0.25}
        rule: Whoever stands in it is On Air.
        do: [{status: {apply: arcade_on_air, target: other}}]

statuses:
  arcade_snowed_in:
    name: Snowed In
    description: It walks more slowly.
    glyph: "░"
    color: "#b8c4dc"
    lasts: {seconds: 0.4}
    stats: {speed: -2.5}
  arcade_on_air:
    name: On Air
    description: It attacks much faster.
    glyph: "☼"
    color: "#fff0a8"
    lasts: {seconds: 0.75}
    stats: {fire_rate: 60%}
    shot_look: {color: "#fff0a8", size: 1.2}
