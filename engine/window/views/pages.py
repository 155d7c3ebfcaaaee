"""Whole pages of text about a run: the character, and how it ended."""

from collections.abc import Mapping

from engine.checks.analysis.fingerprints import available_in
from engine.model.families.condition import Condition, holds
from engine.model.kinds.creatures import Boss
from engine.model.kinds.floors import Floor
from engine.model.kinds.modifiers import Bearer
from engine.rules.fork import fork
from engine.rules.items.crafting import recipes_here
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable, abilities_of, on_key
from engine.rules.run.scope import Scope, preview
from engine.rules.state import Loot
from engine.rules.turns.abilities import cooling_rate
from engine.storage.ancestors import ancestor_of
from engine.text.names import seen_as
from engine.window.views.belt import usable_card
from engine.window.views.cards.creatures import nature_rows, stacks_text, stats_row, time_left
from engine.window.views.cards.genes import spreading_rows
from engine.window.views.cards.locks import next_floor_rows, unlock_rows
from engine.window.views.cards.loot import gear_card, loot_row, recipe_rows, worn_in_order
from engine.window.views.cards.things import bearer_card, is_worth_showing, prose_for
from engine.window.views.palette import BAD, CALM, DIM, GOLD, GOOD
from engine.window.views.rows import BLANK, Row, heading

LAST_WOUNDS, MOST_GOALS = 4, 2


def summary_rows(game: Game, log: list[Row], counters_at_start: Mapping[str, float]) -> list[Row]:
    run, record = game.run, ancestor_of(game)
    content, locked = game.content, run.ending and run.ending.locked_floor
    if not record.won:
        wounds = [row for row in log if row.color == BAD][-LAST_WOUNDS:]
        rows = [
            Row(f"Killed by {record.cause} in {record.floor_name}.", BAD, bold=True),
            *(r._replace(color=DIM) for r in wounds),
        ]
    elif locked:
        rows = [Row(f"You cleared {record.floor_name}.", GOOD, bold=True), BLANK]
        rows += [
            heading(f"{content.floors[locked].name} is still shut. It asks:"),
            *unlock_rows(game, content.floors[locked].unlock),
        ]
    else:
        rows = [
            Row(
                game.campaign.ending
                if game.campaign.ending and not run.single_floor
                else "You came through.",
                GOOD,
            )
        ]
    minutes, seconds = divmod(record.seconds, 60)
    length = f"{minutes}:{seconds:02}" if game.real_time else f"{run.clock // game.step_ms:,} turns"
    heat = f" with heat {record.heat}" if record.heat else ""
    rows += [BLANK, Row(f"Score {record.score:,}{heat}", GOLD, bold=True)]
    depth = f"Depth {record.depth}   " if len(game.campaign.floors) > 1 else ""
    rows.append(Row(f"{depth}{sum(run.kills.values())} kills   {length}   Seed {run.seed}", is_typed=True))
    carried = [Loot(gear.item, 1, gear) for gear in run.gear.values()]
    names = {
        "Boons": [content.boons[each].name for each in run.boons],
        "Carried": [content.items[each].name for each in run.items],
        "Deeds": [content.name_of(each, ["deeds"]) for each in run.deeds],
        "Recipes found": [content.name_of(each, ["recipes"]) for each in run.recipes],
    }
    kit = [loot_row(game, loot) for loot in carried] + [
        Row(f"{k}: {', '.join(v)}") for k, v in names.items() if v
    ]
    return rows + [
        row
        for part in (progress_rows(game, counters_at_start), kit, echoes(game))
        if part
        for row in (BLANK, *part)
    ]


def _share_done(condition: Condition, scope: Scope) -> float:
    if (parts := condition.quorum()) is None:
        some, of = condition.headway(scope)
        return 1 if holds(condition, scope) else some / (of + 1)
    needed, members = parts
    return sum(sorted(_share_done(each, scope) for each in members)[-needed:]) / needed


