# The stone underfoot in each start room, where somebody keeps the record.
voices:
  the_threshold_stone:
    lines:
      first:
        if: {check: past.runs == 1}
        text: One notch is cut in the threshold stone. There is room beside it.
      notches:
        if: {check: past.runs >= 3}
        text: There are {past.runs} notches in the threshold stone. Your thumb knows each of them.
      worn:
        if: {check: past.runs >= 20}
        text: The threshold stone has worn into a dip. It took {past.runs} descents, and it fits your foot.
      cause:
        if: {last_run: {won: false}}
        text: 'Newly cut in the threshold stone: "{past.floor}; {past.killer}." The dust is still in the letters.'
      same:
        if: {check: past.deaths_by_killer >= 2}
        text: 'The stone gives one cause {past.deaths_by_killer} times, each cut deeper than the last: {past.killer}.'
      carried:
        if: {all: [{last_run: {won: false}}, {check: past.gear}]}
        text: 'Someone has scratched a picture of what you carried last, and labelled it: {past.gear}.'
      name:
        if: {check: past.hero}
        text: The last name on the stone is {past.hero}. Under it, a line has been ruled for you.
      walked:
        if: {last_run: {won: true}}
        text: The last footprints on the stone go both ways.
      wins:
        if: {check: past.wins >= 2}
        text: Of the notches in the stone, {past.wins} are ringed. Those are the times that you walked out.
      not_yet:
        if: {check: past.runs >= 4 and past.wins == 0}
        text: 'Under {past.runs} notches, someone has cut two words, quite neatly: "Not yet."'
      here_1:
        if: {all: [{on_floor: floor_1}, {last_run: {won: false, floor: floor_1}}]}
        text: It ended on this floor, last time. The water has not quite settled.
      here_2:
        if: {all: [{on_floor: floor_2}, {last_run: {won: false, floor: floor_2}}]}
        text: It ended on this floor, last time. A line has been drawn under it, in red.
      here_3:
        if: {all: [{on_floor: floor_3}, {last_run: {won: false, floor: floor_3}}]}
        text: It ended on this floor, last time. The place has been mopped, and roped off.
      here_4:
        if: {all: [{on_floor: floor_4}, {last_run: {won: false, floor: floor_4}}]}
        text: It ended on this floor, last time. The snow has kept your shape.
      here_5:
        if: {all: [{on_floor: floor_5}, {last_run: {won: false, floor: floor_5}}]}
        text: It ended on this floor, last time. You had left a hand out, feeling for the wall.
      farther:
        if: {all: [{check: floor.depth >= 2}, {last_run: {won: false, floor: floor_1}}]}
        text: The last of you never left the Shallows. You stand here a moment, for both.
      far_below:
        if: {all: [{on_floor: floor_1}, {all: [{last_run: {won: false}}, {not: {last_run: {floor: floor_1}}}]}]}
        text: 'An arrow on the stone points down. Beside it: "{past.floor}. I got that far."'
      slime:
        if: {last_run: {killed_by: slime}}
        text: 'The stone says: "It was only a slime." Under that, in the same hand: "It is never only."'
      spikes:
        if: {last_run: {killed_by: spikes}}
        text: 'The stone says: "Look at the floor as well." The letters are a row of small holes.'
      burning:
        if: {last_run: {killed_by: burning}}
        text: There is a handprint on the stone, in soot. It is your size.
      poisoned:
        if: {last_run: {killed_by: poisoned}}
        text: 'The stone says: "I thought that it had worn off." The last letters slope.'
      barrel:
        if: {last_run: {killed_by: barrel}}
        text: A barrel stave lies across the stone. Someone has left it where you would see.
      hollow:
        if: {last_run: {killed_by: the_hollow}}
        text: The stone hums a little, on the note that the Hollow ended you with.
      merchant:
        if: {last_run: {killed_by: merchants_shadow}}
        text: A receipt lies on the stone, from the Merchant's Shadow. It is for everything.
      warden:
        if: {last_run: {killed_by: the_warden}}
        text: A notice is fixed to the stone, over the Warden's seal. It says you are still in custody.
      mourner:
        if: {last_run: {killed_by: the_mourner}}
        text: The Mourner has left flowers on the stone. They are for you, and still frozen.
      witness:
        if: {last_run: {killed_by: the_witness}}
        text: 'The stone says: "I saw its face." The rest has been rubbed smooth.'
      hour:
        if: {last_run: {wore: borrowed_hour}}
        text: A little sand lies on the stone, from the hour that you borrowed. Nobody has asked for it back.
      vesper:
        if: {last_run: {wore: vesper}}
        text: You carried Vesper, last time. The stone is still listening for it.
      slimes:
        if: {check: counter.spared_slimes >= 1}
        text: A wet trail crosses the stone, and waits, and goes on. A slime that you spared has been this way.
      skeletons:
        if: {check: counter.spared_skeletons >= 1}
        text: A finger bone lies on the stone, pointing onward. A skeleton that you spared could do without it.
      guards:
        if: {check: counter.spared_guards >= 1}
        text: The stone has been swept. A guard that you spared comes by, off duty.
      spared:
        if: {check: counter.spared >= 10}
        text: Round the edge of the stone are {counter.spared} small marks, not yours. Each was made by something you let live.
      slain:
        if: {check: counter.yielded_and_slain >= 2}
        text: On the stone's shadowed side are {counter.yielded_and_slain} notches, for those who yielded and died anyway.
      freed:
        if: {check: counter.prisoners_freed >= 1}
        text: A bare footprint crosses the stone, going up. You opened its cage.
