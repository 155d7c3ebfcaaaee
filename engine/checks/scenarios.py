"""Scenarios: a drawn room becomes a run, is played, and is held to what it expects."""

import re
from dataclasses import dataclass

from engine.logic.conditions import holds, quorum
from engine.logic.prose import Prose
from engine.logic.tables import Prize
from engine.model import conditions as cond
from engine.model.content import Content
from engine.model.formulas import COUNTER, FACTS
from engine.model.places import PRIZE_MARK, WALL_MARK
from engine.model.trials import HERO_MARK, Scenario
from engine.model.values import picture_rows, short_id
from engine.rules import progress
from engine.rules.commands import Command, parse_command
from engine.rules.danger import danger_map
from engine.rules.effects import apply
from engine.rules.events import Refused
from engine.rules.game import Game
from engine.rules.gear import add_affix
from engine.rules.inventory import carried_changed
from engine.rules.loot import make_loot
from engine.rules.rooms import hero_arrived, lay_out
from engine.rules.scope import Scope, preview
from engine.rules.spawning import place_enemy
from engine.rules.state import Actor, Legacy
from engine.rules.stepping import conclude, step
from engine.worldgen.plan import FLOOR, WALL, FloorMap, Room, Spawn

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
    marks = {y * plan.width + x: mark for y, row in enumerate(rows, 1) for x, mark in enumerate(row, 1)}
    for at, mark in marks.items():
        meaning = scenario.legend.get(mark)
        is_tile = meaning in content.tiles and meaning not in content.foes and meaning not in content.items
        plan.room_map[at] = room.id
        plan.tiles[at] = plan.code_of(meaning) if is_tile else WALL if mark == WALL_MARK else FLOOR
    room.centre = next(at for at, mark in marks.items() if mark == HERO_MARK)
    room.prizes = [at for at, mark in marks.items() if mark == PRIZE_MARK and mark not in scenario.legend]
    return plan, marks


def start_scenario(content: Content, scenario: Scenario) -> tuple[Game, Actor | None]:
    """The run before its first command, and its first enemy."""
    campaign = content.campaign_for(scenario.campaign, scenario.floor)
    plan, marks = _draw_map(content, scenario, scenario.floor or campaign.floor_order[0])
    game = progress.new_game(content, campaign, scenario.seed, plan, Legacy(), scenario.curses)
    game.run.single_floor = True
    progress.place_hero(game, game.room.centre)
    for at, mark in marks.items():
        meaning = scenario.legend.get(mark, "") if mark != HERO_MARK else ""
        if meaning in content.foes:
            place_enemy(game, Spawn(meaning, at, list(scenario.traits.get(mark, ()))), 0, f"drawn/{at}")
        elif meaning in content.items:
            game.stage.loot[at] = make_loot(Scope(game, game.hero), [Prize(meaning, 1, None)])
    first = next(iter(game.stage.enemies), None)
    lay_out(game, game.room)
    progress.equip(game)
    worn = list(game.run.gear.values())
    scope = Scope(game, game.hero, first)
    apply(scope, scenario.setup)
    for gear in [each for each in game.run.gear.values() if each not in worn][:1]:
        for affix in scenario.affixes:
            add_affix(scope, gear, affix)
        carried_changed(game)
    hero_arrived(game)
    conclude(game)
    return game, first


@dataclass
class Outcome:
    game: Game
    failures: list[str]
    refusals: list[str]


def run_scenario(content: Content, scenario: Scenario) -> Outcome:
    game, first = start_scenario(content, scenario)
    refusals = []
    for line in scenario.play:
        for command in read_play(line):
            refusals += [f"`{command}`: {e.reason}" for e in step(game, command) if isinstance(e, Refused)]
    scope = preview(game, game.hero, first)
    failures = [_explain(each, scope) for each in scenario.expect if not holds(each, scope)]
    return Outcome(game, failures, list(dict.fromkeys(refusals)))


def _formulas(condition: cond.Condition) -> list[str]:
    if parts := quorum(condition):
        return [formula for each in parts[1] for formula in _formulas(each)]
    if isinstance(condition, cond.Not):
        return _formulas(condition.value)
    return [str(condition.value)] if isinstance(condition, cond.Check) else []


def _explain(condition: cond.Condition, scope: Scope) -> str:
    formulas = _formulas(condition)
    names = re.findall(r"[a-z_]+(?:\.\w+)+", " ".join(formulas))
    facts = [name for name in dict.fromkeys(names) if name in FACTS or COUNTER.fullmatch(name)]
    found = ", ".join(f"{name} is {scope.fact(name):g}" for name in facts)
    expected = (
        formulas[0] if isinstance(condition, cond.Check) else Prose(scope.game.content).condition(condition)
    )
    return f"expected {expected}{', but ' + found if found else ''}".replace("counter.base.", "counter.")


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
    for actor in (game.hero, *game.enemies_of(game.stage.room)):
        x, y = game.map.vector(game.map.rows_of(game.room)[0].start, actor.at)
        states = [*actor.statuses, *([f"winding up {actor.windup.attack}"] if actor.windup else [])]
        health = f"{actor.hp:g}/{game.sheet(actor).max_hp:g} hp"
        lines.append(
            ", ".join([f"{glyph(actor.at)} {short_id(actor.kind)} at x {x}, y {y}", health, *states])
        )
    lines += [f"waiting for `choose N` or `cancel`: {prompt.title}" for prompt in game.run.prompts[:1]]
    return [line.replace("base:", "") for line in lines]
