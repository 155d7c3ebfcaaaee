"""The options and the conduct that the lab's commands share."""

import inspect
import shlex
import sys
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from engine.cli import options as opt
from engine.cli.outputs import check_file, check_folder

if TYPE_CHECKING:
    from engine.balance.playing.moves import Job
    from engine.balance.playing.notes import Result
    from engine.balance.playing.workers import Workers
    from engine.balance.questions.tally import Tally
    from engine.balance.reports.document import Document
    from engine.model.content import Content
    from engine.packs.loader import Loaded

INTERRUPTED = 130
USUAL_RUNS = 100
Budget = Annotated[
    float | None, typer.Option(min=0, metavar="SECONDS", help="The most CPU time, over all workers.")
]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with charts.")]
RowsFolder = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Write runs, fights, offers and purchases as CSV files.")
]
Where = Annotated[
    str | None, typer.Option(metavar="TAG", help="Narrow each * in --vary to what has this tag.")
]
Replace = Annotated[bool, typer.Option("--replace", help="Write over what is at --out.")]


@dataclass
class Lab:
    campaign: opt.Campaign = None
    floor: opt.OneFloor = None
    arrived: Annotated[
        bool, typer.Option("--arrived", help="Play --floor with heroes who came down to it.")
    ] = False
    hero: opt.Hero = None
    curse: Annotated[list[str] | None, typer.Option(metavar="ID", help="Take this curse. Repeatable.")] = None
    bot: opt.Bot = opt.BotName.average
    runs: opt.Runs = None
    budget: Budget = None
    seed: opt.Seed = "0"
    jobs: opt.Jobs = None
    report: Report = None
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="Write recordings here.")
    ] = None
    scheduler: opt.Scheduler = None
    format: opt.Output = opt.Format.text
    mod: opt.Mods = None
    set: opt.Settings = None

    def __post_init__(self) -> None:
        check_file(self.report, "--report", ".html")
        check_folder(self.record, "--record")
        if self.arrived and not self.floor:
            raise typer.BadParameter("It needs a --floor to arrive at.", param_hint="--arrived")
        self.status, self.was_cut_short = 0, False
        self._has_told_of_the_floor = False

    @property
    def run_count(self) -> int:
        return self.runs or USUAL_RUNS

    def load(self) -> "Loaded":
        return opt.load_packs(self.mod, self.set)

    def load_with(self, loaded: "Loaded", patch: dict[str, Any], name: str = "trial") -> "Loaded":
        """As a real mod, because `--set` merges differently from one. It may have errors."""
        from engine.balance.modding import write_mod
        from engine.checks.lint import lint

        with TemporaryDirectory() as scratch:
            write_mod(folder := Path(scratch, name), loaded, patch, "")
            return lint([*(self.mod or ()), str(folder)], self.set or ())

    def varied(self, loaded: "Loaded", patch: dict[str, Any], name: str = "trial") -> "Content":
        for first in (changed := self.load_with(loaded, patch, name)).report.errors:
            raise typer.BadParameter(f"{first.message}. {first.help}".strip(), param_hint="--vary")
        return changed.content

    def job(self, content: "Content") -> "Job":
        from engine.balance.playing.arrivals import is_in_campaign
        from engine.balance.playing.moves import Job
        from engine.model.values import short_id

        campaign = content.campaign_for(self.campaign, self.floor)
        hero, floor = (
            self.hero and content.hero_for(campaign, self.hero).id,
            self.floor and content.find("floors", self.floor),
        )
        curses = tuple(content.find("curses", each) for each in self.curse or ())
        job = Job(campaign.id, floor, str(self.bot), self.record is not None, hero, self.arrived, curses)
        if floor and not (self.arrived or self._has_told_of_the_floor or is_in_campaign(content, job)):
            self._has_told_of_the_floor = True
            stray = f"`{short_id(floor)}` is no floor of `{short_id(campaign.id)}`."
            typer.echo(f"{stray} It is taken alone, with that campaign's hero and rules.", err=True)
        return job

    @contextmanager
    def working(self) -> Iterator["Workers"]:
        """Ctrl-C, or the end of the budget, leaves the block with the results so far."""
        from engine.balance import progress
        from engine.balance.playing.workers import OutOfBudget, Workers

        with Workers(self.jobs, self.scheduler, self.budget) as workers:
            workers.show = progress.bar if sys.stderr.isatty() else progress.Log()
            try:
                yield workers
            except KeyboardInterrupt:
                typer.echo("Interrupted. These are the results so far.", err=True)
                self.status, self.was_cut_short = INTERRUPTED, True
            except OutOfBudget:
                typer.echo(f"The budget of {self.budget:g} CPU seconds is spent.", err=True)
                self.was_cut_short = True

    def play(
        self, workers: "Workers", tally: "Tally", seed: str | None = None, label: str = "Playing"
    ) -> Iterator["Result"]:
        """Adds each run to the tally, and then gives it."""
        results = workers.play(tally.content, tally.job, self.seed if seed is None else seed, self.run_count)
        for result in workers.show(results, self.run_count, label):
            tally.add(self.keep_run(result))
            yield result

    def keep_run(self, result: "Result", *folders: str) -> "Result":
        if self.record and result.recording:
            self.keep(self.record.joinpath(*folders), f"seed-{result.seed}", result.recording)
            result.recording = b""
        return result

    def keep(self, folder: Path, name: str, recording: bytes) -> Path:
        from engine.balance.playing.runs import recording_path
        from engine.storage.files import write_output

        write_output(path := recording_path(folder, name), recording)
        return path

    def keep_all(self, recordings: Iterable[tuple[str, bytes]]) -> None:
        if self.record:
            for name, recording in recordings:
                self.keep(self.record, name.replace(":", "-"), recording)

    def answer(
        self, found: dict[str, Any], document: "Document", failed: bool = False, last: Iterable[str] = ()
    ) -> None:
        """Prints it, writes the page, and exits."""
        from engine.balance.reports.document import as_text

        try:
            if self.format == opt.Format.json:
                opt.say_json(found)
            else:
                opt.say("\n".join([as_text(document), *last]))
        finally:
            # Even if whoever was reading has closed the pipe.
            self.write_report(document)
        raise typer.Exit(self.status or int(failed))

    def write_report(self, document: "Document") -> None:
        if self.report:
            from engine.balance.reports.page import write_page

            write_page(self.report, document)
            typer.echo(f"Wrote {self.report}", err=True)