def progress_rows(game: Game, counters_at_start: Mapping[str, float]) -> list[Row]:
    """What this run opened, what it brought closer, and else what is nearest."""
    content, campaign, before = game.content, game.campaign, fork(game)
    before.run.cleared, before.run.deeds, before.run.counters = [], [], dict(game.run.purse)
    before.run.legacy.counters = dict(counters_at_start)
    things = [content.floors[each] for each in campaign.floor_order] + [
        content.kinds[kind][each]
        for kind in ("heroes", "abilities", "items", "boons", "curses")
        for each in available_in(content, campaign.id, kind)
    ]
    opened, waiting = [], []
    for thing in things if not game.run.legacy.all_unlocked else ():
        if thing.unlock and (was := _share_done(thing.unlock, preview(before))) < 1:
            if (now := _share_done(thing.unlock, preview(game))) >= 1:
                opened.append(thing.name)
            elif thing.id != (game.run.ending and game.run.ending.locked_floor):
                waiting.append((now > was, not isinstance(thing, Floor) or now > 0, now, thing))
    rows = [Row(f"Opened: {', '.join(dict.fromkeys(opened))}.", GOOD, bold=True)] if opened else []
    for is_closer, _, _, thing in sorted(waiting, key=lambda each: each[:3], reverse=True)[:MOST_GOALS]:
        rows += [
            heading(f"{'Closer' if is_closer else 'Still to open'}: {thing.name}"),
            *unlock_rows(game, thing.unlock),
        ]
    return rows


def character_rows(game: Game) -> list[Row]:
    content, run, sheet = game.content, game.run, game.sheet(game.hero)
    rows = [
        Row(f"Health {game.hero.hp:g}/{sheet.max_hp:g}  {stats_row(game)}"),
        Row(f"Seed {run.seed}   {sum(run.kills.values())} kills", DIM, is_typed=True),
        *nature_rows(game, prose_for(game)),
    ]
    if (dodge := on_key(game, "dodge")) and dodge.cooldown and (rate := cooling_rate(game, dodge)):
        seconds = game.duration(dodge.cooldown) / rate * game.step_ms / 1000
        speeds = "At your speed, " * ("self.speed" in str(dodge.haste))
        recharge = prose_for(game).time(round(seconds, 1) if game.real_time else seconds)
        rows.append(Row(f"{speeds}{dodge.name} recharges in {recharge}.", DIM))

    if lock := next_floor_rows(game):
        rows += [BLANK, *lock]

    def section(title: str, cards: list[list[Row]]) -> None:
        if cards:
            rows.extend([BLANK, heading(title)])
        for first, *rest in cards:
            rows.extend([first, *(row._replace(text=f"   {row.text}") for row in rest)])

    def cards(things: list[Bearer]) -> list[list[Row]]:
        return [bearer_card(game, thing) for thing in things]

    section(
        "Abilities",
        [usable_card(game, Usable(each)) for each in abilities_of(game) if is_worth_showing(game, each)],
    )
    section("Worn", [gear_card(game, gear) for gear in worn_in_order(game)])
    section("Boons", cards([content.boons[each] for each in run.boons]))
    section(
        "Synergies and sets",
        cards([*(content.synergies[s] for s in run.synergies), *(content.sets[s] for s in run.sets)]),
    )
    section(
        "Statuses",
        [
            bearer_card(game, content.statuses[s], stacks_text(game.hero, s) + time_left(game, a))
            for s, a in game.hero.statuses.items()
        ],
    )
    section("What is spreading", [[row] for row in spreading_rows(game)])
    section("Curses", cards([content.curses[each] for each in run.curses]))
    section(
        "Carried", [bearer_card(game, seen_as(game, i), f" ×{n}" * (n > 1)) for i, n in run.items.items()]
    )
    section(
        "Recipes",
        [recipe_rows(content, each)[:1] for each in recipes_here(game) if game.knows(each.id)],
    )
    for place in (game.campaign, game.floor):
        prose = prose_for(game)
        lines = [*filter(None, map(prose.trigger, place.triggers.values())), *prose.statuses_named()]
        section(f"Rules of {place.name}", [[Row(line)] for line in lines])
    section("Echoes", [[row] for row in echoes(game)])
    return rows


def echoes(game: Game) -> list[Row]:
    beaten = (game.content.foes.get(kind) for kind in game.run.kills)
    return [Row(foe.echo, CALM) for foe in beaten if isinstance(foe, Boss) and foe.echo]
