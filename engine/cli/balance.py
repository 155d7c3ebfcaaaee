"""`engine balance`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from engine.cli import lab
from engine.cli import options as opt

if TYPE_CHECKING:
    from engine.balance.tally import Tally
    from engine.model.kinds.scenarios import BalanceTarget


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
    from engine.balance.runs import Job
    from engine.balance.tally import Tally
    from engine.balance.workers import Workers

    content = opt.load(mod, set)
    only = campaign and content.find("campaigns", campaign)
    targets = [content.targets[content.find("targets", each)] for each in target or content.targets]
    tallies: dict[tuple[Job, int], Tally] = {}
    rows = []
    with Workers(jobs, scheduler) as workers:
        for each in (each for each in targets if only in (None, each.campaign)):
            job, count = Job(each.campaign, each.floor, each.bot, hero=each.hero), runs or each.runs
            if (job, count) not in tallies:
                tally = tallies[job, count] = Tally(content, job)
                for result in lab.with_progress(workers.play(content, job, seed, count), count, each.name):
                    tally.add(result)
            found = tallies[job, count].as_json()
            failures = lab.add_commands(found, job, mod, set)
            rows.append(row := _judge(each, tallies[job, count]) | {"failures": found["failures"]})
            if format == opt.Format.text:
                opt.say("\n      ".join([_line(row), *(failures[:3] if not row["met"] else ())]))
    missed = sum(not row["met"] for row in rows)
    if format == opt.Format.json:
        opt.say_json({"met": len(rows) - missed, "missed": missed, "targets": rows})
    else:
        opt.say(f"{opt.counted(len(rows), 'target')}: {len(rows) - missed} met, {missed} missed.")
    raise typer.Exit(int(missed > 0))


def _judge(target: "BalanceTarget", tally: "Tally") -> dict[str, Any]:
    from engine.model.values import short_id

    value, interval = tally.measure(target.metric)
    low, high = target.at_least, target.at_most
    in_range = (low is None or value >= low - 1e-9) and (high is None or value <= high + 1e-9)
    # A stalled or crashed run would hide a loss, so it fails whatever does not count stalls itself.
    unfinished = tally.outcomes["crashed"] + (tally.outcomes["stalled"] if target.metric != "stalled" else 0)
    measured = {"metric": target.metric, "value": value, "ci": list(interval), "runs": tally.runs}
    return {
        "id": short_id(target.id),
        **measured,
        "at_least": low,
        "at_most": high,
        "met": in_range and not unfinished,
    }


def _line(row: dict[str, Any]) -> str:
    from engine.balance.summary import share

    counts = row["metric"] == "stalled"
    limits = [(word, row[word.replace(" ", "_")]) for word in ("at least", "at most")]
    wanted = " and ".join(
        f"{word} {limit:{'g' if counts else '.1%'}}" for word, limit in limits if limit is not None
    )
    value = f"{row['value']:g}" if counts else share(row["value"], row["ci"])
    verdict = "ok  " if row["met"] else "MISS"
    return f"{verdict}  {row['id']}: {row['metric']} is {value}; wanted {wanted or 'any'}"
