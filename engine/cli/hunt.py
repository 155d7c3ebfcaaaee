"""`engine hunt`."""

from typing import Annotated, Any

import typer

from engine.cli.lab import Lab, command

MOST_BYTES_KEPT = 50_000_000


@command
def hunt(
    lab: Lab,
    builds: Annotated[bool, typer.Option(help="Look for the strongest builds too, which is slower.")] = True,
) -> None:
    """Look for loops, wins with no risk, and the strongest builds. Exits 1 if it finds a loop."""
    from engine.balance.hunting.builds import Builds
    from engine.balance.hunting.hunt import Hunt, pieces_of
    from engine.balance.questions.candidates import SCALES
    from engine.balance.reports import of_hunts
    from engine.model.values import short_id
    from engine.packs.locations import user_home
    from engine.storage.files import keep_newest

    content = lab.load().content
    search = Hunt(content, job := lab.job(content), lab.seed)
    strongest = Builds(content, job, lab.seed, pieces_of(content, job.campaign))
    with lab.working() as workers:
        search.search(workers, lab.runs)
        if builds:
            strongest.search(workers)
    folder = lab.record or user_home() / "hunted"
    found: dict[str, Any] = {
        "loops": [],
        "builds": [],
        "unit": SCALES["fights"].unit,
        "complete": search.is_complete,
    }
    for number, loop in enumerate(search.loops, 1):
        path = lab.keep(folder, f"loop-{number}-{loop.name}".replace(":", "-"), loop.recording)
        found["loops"].append(
            {"gains": loop.gains, "commands": loop.commands, "recording": str(path)}
            | {"how": loop.how, "where": loop.where, "pieces": [short_id(each) for _, each in loop.pieces]}
        )
    for row, recording in strongest.found():
        path = lab.keep(folder, "-".join(["build", *row["pieces"]]).replace(":", "-"), recording)
        found["builds"].append(row | {"recording": str(path)})
    if not lab.record:
        fresh = {each["recording"] for each in found["loops"] + found["builds"]}
        keep_newest((each for each in folder.glob("*.json") if str(each) not in fresh), MOST_BYTES_KEPT)
    lab.answer(found, of_hunts.report(content, job, found), bool(search.loops))
