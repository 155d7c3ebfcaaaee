"""The options and the output that commands share."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from engine.model.content import Content
    from engine.packs.loader import Loaded


class Format(StrEnum):
    text = "text"
    json = "json"


class BotName(StrEnum):
    random = "random"
    reckless = "reckless"
    average = "average"
    careful = "careful"
    planner = "planner"
    unaided = "unaided"


def as_text(given: str | None) -> str | None:
    """An argument that is stored or written, so that it must be text and not merely bytes."""
    try:
        return given and given.encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise typer.BadParameter("it is not UTF-8 text.") from None


def _as_texts(given: list[str] | None) -> list[str]:
    return [as_text(each) or "" for each in given or ()]


Mods = Annotated[
    list[str] | None, typer.Option("--mod", metavar="PATH_OR_ID", help="Load a mod. Repeatable.")
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="ADDRESS=VALUE",
        callback=_as_texts,
        help="Change a value, as in enemies.NAME.hp=9. Repeatable.",
    ),
]
Packs = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[PATH]...", help="Packs, as folders or zips, or files in them. Default: the base pack."
    ),
]
Address = Annotated[str, typer.Argument(help="A kind, a definition or a value in one: KIND.ID.FIELD.")]
Output = Annotated[Format, typer.Option("--format", help="How to print the result.")]
Seed = Annotated[
    str, typer.Option(metavar="TEXT", callback=as_text, help="Any text. The same seed gives the same result.")
]
Campaign = Annotated[str | None, typer.Option(metavar="ID", help="The campaign. Default: the first.")]
Hero = Annotated[
    str | None, typer.Option(metavar="ID", help="One of the campaign's heroes. Default: its first.")
]
OneFloor = Annotated[str | None, typer.Option(metavar="ID", help="Play this floor alone.")]
Bot = Annotated[BotName, typer.Option(help="Who plays.")]
Runs = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=100_000_000,
        metavar="N",
        help="How many seeds to play. Default: 100, or until it is settled.",
    ),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=512, metavar="N", help="Processes. Default: one a core.")
]
Console = Annotated[
    bool | None, typer.Option("--console/--sprites", help="Draw with letters on a grid, or with pictures.")
]
Tileset = Annotated[
    Path | None,
    typer.Option(exists=True, dir_okay=False, metavar="FILE.png", help="A CP437 sheet for the console."),
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")]


def load_packs(mods: list[str] | None, settings: list[str] | None) -> "Loaded":
    """Packs with no errors."""
    from engine.checks.lint import lint
    from engine.packs.reading.diagnostics import ContentError

    loaded = lint(mods or (), settings or ())
    if loaded.report.failed:
        raise ContentError(loaded.report)
    tell_of_surprises(loaded)
    return loaded


def tell_of_surprises(loaded: "Loaded") -> None:
    """The warnings which mean that the user gets something else than was asked for."""
    from engine.packs.reading.nodes import COMMAND_LINE

    for diagnostic in loaded.report.diagnostics:
        is_typed = diagnostic.place.pack == COMMAND_LINE
        if diagnostic.code == "clash" or (
            is_typed and diagnostic.code in ("looks-relative", "looks-like-range")
        ):
            typer.echo(loaded.report.render(diagnostic), err=True)


def load(mods: list[str] | None, settings: list[str] | None) -> "Content":
    return load_packs(mods, settings).content


def say(text: str = "") -> None:
    """Prints text that may hold a pack's words."""
    from engine.packs.terminal import for_terminal

    print(for_terminal(text), flush=True)


def say_json(value: Any) -> None:
    # The same JSON, but nothing that a CI's runner would take for a command.
    print(json.dumps(value).replace("##[", "##\\u005b").replace("##vso[", "##vso\\u005b"))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
