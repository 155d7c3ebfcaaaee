"""Doing many tasks: here, on every core, or on a Dask cluster. Results always come in the tasks' order."""

import gc
import json
import os
import signal
import sys
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from functools import lru_cache
from itertools import chain, islice
from multiprocessing import get_context, parent_process
from threading import Thread, current_thread, main_thread
from types import TracebackType
from typing import Any, TypeVar

from engine.balance.playing import shelf
from engine.balance.playing.cluster import Cluster
from engine.balance.playing.moves import Job
from engine.balance.playing.notes import Result
from engine.balance.playing.runs import play_run
from engine.balance.progress import Progress, silent
from engine.model.content import Content, per_content
from engine.model.lookup import UsageError
from engine.model.randomness import nth_seed
from engine.packs.building import content_as_data, content_from_data
from engine.rules.state import RULES_VERSION

BATCH = 4
BATCHES_AHEAD = 6
"""For each worker. No more are handed out, so that memory stays flat."""
MOST_ON_WINDOWS = 61
"""It cannot wait on more processes."""
MOST_CONTENTS = 12
"""That a worker keeps built, as a sweep comes back to each of its values."""
_T = TypeVar("_T")


class OutOfBudget(Exception):
    """The CPU time that was allowed is spent."""


@per_content
def _pack(content: Content) -> bytes:
    return zlib.compress(json.dumps(content_as_data(content)).encode())


@lru_cache(maxsize=MOST_CONTENTS)
def _unpack(packed: bytes) -> Content:
    return content_from_data(json.loads(zlib.decompress(packed)))


def do_batch(
    packed: bytes, rules: int, work: Callable[..., _T], tasks: list[tuple[Any, ...]]
) -> tuple[float, list[_T]]:
    """The results, and the CPU time that they took."""
    if rules != RULES_VERSION:
        raise UsageError(f"A worker has rules {RULES_VERSION}, not {rules}. Install the same release on all.")
    began = time.thread_time()
    results = [work(_unpack(packed), *task) for task in tasks]
    return time.thread_time() - began, results


def _serve_the_parent() -> None:
    """A worker leaves interrupts to its parent, and ends with it, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=end_with_it, daemon=True).start()


class Workers:
    """A context manager. Inside it, being terminated is the same as Ctrl-C."""

    def __init__(
        self, jobs: int | None = None, scheduler: str | None = None, budget: float | None = None
    ) -> None:
        self.budget, self._began, self._spent_elsewhere = budget, time.process_time(), 0.0
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.count, self.scheduler = jobs or cores or 1, scheduler
        if sys.platform == "win32":
            self.count = min(self.count, MOST_ON_WINDOWS)
        self.show: Progress = silent
        self._executor: Executor | None = None
        self._cluster: Cluster | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> "Workers":
        with ExitStack() as cleanup:
            if current_thread() is main_thread():
                before = signal.signal(signal.SIGTERM, signal.default_int_handler)
                cleanup.callback(signal.signal, signal.SIGTERM, before)
            if self.scheduler:
                self._cluster = Cluster(self.scheduler, cleanup)
                self.count, self._executor = self._cluster.threads, self._cluster.executor
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self._cleanup.close()
        shelf.tidy()

    def _start_processes(self) -> None:
        pool = ProcessPoolExecutor(self.count, get_context("spawn"), _serve_the_parent)
        self._cleanup.callback(pool.shutdown, cancel_futures=True)
        self._executor = pool

    @property
    def cpu_seconds(self) -> float:
        return time.process_time() - self._began + self._spent_elsewhere

    def _check_budget(self) -> None:
        if self.budget is not None and self.cpu_seconds >= self.budget:
            raise OutOfBudget

    def _results(self, future: "Future[tuple[float, list[_T]]]") -> Iterator[_T]:
        if self._cluster:
            self._cluster.wait_for(future)
        seconds, results = future.result()
        self._spent_elsewhere += seconds
        yield from results

    def map(
        self,
        work: Callable[..., _T],
        content: Content,
        tasks: Iterable[tuple[Any, ...]],
        batch: int = 1,
        may_stop: bool = False,
    ) -> Iterator[_T]:
        """`work(content, *task)` for each task, in order."""
        tasks = iter(tasks)
        first = list(islice(tasks, batch + 1))
        if self._executor is None and self.count > 1 and len(first) > batch:
            self._start_processes()
        tasks = chain(first, tasks)
        if self._executor is None:
            for task in tasks:
                self._check_budget()
                yield work(content, *task)
            return
        waiting: deque[Future[tuple[float, list[_T]]]] = deque()
        # What is handed out and then not wanted is paid for all the same.
        ahead = self.count * (2 if may_stop or self.budget is not None else BATCHES_AHEAD)
        try:
            while some := list(islice(tasks, batch)):
                self._check_budget()
                waiting.append(self._executor.submit(do_batch, _pack(content), RULES_VERSION, work, some))
                if len(waiting) >= ahead:
                    yield from self._results(waiting.popleft())
            while waiting:
                yield from self._results(waiting.popleft())
        except (BrokenExecutor, CancelledError):
            raise UsageError("The workers stopped before the runs were played.") from None
        finally:
            for future in waiting:
                future.cancel()

    def do(
        self, label: str, work: Callable[..., _T], content: Content, tasks: list[tuple[Any, ...]]
    ) -> Iterator[_T]:
        """The same, with its progress shown."""
        return self.show(self.map(work, content, tasks), len(tasks), label)

    def play(self, content: Content, job: Job, first_seed: str, runs: int) -> Iterator[Result]:
        tasks = ((job, nth_seed(first_seed, index)) for index in range(runs))
        return self.map(play_run, content, tasks, 1 if job.bot == "planner" or self.budget else BATCH)
