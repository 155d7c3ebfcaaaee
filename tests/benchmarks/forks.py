"""What a fork and one step of it cost, in steps of the same fights."""

import time
from statistics import median

from engine import load_content, start_run, step
from engine.bots.players import make_bot
from engine.rules.fork import fork
from engine.rules.state import Legacy

ROUNDS, STEPS = 5, 3000


def fights(content, campaign, first_seed):
    """Each step of a fight, before it is taken: the game and the command."""
    for seed in map(str, range(first_seed, first_seed + 1000)):
        game, bot = (
            start_run(content, campaign, seed, legacy=Legacy(all_unlocked=True)),
            make_bot("average", seed),
        )
        while not game.run.ending:
            command = bot.command(game)
            if game.awake and not game.run.prompts:
                yield game, command
            else:
                step(game, command)


def timed(function, *arguments):
    began = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - began, result


def microseconds(content, campaign, first_seed):
    """One fork of each state, which is the dearest case: each must catch up with what was seen since."""
    forked = real = 0
    for count, (game, command) in zip(range(STEPS), fights(content, campaign, first_seed), strict=False):
        seconds, twin = timed(fork, game)
        # Each goes first in turn, as the second finds the caches warm.
        steps = {each: timed(step, each, command)[0] for each in [twin, game][:: 1 if count % 2 else -1]}
        forked, real = forked + seconds + steps[twin], real + steps[game]
    return 1e6 * forked / STEPS, 1e6 * real / STEPS


content = load_content()
for campaign in ("descent", "threshold", "arcade"):
    rounds = [microseconds(content, campaign, 1000 * index) for index in range(ROUNDS)]
    forked, real = map(median, zip(*rounds, strict=True))
    ratio = median(first / second for first, second in rounds)
    print(f"{campaign:10} a step {real:4.0f} µs   a fork and a step {forked:4.0f} µs   {ratio:.1f} steps")
