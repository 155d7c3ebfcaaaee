"""`engine fights`."""

from engine.cli.lab import Lab, command


@command
def fights(lab: Lab) -> None:
    """Measure how hard each encounter, miniboss and boss is for those who meet it."""
    from engine.balance.questions.fights import Fights
    from engine.balance.reports import of_fights

    content = lab.load().content
    measured = Fights(content, job := lab.job(content), lab.seed)
    with lab.working() as workers:
        measured.measure(workers, lab.runs)
    lab.keep_all(measured.recordings())
    lab.answer(found := measured.as_json(), of_fights.report(content, job, found))
