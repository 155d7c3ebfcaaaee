"""The two ways into the rules: start a run, and step it."""

from collections.abc import Sequence

import msgspec

from engine.model import moments
from engine.model.content import Content, UsageError
from engine.rules import enemies, hero, progress, prompts, rooms
from engine.rules.attacks import land_due_strikes
from engine.rules.commands import Command, parse_command
from engine.rules.doors import check_seals
from engine.rules.events import Event
from engine.rules.game import Game
from engine.rules.reactions import settle
from engine.rules.shots import move_shots
from engine.rules.sight import in_view, look_around
from engine.rules.spawning import wake
from engine.rules.state import NO_ROOM, Ending, Legacy
from engine.rules.statuses import run_down_seconds
from engine.rules.tiles import restore_tiles
from engine.rules.triggers import notify, tick
from engine.worldgen.floors import plan_floor

GUARD_ALERT = 5
MOST_AFTERMATHS = 30


def start_run(
    content: Content,
    campaign: str | None = None,
    seed: str = "0",
    *,
    floor: str | None = None,
    single_floor: bool = False,
    legacy: Legacy | None = None,
    curses: Sequence[str] = (),
) -> Game:
    """A new run. `game.events` holds what happened as it began."""
    chosen = content.campaign_for(campaign, floor)
    if floor is None and not chosen.floors:
        raise UsageError(f"{chosen.name} has no floors.")
    first = content.find("floors", floor) if floor else chosen.floor_order[0]
    # A copy, because the run writes to its profile counters.
    legacy = msgspec.convert(msgspec.to_builtins(legacy), Legacy) if legacy else Legacy()
    taken = [content.find("curses", curse) for curse in curses]
    game = progress.new_game(content, chosen, seed, plan_floor(content, first, seed), legacy, taken)
    game.run.single_floor = single_floor
    notify(game, moments.Spawned, game.hero)
    progress.arrive(game)
    progress.equip(game)
    conclude(game)
    return game


def step(game: Game, command: Command | str) -> list[Event]:
    """Applies one command, and returns what happened. An answer or a refused command takes no time."""
    if isinstance(command, str):
        command = parse_command(command)
    run = game.run
    game.events, game.reactions = [], 0
    if run.ending:
        return game.events
    if run.prompts:
        prompts.answer(game, command)
    else:
        run.clock += game.step_ms
        if hero.act(game, command):
            _pass_time(game)
        else:
            run.clock -= game.step_ms
    conclude(game)
    return game.events


def _pass_time(game: Game) -> None:
    run, stage = game.run, game.stage
    if game.pending:
        settle(game)
    if game.leaving:
        return
    if game.awake or stage.blasts:
        land_due_strikes(game)
        settle(game)
    if stage.shots:
        move_shots(game)
        settle(game)
    for actor in (game.hero, *game.awake):
        tick(game, actor)
    if game.pending:
        settle(game)
    if game.awake:
        enemies.advance_phases(game)
        settle(game)
        enemies.take_turns(game)
        rooms.answer_stalling(game)
    for actor in (game.hero, *game.awake):
        if actor.statuses:
            run_down_seconds(game, actor)
    if stage.passing_tiles:
        restore_tiles(game)
    if run.dodge_wait > 0:
        run.dodge_wait = max(0, run.dodge_wait - hero.recharge_rate(game))


def conclude(game: Game) -> None:
    """Follows up what the step did, so that nothing is left over outside `run`."""
    run = game.run
    for _ in range(MOST_AFTERMATHS):
        if game.pending:
            settle(game)
        if game.hero.hp <= 0:
            progress.end_run(game, Ending(False, game.last_wound))
        elif game.bereaved:
            rooms.check_cleared(game, room := min(game.bereaved))
            game.bereaved.discard(room)
        elif game.leaving:
            progress.leave_floor(game)
        elif game.map.guards and _alert_guards(game):
            continue
        else:
            break
        if run.ending:
            break
    if game.stirred:
        check_seals(game)
    if game.map.regions:
        look_around(game)
    game.pending.clear()
    game.bereaved.clear()
    game.pushed_by_hero.clear()
    game.stirred, game.leaving = False, ""


def _alert_guards(game: Game) -> bool:
    guards = (enemy for enemy in game.stage.enemies if enemy.home == NO_ROOM and not enemy.awake)
    alerted = [
        g for g in guards if game.map.steps(g.at, game.hero.at) <= GUARD_ALERT and g.at in in_view(game)
    ]
    for guard in alerted:
        wake(game, guard)
    return bool(alerted)
