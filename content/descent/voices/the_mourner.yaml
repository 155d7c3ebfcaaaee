# Grief. It mourns every ancestor, and is the only one who does.
voices:
  the_mourner:
    lines:
      door:
        text: '"Shut the door. They might still be coming."'
      chair:
        text: '"Not that chair."'
      once:
        if: {check: past.deaths_by_self == 1}
        text: '"You stayed with me once. I did not mean it to be for so long."'
      often:
        if: {check: past.deaths_by_self >= 2}
        text: '"{past.deaths_by_self} times I have held you until you were cold. I do not know another way."'
      again:
        if: {last_run: {killed_by: the_mourner}}
        text: '"I have only just finished covering you with snow."'
      news:
        if: {all: [{last_run: {won: false}}, {not: {last_run: {floor: floor_4}}}]}
        text: '"They told me that it happened in {past.floor}. I had laid a place for you."'
      cause:
        if: {all: [{last_run: {won: false}}, {not: {last_run: {killed_by: the_mourner}}}]}
        text: '"I keep going over it. If it had not been for that one thing: {past.killer}."'
      candles:
        if: {check: past.runs - past.wins >= 3}
        text: '"{past.runs - past.wins} candles, one for each of you. I am running out of windowsill."'
      carried:
        if: {all: [{last_run: {won: false}}, {check: past.gear}]}
        text: '"{past.gear}. That was all they found. I take it out sometimes and look at it."'
      name:
        if: {all: [{last_run: {won: false}}, {check: past.hero}]}
        text: '"I had them cut only this on the last stone: {past.hero}. It did not seem enough."'
      slain:
        if: {check: counter.yielded_and_slain >= 2}
        text: '"{counter.yielded_and_slain} had already given up. Somebody has to miss them, so I do."'
      spared:
        if: {check: counter.spared >= 5}
        text: '"{counter.spared} went home, because you let them. I did not know that anyone did."'
      guest:
        if: {last_run: {killed_by: the_absent_guest}}
        text: '"You met the one I was waiting for. Did they say anything about me?"'
      ember:
        if: {last_run: {wore: last_ember}}
        text: '"You had a coal from the house, last time. I could feel it from here."'
      left:
        if: {cleared: floor_4}
        text: '"You left me once, and the snow stopped for a whole afternoon."'
