"""Starting each kind of run in the window."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from engine.bots.players import make_bot
from engine.checks.scenarios import start_scenario
from engine.checks.tracing.trace import Trace
from engine.model.content import Content
from engine.model.kinds.campaigns import Campaign
from engine.packs.loader import Loaded
from engine.rules.run.game import Game
from engine.rules.run.kit import Unlockable, is_unlocked
from engine.rules.state import Legacy
from engine.rules.stepping import conclude, start_run
from engine.storage.files import StorageError
from engine.storage.recordings import Playback
from engine.storage.saves import Save, load_packs_of, packs_of, resume, take_up
from engine.storage.session import Session
from engine.window.screens.base import Next, Open
from engine.window.screens.playing.play import PlayScreen
from engine.window.screens.playing.watch import WatchScreen
from engine.window.screens.playing.workshop import trace_of
from engine.window.shell import Shell
from engine.window.views.narration import Remark
from engine.window.views.palette import CALM


def fresh_seed() -> str:
    return str(100_000 + secrets.randbelow(900_000))


def new_run(
    shell: Shell,
    campaign: Campaign,
    seed: str | None = None,
    floor: str | None = None,
    curses: Sequence[str] = (),
    record: Path | None = None,
    hero: str | None = None,
) -> Next:
    """With a chosen floor, `--set` or something locked, it is practice: all is open and nothing is earned."""
    practice, legacy = bool(floor or shell.loaded.settings), Legacy(all_unlocked=True)
    chosen: list[Unlockable] = [campaign, *([shell.content.heroes[hero]] if hero else [])]
    for thing in chosen:
        if thing.unlock and not practice and not is_unlocked(shell.trial_run(campaign), thing):
            shell.problems.append(f"{thing.name} is still locked, so this run is practice.")
            practice = True
    if not practice:
        try:
            legacy = shell.profile.legacy(shell.content, campaign)
        except StorageError as error:
            shell.problems.append(f"{error} This run will not be remembered.")
            practice, legacy = True, Legacy()
    game = start_run(
        shell.content,
        campaign.id,
        fresh_seed() if seed is None else seed,
        floor=floor,
        legacy=legacy,
        curses=curses,
        hero=hero,
    )
    settings, counters = shell.loaded.settings, dict(legacy.counters)
    save = Save(
        packs=packs_of(shell.loaded),
        settings=settings,
        practice=practice,
        counters_at_start=counters,
        run=game.run,
    )
    return Open(_play(shell, Session(game, save, record=record), shell.loaded))


def continue_run(shell: Shell, path: Path, listed: Save, record: Path | None = None) -> Next:
    try:
        save, lock = take_up(path, listed)
    except StorageError as error:
        shell.problems.append(str(error))
        return None
    try:
        loaded = load_packs_of(save, shell.loaded)
        game = resume(loaded.content, save.run)
    except StorageError as error:
        lock.release()
        shell.problems.append(f"{error} The save is untouched: {path}")
        return None
    save.packs = packs_of(loaded)
    conclude(game)
    screen = _play(shell, Session(game, save, path, record, lock), loaded)
    # A save holds no messages.
    screen.presenter.say(Remark(f"You are back in {game.floor.name}."), shell.now)
    screen.presenter.say(Remark(game.floor.description, CALM), shell.now)
    screen.presenter.tell_of_a_lock(shell.now)
    return Open(screen, partial(screen.open, "back") if game.real_time and not game.run.ending else None)


def _play(shell: Shell, session: Session, loaded: Loaded) -> PlayScreen:
    shell.session, session.trace = session, trace_of(loaded) if session.is_practice else None
    screen = PlayScreen(shell, session)
    run = session.game.run
    campaign = shell.content.campaigns.get(run.campaign)
    if campaign and not session.is_practice and loaded.content is shell.content:
        curses = [each for each in run.curses if each not in run.passing_curses]
        hero = run.hero.kind if run.hero.kind in campaign.roster else None
        screen.again = lambda: new_run(shell, campaign, curses=curses, hero=hero)
    session.autosave()
    return screen


def play_scenario(shell: Shell, scenario: str, record: Path | None = None) -> Next:
    def start(content: Content, trace: Trace) -> Game:
        return start_scenario(content, content.scenarios[scenario], trace)[0]

    shell.session = Session(start(shell.content, trace := trace_of(shell.loaded)), record=record)
    shell.session.trace = trace
    return Open(PlayScreen(shell, shell.session, restart=start))


def watch_bot(shell: Shell, game: Game, name: str, record: Path | None = None) -> Next:
    session, bot = Session(game, record=record), make_bot(name, game.run.seed)
    shell.session = session
    return Open(
        WatchScreen(
            shell,
            game,
            lambda: session.send(bot.command(game)),
            lambda: f"The {name} bot, seed {game.run.seed}",
        )
    )


def watch_recording(shell: Shell, playback: Playback) -> Next:
    def status() -> str:
        differs = f"  differs from step {playback.first_difference}" if playback.first_difference else ""
        differs += "" if playback.compares_hashes else "  (format 1: not compared)"
        return f"Step {playback.played:,} of {len(playback.commands):,}{differs}"

    return Open(
        WatchScreen(shell, playback.game, lambda: None if playback.finished else playback.step(), status)
    )
