"""`engine play`."""

import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli import options as opt
from engine.cli.outputs import check_file

if TYPE_CHECKING:
    from engine.packs.loader import Loaded
    from engine.window.app import App


def play(
    campaign: opt.Campaign = None,
    seed: Annotated[
        str | None,
        typer.Option(metavar="TEXT", callback=opt.as_text, help="Any text. Default: a random one."),
    ] = None,
    floor: Annotated[
        str | None, typer.Option(metavar="ID", help="Start on this floor, for practice.")
    ] = None,
    hero: opt.Hero = None,
    scenario: Annotated[str | None, typer.Option(metavar="ID", help="Play a scenario's room.")] = None,
    bot: Annotated[opt.BotName | None, typer.Option(help="Watch a bot play.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Reload content each time it is saved.")] = False,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a recording of the run.")] = None,
    console: opt.Console = None,
    tileset: opt.Tileset = None,
    mod: opt.Mods = None,
    set: opt.Settings = None,
) -> None:
    """Open the game. Naming what to play skips the title screen."""
    check_file(record, "--record", ".json")
    loaded, problems = (opt.load_packs(mod, set), []) if mod else _load_remembered(set)
    content = loaded.content
    chosen, floor = content.campaign_for(campaign, floor), floor and content.find("floors", floor)
    hero = hero and content.hero_for(chosen, hero).id
    scenario = scenario and content.find("scenarios", scenario)

    from engine.checks.scenarios import start_scenario
    from engine.rules.state import Legacy
    from engine.rules.stepping import start_run
    from engine.window.reloading import Reloader
    from engine.window.screens import launch
    from engine.window.screens.base import Open
    from engine.window.screens.title import TitleScreen

    app = open_app(loaded, console, tileset)
    app.shell.problems += problems
    if bot and scenario:
        app.follow(
            launch.watch_bot(app.shell, start_scenario(content, content.scenarios[scenario])[0], bot, record)
        )
    elif bot:
        seed, legacy = launch.fresh_seed() if seed is None else seed, Legacy(all_unlocked=True)
        game = start_run(
            content, chosen.id, seed, floor=floor, single_floor=bool(floor), legacy=legacy, hero=hero
        )
        app.follow(launch.watch_bot(app.shell, game, bot, record))
    elif scenario:
        app.follow(launch.play_scenario(app.shell, scenario, record))
    else:
        app.follow(Open(TitleScreen(app.shell, record)))
        if campaign or floor or hero or seed is not None:
            app.follow(launch.new_run(app.shell, chosen, seed, floor, record=record, hero=hero))
    app.reloader = (
        Reloader(loaded, [str(p.folder) for p in loaded.packs if p.id in loaded.asked_for]) if watch else None
    )
    run_window(app)


def _load_remembered(settings: list[str] | None) -> tuple["Loaded", list[str]]:
    """The mods chosen on the mods screen. The game starts without any that no longer load."""
    from engine.storage.mods import load_what_works
    from engine.storage.settings import load_settings

    stored, problem = load_settings()
    loaded, problems = load_what_works(stored.mods, settings or ()) if stored.mods else (None, [])
    if loaded:
        opt.tell_of_surprises(loaded)
    return loaded or opt.load_packs(None, settings), [*filter(None, [problem]), *problems]


def open_app(loaded: "Loaded | None", console: bool | None, tileset: Path | None) -> "App":
    from engine.window.app import App
    from engine.window.console.pixels.sheets import read_sheet

    app = App(loaded, sheet=read_sheet(tileset) if tileset else None)
    if tileset or console is not None:
        app.shell.asked_look = "sprites" if console is False else "console"
    return app


def run_window(app: "App") -> None:
    from engine.packs.terminal import for_terminal
    from engine.storage.files import StorageError

    try:
        app.run()
    except StorageError:
        raise
    except Exception:
        if app.shell.session is None:
            raise
        traceback.print_exc()
        app.shell.session.write_recording()
        crash = app.shell.session.write_crash()
        typer.echo(
            f"\nThat is a bug. Your last save is kept, and this reproduces it:\n  engine replay {crash}",
            err=True,
        )
        raise typer.Exit(1) from None
    finally:
        if app.reloader:
            app.reloader.stop()
    if app.shell.session and app.shell.session.record_to:
        app.shell.session.write_recording()
        app.shell.problems += app.shell.session.problems
    for problem in dict.fromkeys(app.shell.problems):
        typer.echo(for_terminal(problem), err=True)
