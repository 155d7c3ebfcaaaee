"""A run that someone is playing: it is saved and recorded as it goes, and added to the profile."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime
from pathlib import Path

import msgspec

from engine.checks.tracing.trace import Trace
from engine.model.content import Content
from engine.packs.locations import user_home
from engine.rules import events
from engine.rules.commands import Command
from engine.rules.run.game import Game
from engine.rules.state import Run
from engine.rules.stepping import step
from engine.storage.files import StorageError, write_output
from engine.storage.journal import Journal
from engine.storage.locks import Lock
from engine.storage.profile import Profile, learned_in
from engine.storage.recordings import CRASH_NAME, Recorder
from engine.storage.saves import Save, new_save_path, resume, write_save
from engine.text.names import floor_name

_SAVE_POINTS = (events.RoomEntered, events.RoomCleared, events.FloorEntered, events.DeedDone)


class Session:
    """With no `save` nothing is kept, as for a scenario or a bot. With one, no other window can open it."""

    def __init__(
        self,
        game: Game,
        save: Save | None = None,
        path: Path | None = None,
        record: Path | None = None,
        lock: Lock | None = None,
    ) -> None:
        self._lock = lock or (save and Lock(save.id))
        self.game, self.save, self.path = game, save, path or new_save_path()
        self.counters_at_start = save.counters_at_start if save else dict(game.run.legacy.counters)
        self.record_to, self.recorder = record, Recorder(game) if record else None
        self._journal = save and Journal(game, self.path)
        self.problems: list[str] = []
        """What could not be written, for the player to be told."""
        self.is_practice = save is None or save.practice
        self.trace: Trace | None = None
        self._learned = 0
        self._checkpoint = msgspec.json.encode(game.run)
        self._since_checkpoint: list[Command] = []

    def send(self, command: Command) -> list[events.Event]:
        self._since_checkpoint.append(command)
        with self.trace.step(self.game, str(command)) if self.trace else nullcontext():
            happened = self.recorder.step(command) if self.recorder else step(self.game, command)
        if self._journal:
            self._journal.note(command)
        if any(isinstance(event, events.RunEnded) for event in happened):
            self.finish()
        elif any(isinstance(event, _SAVE_POINTS) for event in happened):
            self.autosave()
        return happened

    @contextmanager
    def _telling(self) -> Iterator[None]:
        try:
            yield
        except (StorageError, OSError) as error:
            self.problems.append(str(error))

    def autosave(self) -> None:
        game, run = self.game, self.game.run
        self._checkpoint, self._since_checkpoint = msgspec.json.encode(run), []
        if self.save is None or run.ending:
            return
        self.save.run, self.save.title = run, f"{game.campaign.name}: {floor_name(game)}"
        with self._telling():
            if self._journal:
                self._journal.write()
            write_save(self.path, self.save)
        learned = len(learned_in(run))
        if not self.save.practice and learned != self._learned:
            with self._telling():
                Profile().remember(game, self.save)
                self._learned = learned

    def finish(self) -> None:
        """The save goes only once the profile has the run, so that a failure loses neither."""
        self.write_recording()
        if self.save is not None:
            save, self.save = self.save, None
            with self._telling():
                if not save.practice:
                    Profile().remember(self.game, save, finished=True)
                self.path.unlink(missing_ok=True)
                if self._journal:
                    self._journal.finish()
            if self._lock:
                self._lock.discard()

    def write_recording(self) -> None:
        if self.recorder and self.record_to:
            with self._telling():
                write_output(self.record_to, self.recorder.encoded())

    def close(self) -> None:
        self.autosave()
        self.write_recording()
        if self._lock:
            self._lock.release()

    def reload(self, content: Content) -> None:
        """Goes on under edited content. Each creature keeps its share of health."""
        old = self.game
        shares = {actor.id: actor.hp / old.sheet(actor).max_hp for actor in (old.hero, *old.stage.enemies)}
        game = self.game = resume(content, old.run)
        for actor in (game.hero, *game.stage.enemies):
            step_size = game.campaign.health_step
            scaled = round(shares.get(actor.id, 1) * game.sheet(actor).max_hp / step_size) * step_size
            actor.hp = min(game.sheet(actor).max_hp, max(step_size, scaled)) if actor.hp else 0
        # A recording holds one content, so it starts again from here.
        self.recorder = self.recorder and Recorder(game)
        self._journal = self._journal and Journal(game, self.path)
        self.autosave()
        # The edit may have removed the last enemy of the last room.
        if game.run.ending and not old.run.ending:
            self.finish()

    def write_crash(self) -> Path:
        """A recording from the last save point to the command that failed."""
        recorder = Recorder(Game(self.game.content, msgspec.json.decode(self._checkpoint, type=Run)))
        with suppress(Exception):
            for command in self._since_checkpoint:
                recorder.step(command)
        path = user_home() / "crashes" / datetime.now().strftime(CRASH_NAME)
        write_output(path, recorder.encoded())
        return path