def _hidden(option: inspect.Parameter) -> inspect.Parameter:
    kind, info = get_args(option.annotation)
    (info := copy(info)).hidden = True
    return option.replace(annotation=Annotated[kind, info])


def command(body: Callable[..., None], shown: Container[str] | None = None) -> Callable[..., None]:
    """Gives a command the lab's options, in place of its first parameter. One of its own hides the lab's."""
    own = list(inspect.signature(body).parameters.values())[1:]
    shared = [each for each in _OPTIONS if each.name not in {mine.name for mine in own}]
    shared = [each if shown is None or each.name in shown else _hidden(each) for each in shared]

    @wraps(body)
    def with_the_lab(**given: Any) -> None:
        body(Lab(**{each.name: given.pop(each.name) for each in shared}), **given)

    with_the_lab.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    with_the_lab.__annotations__ = {each.name: each.annotation for each in (*own, *shared)}
    return with_the_lab


_OPTIONS = list(inspect.signature(Lab).parameters.values())


def add_commands(
    failures: list[dict[str, str]], job: "Job", mods: list[str] | None, settings: list[str] | None
) -> None:
    """Gives each stalled or crashed run the command that reproduces it."""
    from engine.model.values import short_id

    flags = ["--campaign", short_id(job.campaign), *(["--floor", short_id(job.floor)] if job.floor else [])]
    flags += ["--arrived"] * bool(job.arrived and job.floor) + (
        ["--hero", short_id(job.hero)] if job.hero else []
    )
    flags += [word for each in job.curses for word in ("--curse", short_id(each))]
    flags += [word for each in mods or () for word in ("--mod", each)]
    flags += [word for each in settings or () for word in ("--set", each)]
    for failure in failures:
        failure["command"] = shlex.join(
            ["engine", "sim", *flags, "--bot", job.bot, f"--seed={failure['seed']}", "--runs", "1"]
        )
