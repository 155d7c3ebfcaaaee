"""The two ways into the rules: start a run, and step it."""

from collections.abc import Sequence

import msgspec

from engine.model import moments
from engine.model.content import Content
from engine.model.lookup import UsageError
from engine.rules.combat.attacks import land_due_strikes
from engine.rules.combat.blasts import land_due_blasts
from engine.rules.combat.shots import move_shots
from engine.rules.commands import Command, parse_command
from engine.rules.creatures.spawning import wake
from engine.rules.creatures.statuses import run_down_seconds
from engine.rules.events import Event
from engine.rules.progress.floors import arrive, end_run, equip, leave_floor, new_game
from engine.rules.progress.prompts import answer, detach_askers
from engine.rules.progress.rooms import answer_stalling, check_cleared
from engine.rules.run.game import Game
from engine.rules.run.kit import is_unlocked
from engine.rules.run.scratch import Scratch
from engine.rules.run.triggers import notify, settle, tick, tick_tiles
from engine.rules.space.doors import check_seals
from engine.rules.space.sight import in_view, look_around
from engine.rules.space.tiles import restore_tiles
from engine.rules.state import Ending, Legacy
from engine.rules.turns.abilities import cool_down
from engine.rules.turns.company import keep_up
from engine.rules.turns.enemies import advance_phases, take_turns
from engine.rules.turns.hero import act_in_turns
from engine.rules.turns.real_time import act_in_real_time
from engine.rules.turns.roaming import roam
from engine.worldgen.floors import plan_floor
from engine.worldgen.plan import FLOOR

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
    hero: str | None = None,
) -> Game:
    """A new run, by default of the first hero that is unlocked. `game.events` holds how it began."""
    chosen = content.campaign_for(campaign, floor)
    if floor is None and not chosen.floors:
        raise UsageError(f"{chosen.name} has no floors.")
    first = content.find("floors", floor) if floor else chosen.floor_order[0]
    # A copy, because the run writes to its profile counters.
    legacy = msgspec.convert(msgspec.to_builtins(legacy), Legacy) if legacy else Legacy()
    taken = [content.find("curses", curse) for curse in curses]
    plan = plan_floor(content, first, seed, chosen)
    kinds = [content.hero_for(chosen, hero)] if hero else [content.heroes[each] for each in chosen.roster]
    for kind in (*kinds, kinds[0]):
        game = new_game(content, chosen, kind, seed, plan, legacy, taken)
        if len(kinds) == 1 or is_unlocked(game, kind):
            break
    game.run.single_floor = single_floor
    notify(game, moments.Spawned, game.hero)
    arrive(game)
    equip(game)
    conclude(game)
    return game


def step(game: Game, command: Command | str) -> list[Event]:
    """Applies one command, and returns what happened. An answer or a refused command takes no time."""
    if isinstance(command, str):
        command = parse_command(command)
    run = game.run
    game.events, game.scratch = [], Scratch()
    if run.ending:
        return game.events
    if run.prompts:
        answer(game, command)
    else:
        run.clock += game.step_ms
        if act_in_real_time(game, command) if game.real_time else act_in_turns(game, command):
            _pass_time(game)
        else:
            run.clock -= game.step_ms
    conclude(game)
    return game.events


def _pass_time(game: Game) -> None:
    """Most steps are quiet, so each part is skipped unless it has something to do."""
    stage, hero, scratch = game.stage, game.hero, game.scratch
    pending = scratch.pending
    if pending:
        settle(game)
    if scratch.leaving:
        return
    if game.has_formulas:
        game.follow_formulas()
    if game.awake:
        land_due_strikes(game)
    if stage.blasts:
        land_due_blasts(game)
    if pending:
        settle(game)
    if stage.shots:
        move_shots(game)
        settle(game)
    if game.awake or moments.Every in game.listeners[hero] or stage.map.tiles[hero.at] > FLOOR:
        tick(game)
    if roaming := game.settings.roaming:
        roam(game, roaming)
    if pending:
        settle(game)
    if game.awake:
        if game.has_formulas:
            game.follow_formulas()
        advance_phases(game)
        if pending:
            settle(game)
        take_turns(game)
        answer_stalling(game)
    if hero.statuses:
        run_down_seconds(game, hero)
    for actor in game.awake:
        if actor.statuses:
            run_down_seconds(game, actor)
    if game.has_ticking_tiles:
        tick_tiles(game)
    if stage.passing_tiles:
        restore_tiles(game)
    if game.run.waits:
        cool_down(game)


def conclude(game: Game) -> None:
    """Follows up what the step did, so that nothing is left over outside `run`."""
    scratch = game.scratch
    if game.has_company:
        keep_up(game)
    if (
        scratch.pending
        or scratch.rooms_with_losses
        or scratch.leaving
        or game.sleeping_guards
        or game.hero.hp <= 0
    ):
        _follow_up(game)
    if game.has_formulas:
        game.follow_formulas()
    if scratch.seals_may_open:
        check_seals(game)
    if game.run.prompts:
        detach_askers(game)
    if game.has_more_to_see:
        look_around(game)


def _follow_up(game: Game) -> None:
    scratch = game.scratch
    for _ in range(MOST_AFTERMATHS):
        if scratch.pending:
            settle(game)
        if game.hero.hp <= 0:
            end_run(game, Ending(False, scratch.last_wound))
        elif scratch.rooms_with_losses:
            check_cleared(game, room := min(scratch.rooms_with_losses))
            scratch.rooms_with_losses -= {room}
        elif scratch.leaving:
            leave_floor(game)
        elif not (game.sleeping_guards and _alert_guards(game)):
            break
        if game.run.ending:
            break
    else:
        settle(game)
        if game.hero.hp <= 0:
            end_run(game, Ending(False, scratch.last_wound))


def _alert_guards(game: Game) -> bool:
    guards, alert = game.sleeping_guards, game.floor.guard_alert
    alerted = [g for g in guards if game.map.steps(g.at, game.hero.at) <= alert and g.at in in_view(game)]
    for guard in alerted:
        wake(game, guard)
    return bool(alerted)
