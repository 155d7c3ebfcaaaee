"""`engine test`."""

from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli.options import Format, Mods, Output, Packs, Settings, load_packs, say, say_json

if TYPE_CHECKING:
    from engine.packs.loader import Loaded


def test(
    paths: Packs = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="ID", help="Run this one, and draw how it ends.")
    ] = None,
    trace: Annotated[
        bool, typer.Option("--trace", help="Print each step: what happened, what did not, and why.")
    ] = False,
    mine: Annotated[
        bool, typer.Option("--mine", help="A trace without the triggers and effects of other packs.")
    ] = False,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="List the triggers, phases and abilities never set off.")
    ] = False,
    format: Output = Format.text,
    mod: Mods = None,
    set: Settings = None,
) -> None:
    """Run the scenarios of packs."""
    from engine.checks.suite import Suite

    loaded = load_packs([*(paths or ()), *(mod or ())], set)
    run = Suite(loaded, tested_packs(loaded, paths), scenario, trace or mine, coverage)
    if mine:
        run.leave_out_other_packs()
    elif not trace:
        run.leave_out_other_packs(only_idle=True)
    if format == Format.json:
        say_json(run.as_json())
    else:
        for text in run.as_text():
            say(text)
    raise typer.Exit(int(run.failed > 0))


def tested_packs(loaded: "Loaded", paths: list[str] | None) -> list[str]:
    from engine.packs.merging.installed import pack_folder

    folders = [pack_folder(path) for path in paths or ()]
    return [pack.id for pack in loaded.packs if pack.folder in folders or not paths]
