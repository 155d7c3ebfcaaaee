"""Live reload: packs are linted again on each save, and a broken edit is shown over the game."""

from collections.abc import Sequence
from queue import SimpleQueue
from threading import Event, Thread

from engine.checks.watching import relint
from engine.packs.loader import Loaded
from engine.window.canvas import SMALL, Canvas, Rect
from engine.window.palette import BAD, DIM, GOOD, TEXT
from engine.window.rows import Row, draw_lines, wrap_rows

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

    def draw(self, canvas: Canvas, now: float) -> None:
        if self.errors:
            rows = [
                Row("This edit was not loaded. The game goes on with the last good content.", BAD, bold=True)
            ]
            lines = wrap_rows(canvas, rows + self.errors, canvas.bounds.width - 60, SMALL)[:20]
            box = Rect(20, 16, canvas.bounds.width - 40, len(lines) * canvas.line_height(SMALL) + 20)
            canvas.box(box, 0.96)
            canvas.outline(box, BAD, 2)
            draw_lines(canvas, lines, box.inset(10), SMALL)
        elif now < self._noted_until:
            canvas.text("Reloaded", canvas.bounds.middle[0], 6, GOOD, bold=True, backed=True)
