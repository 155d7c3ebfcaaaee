"""Telling how far the work has come, and how long the rest will take."""

import sys
from collections.abc import Iterable, Iterator
from threading import Timer
from time import monotonic
from typing import Protocol, TypeVar

from engine.packs.terminal import for_terminal

LOG_SECONDS = 10
SLOW_START_SECONDS = 4
_T = TypeVar("_T")


class Progress(Protocol):
    def __call__(self, items: Iterable[_T], total: int, label: str, is_steady: bool = True) -> Iterator[_T]:
        """If `is_steady`, the items take about as long as one another, so the time left can be told."""


def silent(items: Iterable[_T], total: int, label: str, is_steady: bool = True) -> Iterator[_T]:
    return iter(items)


def bar(items: Iterable[_T], total: int, label: str, is_steady: bool = True) -> Iterator[_T]:
    from rich import progress
    from rich.console import Console
    from rich.markup import escape

    *columns, time_left = progress.Progress.get_default_columns()
    columns += [time_left, progress.TextColumn("left")] if is_steady else []
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as shown:
        yield from shown.track(items, total, description=escape(label))


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(5, 5 * round(seconds / 5))} seconds"
    return f"{seconds / 60:.0f} minutes" if seconds < 90 * 60 else f"{seconds / 3600:.1f} hours"


def _tell(text: str) -> None:
    print(for_terminal(text), file=sys.stderr, flush=True)


class Log:
    """Progress where there is no terminal: a line now and then."""

    def __init__(self) -> None:
        self._told, self._has_begun = monotonic(), False

    def __call__(self, items: Iterable[_T], total: int, label: str, is_steady: bool = True) -> Iterator[_T]:
        first_at = 0.0
        for number, item in enumerate(self._excusing_a_slow_start(items, label), 1):
            yield item
            now = monotonic()
            # The first is left out of the pace, as it waits for the workers and the trial fights.
            first_at = now if number == 1 else first_at
            if now > self._told + LOG_SECONDS:
                self._told, text = now, f"{label}: {number / total:.0%}"
                if is_steady and 1 < number < total:
                    text += f", about {_duration((now - first_at) / (number - 1) * (total - number))} left"
                _tell(text)

    def _excusing_a_slow_start(self, items: Iterable[_T], label: str) -> Iterator[_T]:
        why = f"{label}: starting. With new content, bots first try out its gear, which may take a minute."
        timer = Timer(SLOW_START_SECONDS, _tell, [why])
        if not self._has_begun:
            timer.daemon = self._has_begun = True
            timer.start()
        try:
            for item in items:
                timer.cancel()
                yield item
        finally:
            timer.cancel()
