"""The report on what can be abused."""

from typing import Any

from engine.balance.playing.moves import Job
from engine.balance.reports.document import Document, Section, Table, listed, signed
from engine.balance.reports.of_runs import method, played
from engine.model.content import Content


def _loop_in_words(loop: dict[str, Any]) -> str:
    pieces = f", with {listed(loop['pieces'])}," if loop["pieces"] else ""
    if "win" in loop["gains"]:
        return f"No risk: {loop['how']}{pieces} beats {loop['where']} every time, unhurt."
    return f"Unlimited {listed(list(loop['gains']))}: {loop['how']}{pieces} in the room {loop['where']}."


def report(content: Content, job: Job, found: dict[str, Any]) -> Document:
    loops, builds = found["loops"], found["builds"]
    nothing = (
        "No loop was found." if found["complete"] else "No loop was found before the search was cut short."
    )
    lines = [_loop_in_words(each) for each in loops] or [nothing]
    for best in builds[:1]:
        lines.append(
            f"The strongest build is {listed(best['pieces'])}: "
            f"{signed(best['effect'], best['ci'])} {found['unit']}."
        )
    loop_rows = [
        (
            ", ".join(f"{name} +{amount:.2g}" for name, amount in each["gains"].items()),
            ", ".join(each["pieces"]),
            each["how"] if "win" in each["gains"] else ", ".join(each["commands"]),
            each["recording"],
        )
        for each in loops
    ]
    build_rows = [(", ".join(x["pieces"]), signed(x["effect"], x["ci"]), x["recording"]) for x in builds]
    tables = [
        Table("Loops", ("gains, each time", "with", "commands", "recording"), loop_rows),
        Table("Builds", ("pieces", found["unit"], "recording"), build_rows),
    ]
    return Document(
        f"{played(content, job)}: what can be abused",
        lines,
        [Section("What can be repeated?", tables[:1]), Section("What is strongest together?", tables[1:])],
        f"{method(content, job)} `engine replay FILE` shows a recording.",
    )
