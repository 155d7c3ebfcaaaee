# Yourself. It saw all of it, and does not judge.
voices:
  the_witness:
    lines:
      there:
        text: '"There you are."'
      seen:
        text: '"You need not explain. I was there."'
      once:
        if: {check: past.deaths_by_self == 1}
        text: '"You came this far once, and I ended it. I did not look away then, either."'
      often:
        if: {check: past.deaths_by_self >= 2}
        text: '"{past.deaths_by_self} times you have fallen in front of me. I remember each one getting up."'
      again:
        if: {last_run: {killed_by: the_witness}}
        text: '"We were interrupted. You were about to see my face."'
      saw:
        if: {all: [{last_run: {won: false}}, {not: {last_run: {killed_by: the_witness}}}]}
        text: '"I saw how it ended: {past.killer}, in {past.floor}. You were not alone."'
      all:
        if: {check: past.runs >= 5}
        text: '"{past.runs} descents before this one. I watched the short ones just as closely."'
      carried:
        if: {all: [{last_run: {won: false}}, {check: past.gear}]}
        text: '"{past.gear}. You thought that was what had brought you so far."'
      name:
        if: {check: past.hero}
        text: '"Last time you answered to {past.hero}. I knew you by your walk."'
      both:
        if: {check: counter.spared >= 2 and counter.yielded_and_slain >= 2}
        text: '"You spared {counter.spared} who knelt, and struck {counter.yielded_and_slain}. It was the same hand. I am only saying what I saw."'
      gentle:
        if: {check: counter.spared >= 5 and counter.yielded_and_slain == 0}
        text: '"Not one who knelt to you has died of it. You thought that nobody was counting."'
      hard:
        if: {check: counter.spared == 0 and counter.yielded_and_slain >= 3}
        text: '"None who knelt to you has lived. I know who taught you that."'
      freed:
        if: {check: counter.prisoners_freed >= 2}
        text: '"You have let yourself out of {counter.prisoners_freed} cages. This is the last room."'
      done:
        if: {cleared: floor_5}
        text: '"You have set it all down before. It gathers again. That is no failure."'
      understudy:
        if: {last_run: {killed_by: the_understudy}}
        text: '"The Understudy went on for you, last time. I could tell."'
      calm:
        if: {deed: long_calm}
        text: '"There was a stretch when nothing could touch you. You were hardly thinking at all."'
