"""Playing many seeds: here, on every core, or on a Dask cluster. Results always come in seed order."""

import json
import os
import signal
import zlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from functools import lru_cache
from multiprocessing import get_context
from types import TracebackType

from engine.balance.runs import Job, Result, play_run
from engine.logic.randomness import nth_seed
from engine.model.content import Content, UsageError
from engine.rules.state import RULES_VERSION

BATCH = 4
BATCHES_AHEAD = 6
"""For each worker. No more are handed out, so that memory stays flat."""
CONNECT_SECONDS = 3
WORKER_SECONDS = 15


@lru_cache(maxsize=2)
def _unpack(packed: bytes) -> Content:
    return Content.from_data(json.loads(zlib.decompress(packed)))


def play_batch(packed: bytes, rules: int, job: Job, seeds: list[str]) -> list[Result]:
    if rules != RULES_VERSION:
        raise UsageError(f"A worker has rules {RULES_VERSION}, not {rules}. Install the same release on all.")
    return [play_run(_unpack(packed), job, seed) for seed in seeds]


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class Workers:
    """A context manager."""

    def __init__(self, jobs: int | None = None, scheduler: str | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.count, self.scheduler = jobs or cores or 1, scheduler
        self._executor: Executor | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> "Workers":
        if self.scheduler:
            self._connect(self.scheduler)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self._cleanup.close()

    def _connect(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise UsageError(
                '--scheduler needs Dask: pip install ".[cluster]" in the project\'s folder.'
            ) from None
        try:
            client = Client(address, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise UsageError(f"No Dask scheduler answers at `{address}`: {error}") from None
        self._cleanup.enter_context(client)
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise UsageError(
                f"The scheduler at `{address}` has no workers. Start `dask worker {address}`."
            ) from None
        self.count = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        self._executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]

    def _start_processes(self) -> None:
        pool = ProcessPoolExecutor(self.count, get_context("spawn"), _leave_interrupts_to_the_parent)
        self._cleanup.callback(pool.shutdown, cancel_futures=True)
        self._executor = pool

    def play(self, content: Content, job: Job, first_seed: str, runs: int) -> Iterator[Result]:
        if self._executor is None and self.count > 1 and runs > BATCH:
            self._start_processes()
        if self._executor is None:
            yield from (play_run(content, job, nth_seed(first_seed, index)) for index in range(runs))
            return
        packed = zlib.compress(json.dumps(content.to_data()).encode())
        waiting: deque[Future[list[Result]]] = deque()
        try:
            for start in range(0, runs, BATCH):
                seeds = [nth_seed(first_seed, index) for index in range(start, min(runs, start + BATCH))]
                waiting.append(self._executor.submit(play_batch, packed, RULES_VERSION, job, seeds))
                if len(waiting) >= self.count * BATCHES_AHEAD:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        except (BrokenExecutor, CancelledError):
            raise UsageError("The workers stopped before the runs were played.") from None
        finally:
            for future in waiting:
                future.cancel()
