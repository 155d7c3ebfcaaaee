import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from distributed import Client, LocalCluster

from tests.support import PLANTED, ROOT, TINY, engine

SIM = ("sim", "--mod", TINY, "--runs", 300, "--format", "json")
OTHERS = (
    ["fights"],
    ["rank", "boons", "--only", "strong"],
    ["hunt", "--no-builds"],
    ["sweep", "--vary", "heroes.cat.hp=9..10"],
)


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return f"tcp://127.0.0.1:{server.getsockname()[1]}"


def test_a_cluster_gives_the_same_answers_though_a_worker_is_killed(tmp_path):
    address = free_address()
    with ExitStack() as stack:

        def dask(*words):
            command = [
                sys.executable,
                "-m",
                "dask",
                *words,
                "--no-dashboard",
                "--dashboard-address",
                "127.0.0.1:0",
            ]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        dask("scheduler", "--host", address)
        workers = [
            dask("worker", address, "--host", "127.0.0.1", "--nthreads", "1", "--no-nanny") for _ in "ab"
        ]
        client = stack.enter_context(Client(address, timeout=60))
        client.wait_for_workers(2, timeout=60)
        command = [sys.executable, "-m", "engine", *map(str, SIM), "--scheduler", address]
        with ThreadPoolExecutor() as pool:
            job = pool.submit(subprocess.run, command, cwd=ROOT, capture_output=True, text=True, timeout=200)
            while not all(client.processing().values()) and not job.done():
                time.sleep(0.02)
            assert not job.done(), job.result().stderr
            workers[0].kill()
            assert f'"digest": "{engine(*SIM, "--jobs", 1).json["digest"]}"' in job.result().stdout
        engine("sim", "--mod", TINY, "--runs", 2, "--record", tmp_path / "runs")
        for words in OTHERS:
            words = (*words, *PLANTED, "--floor", "top", "--runs", 3, "--format", "json")
            assert engine(*words, "--scheduler", address).json == engine(*words, "--jobs", 1).json
        found = engine(
            "analyze", tmp_path / "runs", "--runs", 2, "--scheduler", address, "--format", "json"
        ).json
        assert found["digest"] == found["bot"]["digest"]


def test_an_unreachable_scheduler_gets_one_message():
    done = engine(*SIM, "--scheduler", free_address())
    assert done.status == 2 and "No Dask scheduler answers" in done.err and not done.out


@pytest.mark.parametrize(("workers", "message"), [(0, "has no workers"), (1, "cannot import `engine`")])
def test_a_cluster_that_cannot_play_gets_one_message(monkeypatch, workers, message):
    monkeypatch.setattr("engine.balance.playing.cluster.WORKER_SECONDS", 0.1)
    # It is sent to the cluster with the function that calls it.
    monkeypatch.setattr("engine.balance.playing.cluster.find_spec", lambda name: None)
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0", "processes": False}
    with LocalCluster(n_workers=workers, **local) as cluster:
        done = engine(*SIM, "--scheduler", cluster.scheduler_address)
    assert done.status == 2 and message in done.err and not done.out
