"""What the commands that play bots share."""

import shlex
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

if TYPE_CHECKING:
    from engine.balance.runs import Job, Result
    from engine.model.content import Content

INTERRUPTED = 130
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with charts.")]
Record = Annotated[Path | None, typer.Option(metavar="DIR", help="Write a recording of each run here.")]
_T = TypeVar("_T")


def job_for(
    content: "Content",
    campaign: str | None,
    floor: str | None,
    bot: str,
    record: bool = False,
    hero: str | None = None,
) -> "Job":
    from engine.balance.runs import Job

    chosen = content.campaign_for(campaign, floor)
    hero = hero and content.hero_for(chosen, hero).id
    return Job(chosen.id, floor and content.find("floors", floor), str(bot), record, hero)


def check_writable(path: Path | None, flag: str) -> None:
    """Before the work is done, not after."""
    if path and (path.is_dir() or not path.absolute().parent.is_dir()):
        raise typer.BadParameter(f"{path} is a folder, or is in none.", param_hint=flag)


def with_progress(items: Iterable[_T], total: int, label: str) -> Iterator[_T]:
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    yield from track(items, escape(label), total, console=Console(stderr=True), transient=True)


def keep_recording(result: "Result", folder: Path | None) -> "Result":
    from engine.balance.runs import recording_path
    from engine.storage.files import write_output

    if folder and result.recording:
        write_output(recording_path(folder, result.seed), result.recording)
        result.recording = b""
    return result


def add_commands(
    found: dict[str, Any], job: "Job", mods: list[str] | None, settings: list[str] | None
) -> list[str]:
    """Gives each stalled or crashed run the command that reproduces it, and returns a line for each."""
    from engine.model.values import short_id

    flags = ["--campaign", short_id(job.campaign), *(["--floor", short_id(job.floor)] if job.floor else [])]
    flags += ["--hero", short_id(job.hero)] if job.hero else []
    flags += [word for each in mods or () for word in ("--mod", each)]
    flags += [word for each in settings or () for word in ("--set", each)]
    lines = []
    for failure in found["failures"]:
        words = ["engine", "sim", *flags, "--bot", job.bot, f"--seed={failure['seed']}", "--runs", "1"]
        failure["command"] = shlex.join(words)
        lines.append(
            f"{failure['outcome'].title()} ({failure['error'] or failure['floor']}): {failure['command']}"
        )
    return lines
