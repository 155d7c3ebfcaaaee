"""Starting each kind of run in the window."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.bots.players import make_bot
from engine.checks.scenarios import start_scenario
from engine.model.content import Content
from engine.model.floors import Campaign
from engine.rules.game import Game
from engine.rules.state import Legacy
from engine.rules.stepping import conclude, start_run
from engine.storage.files import StorageError
from engine.storage.recordings import Playback
from engine.storage.saves import Save, load_packs_of, packs_of, resume, take_up
from engine.storage.session import Session
from engine.window.screens.play import PlayScreen
from engine.window.screens.watch import WatchScreen

if TYPE_CHECKING:
    from engine.window.app import App


def fresh_seed() -> str:
    return str(100_000 + secrets.randbelow(900_000))


def new_run(
    app: "App",
    campaign: Campaign,
    seed: str | None = None,
    floor: str | None = None,
    curses: Sequence[str] = (),
    record: Path | None = None,
) -> None:
    """With a chosen floor, or with `--set`, it is practice: all is unlocked and nothing is earned."""
    practice, legacy = bool(floor or app.loaded.settings), Legacy(all_unlocked=True)
    if not practice:
        try:
            legacy = app.profile.legacy(app.content, campaign)
        except StorageError as error:
            app.problems.append(f"{error} This run will not be remembered.")
            practice, legacy = True, Legacy()
    game = start_run(
        app.content,
        campaign.id,
        fresh_seed() if seed is None else seed,
        floor=floor,
        legacy=legacy,
        curses=curses,
    )
    settings, counters = app.loaded.settings, dict(legacy.counters)
    save = Save(
        packs=packs_of(app.loaded),
        settings=settings,
        practice=practice,
        counters_at_start=counters,
        run=game.run,
    )
    _play(app, Session(game, save, record=record))


def continue_run(app: "App", path: Path, listed: Save, record: Path | None = None) -> None:
    try:
        save, lock = take_up(path, listed)
    except StorageError as error:
        app.problems.append(str(error))
        return
    try:
        loaded = load_packs_of(save, app.loaded)
        game = resume(loaded.content, save.run)
    except StorageError as error:
        lock.release()
        app.problems.append(f"{error} The save is untouched: {path}")
        return
    save.packs = packs_of(loaded)
    conclude(game)
    screen = _play(app, Session(game, save, path, record, lock))
    if game.real_time and not game.run.ending:
        screen.open("back")


def _play(app: "App", session: Session) -> PlayScreen:
    app.session = session
    app.push(screen := PlayScreen(app, session))
    session.autosave()
    return screen


def play_scenario(app: "App", scenario: str, record: Path | None = None) -> None:
    def start(content: Content) -> Game:
        return start_scenario(content, content.scenarios[scenario])[0]

    app.session = Session(start(app.content), record=record)
    app.push(PlayScreen(app, app.session, restart=start))


def watch_bot(app: "App", game: Game, name: str, record: Path | None = None) -> None:
    session, bot = Session(game, record=record), make_bot(name, game.run.seed)
    app.session = session
    app.push(
        WatchScreen(
            app,
            game,
            lambda: session.send(bot.command(game)),
            lambda: f"The {name} bot, seed {game.run.seed}",
        )
    )


def watch_recording(app: "App", playback: Playback) -> None:
    def status() -> str:
        differs = f"  differs from step {playback.first_difference}" if playback.first_difference else ""
        return f"Step {playback.played:,} of {len(playback.commands):,}{differs}"

    app.push(WatchScreen(app, playback.game, lambda: None if playback.finished else playback.step(), status))
