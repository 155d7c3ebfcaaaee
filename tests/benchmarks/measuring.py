"""What the benchmarks share. They need a POSIX system, for `os.wait4`."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

ENGINE = [sys.executable, "-m", "engine"]
# The real command, which also prints the slime's health at each frame in which that is new.
TELLING = """
from engine.cli.main import main
from engine.window.app import App
draw, told = App.draw, []
def draw_and_tell(app):
    draw(app)
    if [hp := getattr(app, "shell", app).content.foes["base:slime"].hp] != told:
        told[:] = [hp]
        print(hp, flush=True)
App.draw = draw_and_tell
main()
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes
    cpu_seconds: float
    """Its own and its workers'."""


def measure(command):
    began = time.perf_counter()
    process = subprocess.Popen([str(each) for each in command], stdout=subprocess.PIPE)
    output = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    return Usage(time.perf_counter() - began, usage.ru_maxrss / 1024, output, usage.ru_utime + usage.ru_stime)


def median_of(times, command):
    return sorted(measure(command) for _ in range(times))[times // 2]


def spread_of(seconds):
    ranked = sorted(1000 * each for each in seconds)
    median, high = ranked[len(ranked) // 2], ranked[len(ranked) * 99 // 100]
    return f"median {median:.1f} ms, 99th percentile {high:.1f} ms, most {ranked[-1]:.1f} ms"
