"""`--rows`: each run, fight, option and purchase as a row of a CSV file."""

from collections.abc import Iterator
from pathlib import Path

from engine.balance.csv_text import as_csv
from engine.balance.playing.notes import Result
from engine.model.values import short_id
from engine.storage.files import write_output

COLUMNS = {
    "runs": "hero outcome floor cause floors_cleared fights steps damage_taken",
    "fights": "fight floor room_type kind id weapon health_before health_lost turns outcome",
    "offers": "offer floor kind id picked",
    "purchases": "floor id price currency",
}


def _rows(result: Result) -> Iterator[tuple[str, list[object]]]:
    cause = result.cause if result.outcome == "crashed" else short_id(result.cause)
    counts = result.floors_cleared, len(result.fights), result.steps, sum(result.damage.values())
    yield "runs", [short_id(result.hero), result.outcome, short_id(result.floor), cause, *counts]
    for number, fight in enumerate(result.fights, 1):
        names = map(short_id, (fight.floor, fight.room_type, fight.kind, fight.id, fight.weapon))
        shares = round(fight.health_before, 4), round(fight.health_lost, 4)
        yield "fights", [number, *names, *shares, fight.turns, fight.outcome]
    for number, choice in enumerate(result.choices, 1):
        for place, each in enumerate(choice.ids):
            yield (
                "offers",
                [number, short_id(choice.floor), choice.kind, short_id(each), int(place == choice.picked)],
            )
    for bought in result.purchases:
        yield (
            "purchases",
            [short_id(bought.floor), short_id(bought.item), bought.price, short_id(bought.currency)],
        )


class Rows:
    """Each run is added whole as it comes, so that the files are sound after Ctrl-C."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.runs = folder, 0
        for name, columns in COLUMNS.items():
            write_output(folder / f"{name}.csv", as_csv([["run", "seed", *columns.split()]]).encode())

    def add(self, result: Result) -> None:
        self.runs += 1
        rows = list(_rows(result))
        for name in COLUMNS:
            with (self.folder / f"{name}.csv").open("a", encoding="utf-8", newline="") as file:
                file.write(as_csv([self.runs, result.seed, *row] for table, row in rows if table == name))
