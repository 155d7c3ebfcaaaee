"""Playing on a Dask cluster, and saying plainly why it cannot."""

from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack
from importlib.util import find_spec
from typing import Any

from engine.model.lookup import UsageError

CONNECT_SECONDS = 3
WORKER_SECONDS = 15
INSTALL = "Install the same release of Hollowdeep on the scheduler and on every worker."


class Cluster:
    def __init__(self, address: str, cleanup: ExitStack) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise UsageError(
                '--scheduler needs Dask: pip install ".[cluster]" in the project\'s folder.'
            ) from None
        try:
            client: Any = Client(address, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise UsageError(f"No Dask scheduler answers at `{address}`: {error}") from None
        self.address, self._client = address, cleanup.enter_context(client)
        self._check()
        self.threads: int = sum(client.nthreads().values())
        self.executor: Executor = client.get_executor(pure=False)

    def _check(self) -> None:
        # Nested, so that it is sent whole, and not by a name that needs the package.
        def has_the_package() -> bool:
            return bool(find_spec("engine") and find_spec("engine.balance"))

        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
            found = {
                self.address: self._client.run_on_scheduler(has_the_package),
                **self._client.run(has_the_package),
            }
        except TimeoutError:
            raise UsageError(
                f"The scheduler at `{self.address}` has no workers. Start `dask worker {self.address}`."
            ) from None
        except OSError as error:
            raise UsageError(f"The cluster at `{self.address}` stopped answering: {error}") from None
        if lacking := [address for address, has in found.items() if not has]:
            raise UsageError(f"Dask at `{lacking[0]}` cannot import `engine`. {INSTALL}")

    def wait_for(self, future: "Future[Any]") -> None:
        """Workers may all die, or be joined by one that cannot play, while a batch waits."""
        while not wait([future], timeout=WORKER_SECONDS).done:
            self._check()
        if isinstance(future.exception(), ImportError):
            raise UsageError(f"A worker cannot play: {future.exception()}. {INSTALL}")
