"""The recording that is kept of each run that a player finishes. Until then it grows as a journal."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine.model.values import bare_id
from engine.packs.locations import user_home
from engine.rules.commands import Command
from engine.rules.run.game import Game
from engine.storage.files import keep_newest, write_whole
from engine.storage.recordings import Recorder, Recording, hash_of

MOST_BYTES = 50_000_000
_Steps = tuple[list[str], list[str]]


def kept_folder() -> Path:
    return user_home() / "recordings"


def kept_recordings() -> list[Path]:
    """The oldest first."""
    return sorted(kept_folder().glob("*.json"), key=lambda path: (path.stat().st_mtime_ns, path))


class Journal:
    """Its first line is a recording with no steps. Each save adds a line of them."""

    def __init__(self, game: Game, save_path: Path) -> None:
        self.game, self._saves = game, save_path.parent
        self.path = user_home() / "journals" / f"{save_path.stem}.jsonl"
        self.recording = Recorder(game).recording
        self._written: int | None = None
        # Without it, the recording starts from here.
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            self._take_up()

    def _take_up(self) -> None:
        first, *lines = self.path.read_bytes().splitlines()
        earlier, now = msgspec.json.decode(first, type=Recording), self.recording
        # A kill may have cut the last line short.
        with suppress(msgspec.MsgspecError):
            for commands, hashes in (msgspec.json.decode(line, type=_Steps) for line in lines):
                earlier.commands += commands
                earlier.hashes += hashes
        content = msgspec.json.decode(msgspec.json.encode(now.content))
        if (earlier.version, earlier.rules, earlier.content) == (now.version, now.rules, content):
            steps = len(earlier.hashes) - earlier.hashes[::-1].index(hash_of(self.game.run))
            self.recording = replace(
                earlier, commands=earlier.commands[:steps], hashes=earlier.hashes[:steps]
            )

    def note(self, command: Command) -> None:
        self.recording.commands.append(str(command))
        self.recording.hashes.append(hash_of(self.game.run))

    def write(self) -> None:
        """A failure costs only the recording's beginning, and the save's own is the one to tell of."""
        recording, written, self._written = self.recording, self._written, None
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("wb" if written is None else "ab") as file:
                if written is None:
                    file.write(msgspec.json.encode(replace(recording, commands=[], hashes=[])) + b"\n")
                steps = recording.commands[written:], recording.hashes[written:]
                file.write(msgspec.json.encode(steps) + b"\n")
            self._written = len(recording.commands)

    def finish(self) -> None:
        run = self.game.run
        ending = "won" if run.ending and run.ending.won else "lost"
        when, campaign = f"{datetime.now():%Y-%m-%d-%H%M%S}", bare_id(run.campaign)[:60]
        name = f"{when}-{campaign}-{ending}-{self.path.stem[:4]}.json"
        write_whole(kept_folder() / name, msgspec.json.encode(self.recording))
        keep_newest(kept_folder().glob("*.json"), MOST_BYTES)
        for journal in self.path.parent.glob("*.jsonl"):
            if not (self._saves / f"{journal.stem}.json").exists():
                journal.unlink(missing_ok=True)
