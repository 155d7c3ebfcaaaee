"""Start-up, rest and live reload, in a real window. Needs Linux and a display, such as `xvfb-run` gives."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measuring import ENGINE, TELLING, median_of

HOME = Path(tempfile.mkdtemp())
os.environ |= {"ENGINE_HOME": str(HOME), "SDL_AUDIO_DRIVER": "dummy"}


def start(*flags):
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-c", TELLING, "play", *flags], stdout=subprocess.PIPE)
    process.stdout.readline()
    return process, time.perf_counter() - began


def stop(process):
    process.terminate()
    return os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


print(f"--help: {median_of(9, [*ENGINE, '--help']).seconds:.2f} s")
starts = []
for _ in range(7):
    process, seconds = start()
    starts.append(seconds)
    stop(process)
print(f"first frame: {median(starts):.2f} s")

mod = HOME / "edited"
mod.mkdir()
(mod / "mod.yaml").write_text("id: edited\n")
(mod / "a.yaml").write_text("scenarios: {still: {room: '#@...s#', legend: {s: slime}}}\n")
for look in ("--sprites", "--console"):
    process, _ = start("--mod", mod, "--scenario", "still", look)
    time.sleep(4)
    before = cpu_seconds(process)
    time.sleep(20)
    print(f"idle in a fight, {look}: {(cpu_seconds(process) - before) / 20:.1%} of a core")
    stop(process)

process, reloads = start("--mod", mod, "--seed", "1", "--watch")[0], []
for hp in range(20, 27):
    time.sleep(1)
    began = time.perf_counter()
    (mod / "a.yaml").write_text(f"patch: {{enemies: {{slime: {{hp: {hp}}}}}}}")
    assert int(process.stdout.readline()) == hp
    reloads.append(time.perf_counter() - began)
print(f"from a saved file to its frame: median {median(reloads):.2f} s, most {max(reloads):.2f} s")
stop(process)

process, _ = start("--campaign", "threshold", "--bot", "careful")
time.sleep(20)
print(f"memory, watching the largest map: {stop(process):.0f} MB")
