"""`engine compare`."""

import typer

from engine.cli import options as opt
from engine.cli.lab import Lab, add_commands, command


@command
def compare(lab: Lab) -> None:
    """Play the same seeds without and with --mod and --set, and say what changed."""
    from engine.balance.questions.comparison import Comparison
    from engine.balance.questions.tally import Tally
    from engine.balance.reports import of_changes, of_runs

    if not (lab.mod or lab.set):
        raise typer.BadParameter("there is nothing to compare.", param_hint="--mod or --set")
    loaded = lab.load()
    # A stand-alone game has no base pack under it, so it is its own starting point.
    footing = [str(pack.folder) for pack in loaded.packs if not pack.requires]
    before, after = opt.load(footing, None), loaded.content
    job = lab.job(before)
    lab.campaign, lab.floor, lab.hero = job.campaign, job.floor, job.hero
    comparison = Comparison(Tally(before, job), Tally(after, lab.job(after)))
    with lab.working() as workers:
        pairs = zip(
            *(workers.play(each, job, lab.seed, lab.run_count) for each in (before, after)), strict=True
        )
        for old, new in workers.show(pairs, lab.run_count, "Playing both"):
            comparison.add(lab.keep_run(old, "before"), lab.keep_run(new, "after"))
    found = comparison.as_json()
    old_side, new_side = found["before"], found["after"]
    add_commands(old_side["failures"], job, footing, None)
    add_commands(new_side["failures"], job, lab.mod, lab.set)
    failures = of_runs.failure_lines(old_side) + of_runs.failure_lines(new_side)
    lab.answer(
        found,
        of_changes.comparison(before, after, job, found),
        old_side["crashed"] + new_side["crashed"] > 0,
        failures,
    )
