"""`engine sim`."""

import typer

from engine.cli import lab
from engine.cli import options as opt


def sim(
    campaign: opt.Campaign = None,
    floor: opt.OneFloor = None,
    hero: opt.Hero = None,
    bot: opt.Bot = opt.BotName.average,
    runs: opt.Runs = 100,
    seed: opt.Seed = "0",
    jobs: opt.Jobs = None,
    report: lab.Report = None,
    record: lab.Record = None,
    scheduler: opt.Scheduler = None,
    format: opt.Output = opt.Format.text,
    mod: opt.Mods = None,
    set: opt.Settings = None,
) -> None:
    """Let a bot play, with every floor unlocked, and report on its runs."""
    from engine.balance.summary import summary
    from engine.balance.tally import Tally
    from engine.balance.workers import Workers

    lab.check_writable(report, "--report")
    content = opt.load(mod, set)
    job = lab.job_for(content, campaign, floor, bot, record is not None, hero)
    tally, status = Tally(content, job), 0
    with Workers(jobs, scheduler) as workers:
        try:
            for result in lab.with_progress(workers.play(content, job, seed, runs), runs, "Playing"):
                tally.add(lab.keep_recording(result, record))
        except KeyboardInterrupt:
            typer.echo(f"Interrupted after {tally.runs:,} of {runs:,} runs.", err=True)
            status = lab.INTERRUPTED
    found = tally.as_json()
    failures = lab.add_commands(found, job, mod, set)
    if format == opt.Format.json:
        opt.say_json(found)
    else:
        opt.say("\n".join([*summary(found), *failures]))
    if report:
        from engine.balance.report import write_report

        write_report(report, [("", tally, found)])
        typer.echo(f"Wrote {report}", err=True)
    raise typer.Exit(status or int(found["crashed"] > 0))
