"""Turns a CPU second, beside the NetHack Learning Environment. Needs `pip install nle`."""

import gc
import time
from statistics import median

import gymnasium
import nle  # noqa: F401
import numpy as np

from engine import load_content
from engine.balance.playing.runs import Job, play_run

ROUNDS, SPELLS, SECONDS = 5, 20, 0.25
TURN_COUNTER = 20


def nle_spells(env, rng):
    """Game turns under random actions, read from NetHack's own counter. Games outlast spells."""
    env.reset()
    last = 0
    while True:
        turns, began = -last, time.process_time()
        while time.process_time() - began < SECONDS:
            for action in rng.integers(env.action_space.n, size=200):
                seen, _, ended, cut, _ = env.step(int(action))
                if ended or cut:
                    turns, last = turns + last, 0
                    env.reset()
                else:
                    last = int(seen["blstats"][TURN_COUNTER])
        yield turns + last, time.process_time() - began


def bot_turns(content, bot, seeds):
    turns, began = 0, time.process_time()
    while time.process_time() - began < SECONDS:
        turns += play_run(content, Job("base:descent", None, bot), str(next(seeds))).steps
    return turns, time.process_time() - began


def main():
    # As every `engine` command does.
    gc.set_threshold(100_000)
    content, rng, seeds = load_content(), np.random.default_rng(0), iter(range(10**9))
    env = gymnasium.make("NetHackScore-v0", observation_keys=("glyphs", "blstats"))
    spells = nle_spells(env, rng)
    rates = {name: [] for name in ("nle", "reckless", "careful")}
    for _ in range(ROUNDS):
        totals = {name: np.zeros(2) for name in rates}
        # In short spells, so that a machine whose speed drifts slows all three alike.
        for name in [*rates] * SPELLS:
            totals[name] += next(spells) if name == "nle" else bot_turns(content, name, seeds)
        for name, (turns, seconds) in totals.items():
            rates[name].append(turns / seconds)
    for name, each in rates.items():
        ratios = np.divide(each, rates["nle"])
        rounds = " ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"{name:9} {median(each):8,.0f} turns a CPU second   {median(ratios):.2f} of NLE   ({rounds})")


if __name__ == "__main__":
    main()
