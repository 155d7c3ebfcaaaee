# Where the voices speak. The prisoner's is on its cage.
patch:
  bosses:
    the_hollow:
      triggers:
        speak: {when: spawned, do: [{tell: {voice: the_hollow}}]}
    merchants_shadow:
      triggers:
        speak: {when: spawned, do: [{tell: {voice: merchants_shadow}}]}
    the_warden:
      triggers:
        speak: {when: spawned, do: [{tell: {voice: the_warden}}]}
    the_mourner:
      triggers:
        speak: {when: spawned, do: [{tell: {voice: the_mourner}}]}
    the_witness:
      triggers:
        speak: {when: spawned, do: [{tell: {voice: the_witness}}]}
  room_types:
    start:
      triggers:
        remember: {when: entered_room, do: [{tell: {voice: the_threshold_stone}}]}
