"""The `engine` command. Each subcommand imports what it needs only when it runs."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable

import typer

from engine.cli import (
    analyze,
    balance,
    compare,
    explain,
    fights,
    hunt,
    lint,
    maps,
    mods,
    new,
    pack,
    play,
    rank,
    replay,
    roll,
    sheet,
    show,
    sim,
    sweep,
    test,
    tune,
)

_BRIEF = ("lint", "show", "explain")
"""They load, print and end, so they make little garbage."""
COMMANDS: dict[str, Callable[..., None]] = {
    "play": play.play,
    "lint": lint.lint,
    "new": new.new,
    "show": show.show,
    "explain": explain.explain,
    "test": test.test,
    "pack": pack.pack,
    "roll": roll.roll,
    "map": maps.draw_maps,
    "sim": sim.sim,
    "compare": compare.compare,
    "fights": fights.fights,
    "rank": rank.rank,
    "sweep": sweep.sweep,
    "hunt": hunt.hunt,
    "sheet": sheet.sheet,
    "analyze": analyze.analyze,
    "balance": balance.balance,
    "tune": tune.tune,
    "replay": replay.replay,
}


def _app_for(first_word: str) -> typer.Typer:
    """With only the command that is asked for, if one is, as typer reads every option of all that it has."""
    app = typer.Typer(
        help="Hollowdeep: a roguelike that plays YAML. With no command, it opens the game.",
        callback=lambda: None,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [first_word] if first_word in COMMANDS else COMMANDS:
        app.command(name)(COMMANDS[name])
    if first_word not in COMMANDS:
        app.add_typer(mods.app, name="mods")
    return app


def main() -> None:
    # Loading makes many small objects that all stay, and collecting among them takes a third of its time.
    gc.set_threshold(100_000)
    # Nor is there any use in collecting them on the way out.
    atexit.register(gc.freeze)
    for name in ("stdout", "stderr"):
        # Python gives None for one that was closed, as by `>&-`.
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(f"hollowdeep {version('hollowdeep')}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "play")
    if arguments[0] in _BRIEF and "--watch" not in arguments:
        gc.set_threshold(2_000_000)
    try:
        _app_for(arguments[0])(arguments, prog_name="engine")
    except BrokenPipeError:
        # Or Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        sys.exit(_report(error))


def _report(error: Exception) -> int:
    """Prints a user's mistake, and returns the exit status. Anything else is a bug, and is raised."""
    from engine.model.lookup import UsageError
    from engine.packs.reading.diagnostics import ContentError
    from engine.packs.terminal import for_terminal
    from engine.storage.files import StorageError
    from engine.worldgen.plan import GenerationError

    if isinstance(error, ContentError):
        print(error, file=sys.stderr)
        return 2 if error.report.blames_command_line else 1
    if not isinstance(error, UsageError | StorageError | GenerationError | OSError):
        raise error
    text = (
        f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
    )
    print(f"error: {for_terminal(text)}", file=sys.stderr)
    return 1 if isinstance(error, StorageError | GenerationError) else 2
