"""`engine sim`."""

from engine.cli.lab import Lab, RowsFolder, add_commands, command
from engine.cli.outputs import check_folder


@command
def sim(lab: Lab, rows: RowsFolder = None) -> None:
    """Let a bot play, with every floor unlocked, and report on its runs."""
    from engine.balance.questions.tally import Tally
    from engine.balance.reports import of_runs
    from engine.balance.rows import Rows

    check_folder(rows, "--rows")
    content = lab.load().content
    tally = Tally(content, job := lab.job(content))
    with lab.working() as workers:
        files = rows and Rows(rows)
        for result in lab.play(workers, tally):
            if files:
                files.add(result)
    found = tally.as_json()
    add_commands(found["failures"], job, lab.mod, lab.set)
    lab.answer(found, of_runs.report(content, job, found), found["crashed"] > 0, of_runs.failure_lines(found))
