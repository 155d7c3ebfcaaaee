"""Scenarios: a drawn room becomes a run, is played, and is held to what it expects."""

import re
from collections import Counter
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Protocol

from engine.model.content import Content
from engine.model.families.condition import Condition, holds
from engine.model.families.fact import facts_in, without_packs
from engine.model.kinds.places import PRIZE_MARK, WALL_MARK
from engine.model.kinds.scenarios import HERO_MARK, Scenario
from engine.model.kinds.settings import settings_of
from engine.model.pictures import picture_rows
from engine.model.values import DUNGEON, short_id
from engine.rules.combat.danger import danger_map
from engine.rules.commands import Command, parse_command
from engine.rules.creatures.spawning import place_enemy
from engine.rules.events import Refused
from engine.rules.heredity.breeding import pool_of, shown
from engine.rules.items.gear import add_affix
from engine.rules.items.inventory import carried_changed
from engine.rules.items.loot import make_loot
from engine.rules.items.tables import Prize
from engine.rules.progress.floors import equip, new_game, place_hero
from engine.rules.progress.furnishing import lay_out
from engine.rules.progress.rooms import hero_arrived
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope, preview, scope_of
from engine.rules.state import Actor, Legacy
from engine.rules.stepping import conclude, step
from engine.text.messages import prompt_title, refusal_text
from engine.text.prose import Prose
from engine.words.conditions.numbers import Check
from engine.worldgen.plan import FLOOR, WALL, FloorMap, Room, Spawn
from engine.worldgen.roamers import open_up

MOST_REPEATS = 2000


def read_play(line: str) -> list[Command]:
    """One entry of `play`, which may end in a count: `wait x5`."""
    repeated = re.fullmatch(r"(.*?)\s+x([0-9]{1,9})", line.strip())
    if repeated and int(repeated[2]) > MOST_REPEATS:
        raise ValueError(f"a command may be repeated at most {MOST_REPEATS} times")
    return [parse_command(repeated[1])] * int(repeated[2]) if repeated else [parse_command(line)]


def _draw_map(content: Content, scenario: Scenario, floor: str) -> tuple[FloorMap, dict[int, str]]:
    """The map, with a rim of rock in case the room has no walls, and the character at each place."""
    rows = picture_rows(scenario.room)
    room = Room(0, scenario.room_type or "", 1, 1, len(rows[0]), len(rows), cell=(0, 0), furnished=True)
    plan = FloorMap.solid(floor, room.width + 2, room.height + 2, [room])
    plan.drawn = True
    marks = {y * plan.width + x: mark for y, row in enumerate(rows, 1) for x, mark in enumerate(row, 1)}
    for at, mark in marks.items():
        meaning = scenario.legend.get(mark)
        is_tile = meaning in content.tiles and meaning not in content.foes and meaning not in content.items
        plan.room_map[at] = room.id
        plan.tiles[at] = plan.code_of(meaning) if is_tile else WALL if mark == WALL_MARK else FLOOR
    room.centre = next(at for at, mark in marks.items() if mark == HERO_MARK)
    room.prizes = [at for at, mark in marks.items() if mark == PRIZE_MARK and mark not in scenario.legend]
    return plan, marks


class Follower(Protocol):
    def step(self, game: Game, command: str | None) -> AbstractContextManager[None]:
        """Wraps one step, or with no command the setup."""


def draw_scenario(content: Content, scenario: Scenario) -> Game:
    """Its room, with everyone in place and still asleep."""
    campaign = content.campaign_for(scenario.campaign, scenario.floor)
    plan, marks = _draw_map(content, scenario, scenario.floor or campaign.floor_order[0])
    open_up(content, plan, settings_of(campaign, content.floors[plan.floor]))
    hero, legacy = content.heroes[scenario.hero or campaign.roster[0]], Legacy(deeds=list(scenario.deeds))
    game = new_game(content, campaign, hero, scenario.seed, plan, legacy, scenario.curses)
    game.run.single_floor = True
    place_hero(game, game.room.centre)
    for at, mark in marks.items():
        meaning = scenario.legend.get(mark, "") if mark != HERO_MARK else ""
        if meaning in content.foes:
            spawn = Spawn(meaning, at, list(scenario.traits.get(mark, ())))
            if mark in scenario.genomes and (pool := pool_of(game)):
                spawn.genome = list(scenario.genomes[mark])
                spawn.traits += shown(game, pool, spawn.genome, game.floor.max_traits)
            place_enemy(game, spawn, 0, f"drawn/{at}")
        elif meaning in content.items:
            game.stage.loot[at] = make_loot(scope_of(game, game.hero), [Prize(meaning, 1, None)])
    return game


