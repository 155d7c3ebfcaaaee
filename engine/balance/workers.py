"""Playing many seeds: here, on every core, or on a Dask cluster. Results always come in seed order."""

import json
import os
import signal
import sys
import zlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from functools import lru_cache
from multiprocessing import get_context, parent_process
from threading import Thread, current_thread, main_thread
from types import TracebackType

from engine.balance.cluster import Cluster
from engine.balance.runs import Job, Result, play_run
from engine.model.content import Content
from engine.model.lookup import UsageError
from engine.model.randomness import nth_seed
from engine.packs.building import content_as_data, content_from_data
from engine.rules.state import RULES_VERSION

BATCH = 4
BATCHES_AHEAD = 6
"""For each worker. No more are handed out, so that memory stays flat."""
MOST_ON_WINDOWS = 61
"""It cannot wait on more processes."""


@lru_cache(maxsize=2)
def _unpack(packed: bytes) -> Content:
    return content_from_data(json.loads(zlib.decompress(packed)))


def play_batch(packed: bytes, rules: int, job: Job, seeds: list[str]) -> list[Result]:
    if rules != RULES_VERSION:
        raise UsageError(f"A worker has rules {RULES_VERSION}, not {rules}. Install the same release on all.")
    return [play_run(_unpack(packed), job, seed) for seed in seeds]


def _serve_the_parent() -> None:
    """A worker leaves interrupts to its parent, and ends with it, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=end_with_it, daemon=True).start()


class Workers:
    """A context manager. Inside it, being terminated is the same as Ctrl-C."""

    def __init__(self, jobs: int | None = None, scheduler: str | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.count, self.scheduler = jobs or cores or 1, scheduler
        if sys.platform == "win32":
            self.count = min(self.count, MOST_ON_WINDOWS)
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

    def _start_processes(self) -> None:
        pool = ProcessPoolExecutor(self.count, get_context("spawn"), _serve_the_parent)
        self._cleanup.callback(pool.shutdown, cancel_futures=True)
        self._executor = pool

    def _results(self, future: Future[list[Result]]) -> list[Result]:
        if self._cluster:
            self._cluster.wait_for(future)
        return future.result()

    def play(self, content: Content, job: Job, first_seed: str, runs: int) -> Iterator[Result]:
        if self._executor is None and self.count > 1 and runs > BATCH:
            self._start_processes()
        if self._executor is None:
            yield from (play_run(content, job, nth_seed(first_seed, index)) for index in range(runs))
            return
        packed = zlib.compress(json.dumps(content_as_data(content)).encode())
        waiting: deque[Future[list[Result]]] = deque()
        try:
            for start in range(0, runs, BATCH):
                seeds = [nth_seed(first_seed, index) for index in range(start, min(runs, start + BATCH))]
                waiting.append(self._executor.submit(play_batch, packed, RULES_VERSION, job, seeds))
                if len(waiting) >= self.count * BATCHES_AHEAD:
                    yield from self._results(waiting.popleft())
            while waiting:
                yield from self._results(waiting.popleft())
        except (BrokenExecutor, CancelledError):
            raise UsageError("The workers stopped before the runs were played.") from None
        finally:
            for future in waiting:
                future.cancel()
