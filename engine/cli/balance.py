"""`engine balance`."""

from functools import partial
from typing import Annotated

import typer

from engine.cli import options as opt
from engine.cli.lab import Budget, Lab, Report, add_commands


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
    budget: Budget = None,
    report: Report = None,
    scheduler: opt.Scheduler = None,
    format: opt.Output = opt.Format.text,
    mod: opt.Mods = None,
    set: opt.Settings = None,
) -> None:
    """Check the content's balance targets. Exits 1 on a miss."""
    from engine.balance.questions.targets import Targets
    from engine.balance.reports import of_targets
    from engine.model.values import short_id

    lab, content = Lab(jobs=jobs, scheduler=scheduler, budget=budget, report=report), opt.load(mod, set)
    only = campaign and content.find("campaigns", campaign)
    targets = [content.targets[content.find("targets", each)] for each in target or content.targets]
    targets, rows = [each for each in targets if only in (None, each.campaign)], []
    with lab.working() as workers:
        judge = Targets(content, workers, seed, runs, partial(add_commands, mods=mod, settings=set)).judge
        for number, each in enumerate(targets, 1):
            typer.echo(f"Checking {short_id(each.id)}, {number} of {len(targets)}.", err=True)
            rows.append(row := judge(each))
            if format == opt.Format.text:
                opt.say("\n      ".join(of_targets.lines(row)))
    met = sum(row["met"] for row in rows)
    found = {"met": met, "missed": len(rows) - met, "unchecked": len(targets) - len(rows), "targets": rows}
    if format == opt.Format.json:
        opt.say_json(found)
    else:
        opt.say(of_targets.headline(found))
    lab.write_report(of_targets.report(found))
    raise typer.Exit(lab.status or int(met < len(targets)))
