"""Choosing what a voice says."""

from engine.model.families.condition import holds
from engine.model.kinds.art import Voice
from engine.rules.run.scope import Scope


def next_line(scope: Scope, voice: Voice) -> str | None:
    """It counts as heard from now on."""
    run, ranks = scope.game.run, {}
    for name, line in voice.lines.items():
        if holds(line.if_, scope):
            key = f"{voice.id}/{name}"
            ranks[name] = run.legacy.past.heard.get(key, 0) + run.heard.get(key, 0), line.if_ is None
    if not ranks:
        return None
    least = min(ranks.values())
    name = scope.rng.pick([each for each, rank in ranks.items() if rank == least])
    run.heard[f"{voice.id}/{name}"] = run.heard.get(f"{voice.id}/{name}", 0) + 1
    return voice.lines[name].text
