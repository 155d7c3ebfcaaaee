"""Recorded runs, played back and noted down as a bot's are."""

from collections import Counter
from pathlib import Path

from msgspec import Struct

from engine.balance.playing.notes import Notes, Result
from engine.model.content import Content
from engine.model.lookup import UsageError
from engine.model.values import bare_id, short_id
from engine.rules.commands import PRACTICE
from engine.storage.files import StorageError
from engine.storage.journal import kept_folder, kept_recordings
from engine.storage.recordings import Playback


class Reading(Struct):
    path: Path
    result: Result
    campaign: str
    floor: str | None
    """If that was played alone."""


class Unread(Struct):
    path: Path
    problem: str
    is_damaged: bool = False


def recordings_in(paths: list[Path]) -> list[Path]:
    found = [file for path in paths for file in (sorted(path.rglob("*.json")) if path.is_dir() else [path])]
    if not (found := [*{each.resolve(): each for each in found}.values()] if paths else kept_recordings()):
        where = ", ".join(map(str, paths or [kept_folder()]))
        raise UsageError(
            f"There is no recording in {where}." + " One is kept of each run that you finish." * (not paths)
        )
    return found


def read_recording(_: Content, path: Path, data: bytes) -> Reading | Unread:
    """It brings its own content."""
    try:
        playback = Playback(path, data)
        if any(each.action in PRACTICE for each in playback.commands) or playback.game.map.drawn:
            return Unread(path, f"{path} is of practice: a scenario, or things that were given.")
        run, result = playback.game.run, Result(playback.game.run.seed, "unfinished")
        floor, notes = playback.game.floor.id if run.single_floor else None, Notes(playback.game, result)
        for command in playback.commands:
            notes.take(command, playback.step())
            if playback.first_difference:
                return Unread(path, f"{path} no longer plays as it did. {playback.difference()}")
    except StorageError as error:
        return Unread(path, str(error), is_damaged=True)
    except Exception as error:
        return Unread(path, f"{path} ends in a crash: {error!r}")
    notes.close()
    return Reading(path, result, run.campaign, floor)


class Readings:
    """A damaged file is an error if it was named, and is passed over if it only lay in a folder."""

    def __init__(self, named: list[Path]) -> None:
        self.named, self.read, self.skipped = named, list[Reading](), list[str]()

    def add(self, reading: Reading | Unread) -> None:
        if isinstance(reading, Reading):
            self.read.append(reading)
        elif reading.is_damaged and reading.path in self.named:
            raise StorageError(reading.problem)
        else:
            self.skipped.append(reading.problem)

    def of_one_game(self, *wanted: str | None) -> list[Reading]:
        """Those of the campaign, the floor and the hero that are wanted, or else of the most played."""

        def fits(reading: Reading) -> bool:
            own = (reading.campaign, reading.floor or "", reading.result.hero)
            return all(x in (None, each, bare_id(each)) for x, each in zip(wanted, own, strict=True))

        games = Counter((each.campaign, each.floor) for each in self.read if fits(each))
        game = max(games, key=games.__getitem__, default=None)
        chosen = [each for each in self.read if fits(each) and (each.campaign, each.floor) == game]
        paths = {each.path for each in chosen}
        others = Counter(
            short_id(each.floor or each.campaign) for each in self.read if each.path not in paths
        )
        self.skipped += [
            f"{count} of {name}. `--campaign` and `--floor` choose." for name, count in others.items()
        ]
        if not chosen:
            raise StorageError("\n".join(["There is no run to report on.", *self.skipped[:10]]))
        return chosen
