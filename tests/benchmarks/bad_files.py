"""The time and the memory that it takes to refuse the worst pictures, sounds and zips."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from measuring import ENGINE, measure

SCRATCH = Path(tempfile.gettempdir()) / "hollowdeep-bad-files"
FILES = {
    "bomb.png": "sprites",
    "cut.png": "sprites",
    "cut.wav": "sounds",
    "cut.ogg": "sounds",
    "cut.flac": "sounds",
}


def zipped(name, entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(SCRATCH / name, "w", method) as file:
        for entry, data in [("mod.yaml", "id: bad"), *entries]:
            file.writestr(entry, data)


def make():
    import numpy as np
    import soundfile
    from PIL import Image

    noise = np.random.default_rng(0)
    for name, kind in FILES.items():
        (folder := SCRATCH / name).mkdir()
        (folder / "mod.yaml").write_text("id: bad")
        (folder / "a.yaml").write_text(f"{kind}: {{bad: {{file: {name}}}}}")
        if name == "bomb.png":
            Image.new("1", (30_000, 30_000)).save(folder / name)
            continue
        if kind == "sprites":
            Image.fromarray(noise.integers(0, 8, (2048, 2048, 4), np.uint8)).save(folder / name)
        else:
            with soundfile.SoundFile(folder / name, "w", 22_050, 1) as file:
                for _ in range(590):
                    file.write(noise.uniform(-0.5, 0.5, 22_050))
        os.truncate(folder / name, (folder / name).stat().st_size * 99 // 100)
    zipped("bomb.zip", ((f"{n}.yaml", bytes(100_000_000)) for n in range(10)))
    zipped("many.zip", ((str(n), "") for n in range(300_000)), zipfile.ZIP_STORED)
    zipped("last_entry.zip", [("a.bin", noise.bytes(99_000_000)), ("z.txt", "as it was")], zipfile.ZIP_STORED)
    (path := SCRATCH / "last_entry.zip").write_bytes(path.read_bytes().replace(b"as it was", b"a bit off"))


if sys.argv[1:] == ["make"]:
    make()
    sys.exit()
SCRATCH.mkdir()
try:
    # In another process, as a child's peak memory starts from its parent's.
    subprocess.run([sys.executable, __file__, "make"], check=True)
    os.environ["ENGINE_HOME"] = str(SCRATCH / ".home")
    measure([*ENGINE, "lint"])
    for path in sorted(SCRATCH.glob("[!.]*")):
        done = measure(["sh", "-c", 'exec "$@" 2>&1', "sh", *ENGINE, "mods", "install", path])
        assert b"error" in done.output and path.name.encode() in done.output, done.output
        print(f"{path.name}: refused in {done.seconds:.2f} s and {done.megabytes:.0f} MB")
finally:
    shutil.rmtree(SCRATCH)
