"""`engine lint`."""

import os
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli.options import Mods, Packs, Settings, counted, say, say_json

if TYPE_CHECKING:
    from engine.packs.loader import Loaded
    from engine.packs.reading.diagnostics import Diagnostic


class LintFormat(StrEnum):
    text = "text"
    json = "json"
    github = "github"


def lint(
    paths: Packs = None,
    strict: Annotated[bool, typer.Option("--strict", help="Warnings fail too.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again each time a file is saved.")] = False,
    format: Annotated[LintFormat, typer.Option(help="How to print the result.")] = LintFormat.text,
    mod: Mods = None,
    set: Settings = None,
) -> None:
    """Check packs, and explain every problem."""
    from engine.checks.lint import lint as check
    from engine.checks.watching import relint

    packs = [*(paths or ()), *(mod or ())]
    loaded = check(packs, set or ())
    changes = relint(loaded, packs, set or ()) if watch else ()
    _print(loaded, format)
    for again in changes:
        _print(again, format)
    report = loaded.report
    raise typer.Exit(
        2 if report.blames_command_line else int(report.failed or bool(strict and report.diagnostics))
    )


def _print(loaded: "Loaded", format: LintFormat) -> None:
    from engine.packs.terminal import printable

    report = loaded.report
    found = report.diagnostics
    if format == LintFormat.json:
        say_json({"diagnostics": [each.as_json() for each in found]})
    elif format == LintFormat.github:
        for each in found:
            print(printable(_annotation(each)))
    else:
        for each in found:
            first, _, rest = report.render(each).partition("\n")
            color = "red" if each.severity == "error" else "yellow"
            typer.echo(
                typer.style(first, color, bold=True) + f"\n{rest}".rstrip() + "\n", color=_wants_color()
            )
        errors = sum(each.severity == "error" for each in found)
        names = ", ".join(pack.id for pack in loaded.packs if pack.id in loaded.asked_for)
        summary = f"{counted(errors, 'error')}, {counted(len(found) - errors, 'warning')}."
        own = sum(each.view.pack in loaded.asked_for for each in loaded.catalog.definitions.values())
        patches = (*loaded.catalog.patches.values(), *loaded.catalog.wildcards.values())
        patched = sum(each.view.pack in loaded.asked_for for group in patches for each in group)
        definitions = counted(own, "definition") + (f", and {patched:,} patched" if patched else "")
        say(
            summary + " There may be more." * report.full
            if found
            else f"{names}: no problems in {definitions}."
        )
    sys.stdout.flush()


def _wants_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def _annotation(diagnostic: "Diagnostic") -> str:
    def escaped(text: str, more: str = "") -> str:
        return "".join(f"%{ord(each):02X}" if each in f"%\r\n{more}" else each for each in text)

    place = diagnostic.place
    where = f"file={escaped(place.file, ':,')},line={place.line},col={place.column},title={diagnostic.code}"
    return f"::{diagnostic.severity} {where}::{escaped(f'{diagnostic.message} {diagnostic.help}'.strip())}"
