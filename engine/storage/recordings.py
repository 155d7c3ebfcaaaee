"""Recordings: a run's first state, its content, its commands, and a hash of the state after each."""

import re
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from engine.checks.analysis.survey import parts_of
from engine.checks.errors.circles import flaw_in_circles
from engine.checks.errors.pictures import flaw_in_pictures
from engine.model.content import Content
from engine.model.families.fact import facts_in
from engine.model.formulas import FormulaError, parse
from engine.model.values import RANGE
from engine.packs.building import content_as_data, content_from_data
from engine.packs.validating.validation import is_valid_content
from engine.rules.commands import Command, parse_command
from engine.rules.digest import digest
from engine.rules.events import Event
from engine.rules.run.game import Game
from engine.rules.state import RULES_VERSION, Run
from engine.rules.stepping import step
from engine.storage.files import DamagedError, StorageError, read_versioned
from engine.storage.reopening.migrations import upgrade_run
from engine.storage.reopening.soundness import flaw_in
from engine.storage.saves import resume

FORMAT, VERSION = "hollowdeep-recording", 3
HASH_LENGTH = 8
CRASH_NAME = "%Y-%m-%d-%H%M%S.json"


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


def hash_of(run: Run) -> str:
    return digest(run)[:HASH_LENGTH]


class Recorder:
    def __init__(self, game: Game) -> None:
        self.game = game
        start = msgspec.json.decode(msgspec.json.encode(game.run), type=Run)
        self.recording = Recording(start=start, content=content_as_data(game.content))

    def step(self, command: Command) -> list[Event]:
        self.recording.commands.append(str(command))
        events = step(self.game, command)
        self.recording.hashes.append(hash_of(self.game.run))
        return events

    def encoded(self) -> bytes:
        return msgspec.json.encode(self.recording)


def _flaw_in_hashes(recording: Recording) -> str:
    hashes, commands = recording.hashes, recording.commands
    enough = len(commands) - len(hashes) in (0, 1) or (recording.rules == 1 and not hashes)
    return (
        ""
        if enough and all(re.fullmatch(f"[0-9a-f]{{{HASH_LENGTH}}}", each) for each in hashes)
        else "its hashes"
    )


def _content_of(recording: Recording) -> Content:
    if not is_valid_content(recording.content):
        raise ValueError("its content is not valid")
    content = content_from_data(recording.content)
    parts = parts_of(content)
    dangling = list(parts.dangling)
    for formula in (each for each in {text for _, text in parts.formulas} if not RANGE.fullmatch(each)):
        parse(formula)
        dangling += [fact.id for fact in facts_in(formula) if not fact.is_in(content)]
    if dangling:
        raise ValueError(f"its content names `{dangling[0][:60]}`, and does not have it")
    if flaw := flaw_in_pictures(parts) or flaw_in_circles(parts):
        raise ValueError(flaw)
    return content


class Playback:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """With its `data`, the file need not be on this machine."""
        self.path = path
        self.recording = recording = read_versioned(
            path, FORMAT, VERSION, Recording, lambda old: upgrade_run(old, "start"), data
        )
        try:
            if flaw := flaw_in(recording.start) or _flaw_in_hashes(recording):
                raise ValueError(f"something is wrong with {flaw}")
            recording.start.timers_stick = recording.rules == 1
            self.commands = [parse_command(command) for command in recording.commands]
            self.game = resume(_content_of(recording), recording.start)
        except (ValueError, KeyError, StorageError, FormulaError) as error:
            raise DamagedError(f"{path} is damaged: {error}") from None
        self.played = 0
        self.first_difference: int | None = None
        """Counted from 1."""

    @property
    def finished(self) -> bool:
        return self.played >= len(self.commands)

    @property
    def compares_hashes(self) -> bool:
        """Those of version 1 are of the state's bytes as they were then laid out."""
        return self.recording.version > 1

    def why_not_compared(self) -> str:
        text = "This recording is of format 1, whose hashes depend on how state was then stored."
        if self.recording.rules != RULES_VERSION:
            text += f" It was made under rules {self.recording.rules}, "
            text += "so a fault that was corrected since may change its course."
        return text

    def check_has_hashes(self) -> None:
        """Version 1 wrote its crash reports with none, and only their names tell them from damage."""
        if self.commands[1:] and not self.recording.hashes:
            try:
                datetime.strptime(self.path.name, CRASH_NAME)
            except ValueError:
                message = "is damaged, or is a crash report that was renamed: it has no hashes to verify"
                raise DamagedError(f"{self.path} {message}.") from None

    def step(self) -> list[Event]:
        expected = self.recording.hashes[self.played : self.played + 1]
        try:
            events = step(self.game, self.commands[self.played])
        except Exception as error:
            if not expected:
                # This is the crash that it was written to show.
                raise
            message = f"step {self.played + 1} was played once, and now cannot be ({error!r})"
            raise DamagedError(f"{self.path} is damaged: {message}.") from error
        self.played += 1
        if self.compares_hashes and self.first_difference is None and expected:
            if expected != [hash_of(self.game.run)]:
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
