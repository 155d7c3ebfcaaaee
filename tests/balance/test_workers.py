import signal
import subprocess
import sys
import time

import psutil
import pytest

from engine.balance.playing.workers import Workers
from tests.support import TINY


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_parent(how):
    command = [sys.executable, "-m", "engine", "sim", "--mod", TINY, "--runs", "100000", "--jobs", "2"]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as parent:
        # Two workers, and the tracker of their resources.
        while len(children := parent.children()) < 3:
            assert parent.poll() is None
            time.sleep(0.05)
        parent.send_signal(how)
    for _ in range(600):
        if not (children := [each for each in children if is_alive(each)]):
            break
        time.sleep(0.1)
    assert children == []


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_windows_is_given_no_more_jobs_than_it_allows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert Workers(128).count == 61