def start_scenario(
    content: Content, scenario: Scenario, trace: Follower | None = None
) -> tuple[Game, Actor | None]:
    """The run before its first command, and its first enemy."""
    game = draw_scenario(content, scenario)
    first = next(iter(game.stage.enemies), None)
    with trace.step(game, None) if trace else nullcontext():
        _set_up(game, scenario, first)
    return game, first


def _set_up(game: Game, scenario: Scenario, first: Actor | None) -> None:
    lay_out(game, game.room)
    equip(game)
    worn = list(game.run.gear.values())
    scope = scope_of(game, game.hero, first)
    scope.apply(scenario.setup)
    for gear in [each for each in game.run.gear.values() if each not in worn][:1]:
        for affix in scenario.affixes:
            add_affix(scope, gear, affix)
            # Or what is expected would depend on the seed.
            gear.rolls.pop(affix, None)
        carried_changed(game)
    hero_arrived(game)
    conclude(game)


@dataclass
class Outcome:
    game: Game
    failures: list[str]
    refusals: list[str]


def run_scenario(content: Content, scenario: Scenario, trace: Follower | None = None) -> Outcome:
    game, first = start_scenario(content, scenario, trace)
    refusals = []
    for line in scenario.play:
        for command in read_play(line):
            with trace.step(game, str(command)) if trace else nullcontext():
                happened = step(game, command)
            refusals += [f"`{command}`: {refusal_text(game, e)}" for e in happened if isinstance(e, Refused)]
    scope = preview(game, game.hero, first)
    failures = [_explain(each, scope) for each in scenario.expect if not holds(each, scope)]
    return Outcome(
        game, failures, [text + f" ({n} times)" * (n > 1) for text, n in Counter(refusals).items()]
    )


def _formulas(condition: Condition) -> list[str]:
    if isinstance(condition, Check):
        return [str(condition.value)]
    return [formula for each in condition.inner() for formula in _formulas(each)]


def _explain(condition: Condition, scope: Scope) -> str:
    formulas = _formulas(condition)
    found = ", ".join(
        f"{without_packs(fact.written)} is {fact.read(scope):g}" for fact in facts_in(" ".join(formulas))
    )
    expected = (
        without_packs(formulas[0])
        if isinstance(condition, Check)
        else Prose(scope.game.content).condition(condition)
    )
    return f"expected {expected}{', but ' + found if found else ''}"


def draw_room(game: Game) -> list[str]:
    """The hero's room as text, with `!` for a marked tile, and a line for each creature."""
    marked, content = danger_map(game), game.content

    def glyph(at: int) -> str:
        if actor := game.occupant.get(at):
            return game.sheet(actor).creature.glyph
        if at in marked:
            return "!"
        if pile := game.stage.loot.get(at):
            return content.items[pile[0].item].glyph
        tile = game.terrain.tile(at)
        return tile.glyph if tile else "+" if at in game.terrain.doors else "#."[game.map.tiles[at]]

    lines = ["".join(map(glyph, range(row.start, row.stop))) for row in game.map.rows_of(game.room)]
    for actor in (game.hero, *(e for e in game.stage.enemies if game.map.room_map[e.at] == game.stage.room)):
        x, y = game.map.vector(game.map.rows_of(game.room)[0].start, actor.at)
        statuses = [
            short_id(each) + f" x{dose.stacks}" * (dose.stacks > 1) for each, dose in actor.statuses.items()
        ]
        side = [f"side {actor.side}"] if actor.side != DUNGEON and actor is not game.hero else []
        states = [
            *side,
            *statuses,
            *([f"winding up {short_id(actor.windup.attack)}"] if actor.windup else []),
        ]
        health = f"{actor.hp:g}/{game.sheet(actor).max_hp:g} hp"
        lines.append(
            ", ".join([f"{glyph(actor.at)} {short_id(actor.kind)} at x {x}, y {y}", health, *states])
        )
    lines += [
        f"waiting for `choose N` or `cancel`: {prompt_title(game, prompt)}" for prompt in game.run.prompts[:1]
    ]
    return lines
