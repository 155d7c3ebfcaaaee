"""`engine balance`."""

from collections.abc import Iterator
from typing import Annotated, Any, get_args

import typer

from engine.cli import options as opt
from engine.cli.lab import Lab, add_commands


def balance(
    target: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Check only this. Repeatable.")
    ] = None,
    campaign: Annotated[str | None, typer.Option(metavar="ID", help="Check only this campaign's.")] = None,
    runs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="In place of each target's own.")
    ] = None,
    seed: opt.Seed = "0",
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
    format: opt.Output = opt.Format.text,
    mod: opt.Mods = None,
    set: opt.Settings = None,
) -> None:
    """Check the content's balance targets. Exits 1 on a miss."""
    from engine.balance.questions.targets import Targets, job_of

    lab, content = Lab(jobs=jobs, scheduler=scheduler), opt.load(mod, set)
    only = campaign and content.find("campaigns", campaign)
    targets = [content.targets[content.find("targets", each)] for each in target or content.targets]
    rows = []
    with lab.working() as workers:
        judge = Targets(content, workers, seed, runs).judge
        for each in (each for each in targets if only in (None, each.campaign)):
            add_commands(row := judge(each), job_of(each), mod, set)
            rows.append(row)
            if format == opt.Format.text:
                opt.say("\n      ".join(_lines(row)))
    missed = sum(not row["met"] for row in rows)
    if format == opt.Format.json:
        opt.say_json({"met": len(rows) - missed, "missed": missed, "targets": rows})
    else:
        opt.say(f"{opt.counted(len(rows), 'target')}: {len(rows) - missed} met, {missed} missed.")
    raise typer.Exit(lab.status or int(missed > 0))


def _lines(row: dict[str, Any]) -> Iterator[str]:
    from engine.balance.reports.document import listed, share, signed
    from engine.balance.reports.of_runs import failure_lines
    from engine.model.kinds.scenarios import FightMetric, RunMetric

    metric = row["metric"]
    is_a_share = metric != "stalled" and metric in get_args(RunMetric) + get_args(FightMetric)
    limits = [(word, row[word.replace(" ", "_")]) for word in ("at least", "at most")]
    wanted = " and ".join(f"{word} {x:{'.1%' if is_a_share else 'g'}}" for word, x in limits if x is not None)
    show = share if is_a_share else signed if metric.endswith("effect") else None
    value = show(row["value"], row["ci"]) if show else f"{row['value']:g}"
    which = f" ({listed(row['which'])})" if row["which"] else ""
    verdict = "ok  " if row["met"] else "MISS"
    yield f"{verdict}  {row['id']}: {metric} is {value}{which}; wanted {wanted or 'any'}"
    if not row["met"]:
        yield from failure_lines(row)[:3] or filter(None, [row.get("problem")])
