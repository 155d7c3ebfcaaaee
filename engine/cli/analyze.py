"""`engine analyze`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from engine.cli.lab import Lab, RowsFolder, add_commands, command
from engine.cli.outputs import check_folder


@command
def analyze(
    lab: Lab,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            exists=True, metavar="[PATH]...", help="Recordings, or folders. Default: your finished runs."
        ),
    ] = None,
    rows: RowsFolder = None,
) -> None:
    """Report on recorded runs, beside a bot's."""
    from engine.balance.questions.analysis import Reading, Readings, read_recording, recordings_in
    from engine.balance.questions.tally import Tally
    from engine.balance.reports import of_changes
    from engine.balance.rows import Rows
    from engine.storage.recordings import Playback

    check_folder(rows, "--rows")
    files, loaded, readings = recordings_in(paths or []), lab.load(), Readings(paths or [])

    def bots_of_the_same_game() -> Tally:
        chosen.extend(readings.of_one_game(lab.campaign, lab.floor, lab.hero))
        # The bot plays what the people played, unless it is told otherwise.
        content = loaded.content if lab.mod or lab.set else Playback(chosen[-1].path).game.content
        lab.campaign, lab.floor = chosen[0].campaign, chosen[0].floor
        lab.hero = Counter(each.result.hero for each in chosen).most_common(1)[0][0]
        return Tally(content, lab.job(content))

    chosen, bots = list[Reading](), None
    with lab.working() as workers:
        tasks = ((path, path.read_bytes()) for path in files)
        for each in workers.show(workers.map(read_recording, loaded.content, tasks), len(files), "Reading"):
            readings.add(each)
        for _ in lab.play(workers, bots := bots_of_the_same_game()):
            pass
    bots = bots or bots_of_the_same_game()
    people, csv_files = Tally(bots.content, bots.job), rows and Rows(rows)
    for reading in chosen:
        people.add(reading.result)
        if csv_files:
            csv_files.add(reading.result)
    found = people.as_json() | {"bot": (its := bots.as_json()), "skipped": readings.skipped}
    add_commands(its["failures"], bots.job, lab.mod, lab.set)
    lab.answer(found, of_changes.analysis(bots.content, bots.job, found))
