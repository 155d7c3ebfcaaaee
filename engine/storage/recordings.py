"""Recordings: a run's first state, its content, its commands, and a hash of the state after each."""

from pathlib import Path
from typing import Any

import msgspec

from engine.model.content import Content
from engine.packs.validation import is_valid_content
from engine.rules.commands import Command, parse_command
from engine.rules.events import Event
from engine.rules.game import Game
from engine.rules.state import RULES_VERSION, Run, digest
from engine.rules.stepping import step
from engine.storage.files import DamagedError, StorageError, read_versioned
from engine.storage.saves import is_sound, resume

FORMAT, VERSION = "hollowdeep-recording", 1
HASH_LENGTH = 8


class Recording(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    rules: int = RULES_VERSION
    start: Run
    """It holds the seed, and what the run took from the profile."""
    commands: list[str] = []
    hashes: list[str] = []
    """One for each command, but for a last one that crashed."""
    content: dict[str, Any]


class Recorder:
    def __init__(self, game: Game) -> None:
        self.game = game
        start = msgspec.json.decode(msgspec.json.encode(game.run), type=Run)
        self.recording = Recording(start=start, content=game.content.to_data())

    def step(self, command: Command) -> list[Event]:
        self.recording.commands.append(str(command))
        events = step(self.game, command)
        self.recording.hashes.append(digest(self.game.run)[:HASH_LENGTH])
        return events

    def encoded(self) -> bytes:
        return msgspec.json.encode(self.recording)


class Playback:
    def __init__(self, path: Path) -> None:
        self.recording = recording = read_versioned(path, FORMAT, VERSION, Recording)
        try:
            if not (is_sound(recording.start) and is_valid_content(recording.content)):
                raise ValueError("its content or its first state is not valid")
            self.commands = [parse_command(command) for command in recording.commands]
            self.game = resume(Content.from_data(recording.content), recording.start)
        except (ValueError, KeyError, StorageError) as error:
            raise DamagedError(f"{path} is damaged: {error}") from None
        self.played = 0
        self.first_difference: int | None = None
        """Counted from 1."""

    @property
    def finished(self) -> bool:
        return self.played >= len(self.commands)

    def step(self) -> list[Event]:
        events = step(self.game, self.commands[self.played])
        expected = self.recording.hashes[self.played : self.played + 1]
        self.played += 1
        if self.first_difference is None and expected and expected != [digest(self.game.run)[:HASH_LENGTH]]:
            self.first_difference = self.played
        return events

    def difference(self) -> str:
        if self.first_difference is None:
            return ""
        command = self.commands[self.first_difference - 1]
        text = f"Step {self.first_difference} (`{command}`) is the first that differs."
        if self.recording.rules != RULES_VERSION:
            text += (
                f" It was recorded under rules {self.recording.rules}, and these are rules {RULES_VERSION}."
            )
        return text
