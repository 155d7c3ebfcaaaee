"""Turns a CPU second, beside the NetHack Learning Environment. Needs `pip install nle`."""

import time

import gymnasium
import nle  # noqa: F401
import numpy as np

from engine import load_content
from engine.balance.runs import Job, play_run

ROUNDS, SECONDS = 20, 1
TURN_COUNTER = 20


def nle_turns(env, rng):
    """Game turns under random actions, read from NetHack's own counter."""
    turns = last = 0
    env.reset()
    began = time.process_time()
    while time.process_time() - began < SECONDS:
        for action in rng.integers(env.action_space.n, size=200):
            seen, _, ended, cut, _ = env.step(int(action))
            if ended or cut:
                turns, last = turns + last, 0
                env.reset()
            else:
                last = int(seen["blstats"][TURN_COUNTER])
    return turns + last, time.process_time() - began


def bot_turns(content, bot, seeds):
    turns, began = 0, time.process_time()
    while time.process_time() - began < SECONDS:
        turns += play_run(content, Job("base:descent", None, bot), str(next(seeds))).steps
    return turns, time.process_time() - began


def main():
    content, rng, seeds = load_content(), np.random.default_rng(0), iter(range(10**9))
    env = gymnasium.make("NetHackScore-v0", observation_keys=("glyphs", "blstats"))
    totals = {name: np.zeros(2) for name in ("nle", "reckless", "careful")}
    # In turn, so that a machine whose speed drifts slows all three alike.
    for _ in range(ROUNDS):
        for name in totals:
            totals[name] += nle_turns(env, rng) if name == "nle" else bot_turns(content, name, seeds)
    rates = {name: turns / seconds for name, (turns, seconds) in totals.items()}
    for name, rate in rates.items():
        print(f"{name:9} {rate:8,.0f} turns a CPU second   {rate / rates['nle']:.2f} of NLE")


if __name__ == "__main__":
    main()
