"""`engine roll`."""

from collections import Counter
from typing import Annotated

import typer

from engine.cli.options import Campaign, Format, Mods, Output, Seed, Settings, counted, load, say, say_json


def roll(
    table: Annotated[str, typer.Argument(help="A reward table's id.")],
    times: Annotated[int, typer.Option(min=1, max=100_000_000, metavar="N", help="How many rolls.")] = 1000,
    seed: Seed = "0",
    campaign: Campaign = None,
    floor: Annotated[
        str | None, typer.Option(metavar="ID", help="Roll for a new hero on this floor.")
    ] = None,
    format: Output = Format.text,
    mod: Mods = None,
    set: Settings = None,
) -> None:
    """Show what a reward table gives."""
    from msgspec import json

    from engine.model.randomness import stream
    from engine.model.values import short_id
    from engine.rules.items.loot import make_loot
    from engine.rules.items.tables import roll_table
    from engine.rules.run.scope import scope_of
    from engine.rules.stepping import start_run

    content = load(mod, set)
    table_id = content.find("reward_tables", table)
    game = start_run(content, campaign, seed, floor=floor)
    scope = scope_of(game, game.hero, rng=stream(seed, "roll"))
    # A stream of its own, so that the table's rolls do not depend on what gear rolls.
    making, pieces = scope_of(game, game.hero, rng=stream(seed, "gear")), Counter[int]()
    rolls, totals = Counter[str](), Counter[str]()
    for _ in range(times):
        prizes = roll_table(content, table_id, scope)
        rolls.update(dict.fromkeys((prize.item for prize in prizes), 1))
        pieces.update(
            hash(json.encode(loot.gear, order="sorted")) for loot in make_loot(making, prizes) if loot.gear
        )
        for prize in prizes:
            totals[prize.item] += prize.amount
    items = {short_id(item): {"rolls": count, "total": totals[item]} for item, count in rolls.most_common()}
    if format == Format.json:
        say_json({"times": times, "items": items, "distinct": len(pieces)})
        return
    say(f"{counted(times, 'roll')} of {short_id(table_id)}" + ("" if items else " gave nothing."))
    width = max(map(len, items), default=0)
    for item, found in items.items():
        share, mean = found["rolls"] / times, found["total"] / found["rolls"]
        say(f"  {item:{width}}  in {share:6.1%} of rolls, {mean:.2f} at a time")
    if pieces:
        say(f"{counted(len(pieces), 'different piece')} of gear.")
