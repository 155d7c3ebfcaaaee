"""Genomes, and what is spreading, put into words."""

from collections import Counter

from engine.rules.heredity.breeding import Trend, trends
from engine.rules.run.game import Game
from engine.rules.state import Actor
from engine.window.views.palette import CALM, DIM, readable
from engine.window.views.rows import Row

LEAST_RISE = 0.005


def genome_rows(game: Game, actor: Actor) -> list[Row]:
    """A hidden gene is named only if the bestiary has it."""
    if not actor.genome:
        return []
    known, copies = {*actor.traits, *game.run.genes, *game.run.legacy.genes}, Counter(actor.genome)
    names = [
        f"{game.content.traits[gene].name} ×{count}" + " (carried, not shown)" * (gene not in actor.traits)
        for gene, count in copies.items()
        if gene in known
    ]
    if unknown := len(copies) - len(names):
        names.append(f"{unknown} that you have yet to learn")
    return [Row(f"Genes: {', '.join(names)}", CALM)]


def trend_text(game: Game, trend: Trend) -> str:
    return f"{game.content.traits[trend.trait].name} {trend.now:.0%} → {trend.next:.0%}"


def _rising(found: list[Trend]) -> list[Trend]:
    return [each for each in found if each.next - each.now >= LEAST_RISE]


def spreading_text(game: Game, found: list[Trend]) -> str:
    rising = [trend_text(game, each) for each in _rising(found)]
    lead = "Those that did best against you have children below. Their share of the brood"
    return f"{lead}: {', '.join(rising)}." if rising else "No line is gaining on you."


def spreading_rows(game: Game) -> list[Row]:
    rising = _rising(trends(game))
    rows = [Row(trend_text(game, x), readable(game.content.traits[x.trait].color)) for x in rising]
    ended = ", ".join(game.content.traits[each].name for each in game.run.culled)
    about = "Each gene's share here, and in the parents of the next floor. Kill its carriers first."
    return [*rows, *[Row(about, DIM)] * bool(rows), *[Row(f"Ended: {ended}", DIM)] * bool(ended)]
