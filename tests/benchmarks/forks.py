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


def microseconds(content, campaign, first_seed):
    """One fork of each state, which is the dearest case: nothing is left over from an earlier one."""
    forked = real = 0
    for _, (game, command) in zip(range(STEPS), fights(content, campaign, first_seed), strict=False):
        began = time.perf_counter()
        step(fork(game), command)
        between = time.perf_counter()
        step(game, command)
        forked, real = forked + between - began, real + time.perf_counter() - between
    return 1e6 * forked / STEPS, 1e6 * real / STEPS


content = load_content()
for campaign in ("descent", "threshold", "arcade"):
    rounds = [microseconds(content, campaign, 1000 * index) for index in range(ROUNDS)]
    forked, real = map(median, zip(*rounds, strict=True))
    ratio = median(first / second for first, second in rounds)
    print(f"{campaign:10} a step {real:4.0f} µs   a fork and a step {forked:4.0f} µs   {ratio:.1f} steps")
