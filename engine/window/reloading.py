"""Live reload: packs are linted again on each save, and a broken edit is shown over the game."""

from collections.abc import Sequence
from queue import SimpleQueue
from threading import Event, Thread

from engine.checks.watching import relint
from engine.packs.loader import Loaded
from engine.window.input.polling import end_the_wait
from engine.window.views.display import ReloadView
from engine.window.views.palette import BAD, DIM, TEXT
from engine.window.views.rows import Row

MOST_ERRORS = 3
NOTE_SECONDS = 1.5


class Reloader:
    def __init__(self, loaded: Loaded, mods: Sequence[str]) -> None:
        self.errors: list[Row] = []
        self._noted_until = 0.0
        self._results: SimpleQueue[Loaded] = SimpleQueue()
        self._stop = Event()

        changes = relint(loaded, mods, loaded.settings, self._stop)

        def watch() -> None:
            for result in changes:
                self._results.put(result)
                end_the_wait()

        self._thread = Thread(target=watch, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._thread.join()

    @property
    def has_news(self) -> bool:
        return not self._results.empty()

    def poll(self, now: float) -> Loaded | None:
        """Packs that were saved and have no errors."""
        latest = None
        while self.has_news:
            latest = self._results.get()
        if latest is None:
            return None
        errors = [each for each in latest.report.diagnostics if each.severity == "error"]
        self.errors = []
        for each in errors[:MOST_ERRORS]:
            first, *rest = latest.report.render(each).splitlines()
            self.errors += [Row(first, BAD), *(Row(line, TEXT) for line in rest)]
        if len(errors) > MOST_ERRORS:
            self.errors.append(Row(f"And {len(errors) - MOST_ERRORS} more: `engine lint` lists them.", DIM))
        self._noted_until = now + NOTE_SECONDS
        return None if errors else latest

    def view(self, now: float) -> ReloadView | None:
        if self.errors:
            heading = Row(
                "This edit was not loaded. The game goes on with the last good content.", BAD, bold=True
            )
            return ReloadView([heading, *self.errors])
        return ReloadView([]) if now < self._noted_until else None
