"""Lint beside check-jsonschema, on ten times the content, and on input past its limits."""

import shutil
import sys
import tempfile
from pathlib import Path

from measuring import ENGINE, measure, median_of

from engine.packs.locations import BASE_FOLDER, SCHEMA_FOLDER
from engine.packs.merging.discovery import content_files

PAST_LIMITS = {
    "a 50 MB file": "#" * 50_000_000,
    "deep nesting": "x-deep: " + "[" * 400_000 + "]" * 400_000,
    "an alias bomb": "x-0: &a0 [x]\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(90)),
    "too many values": "x-long: [" + "1," * 400_000 + "]",
    "a huge map": "patch: {floors: {floor_4: {journey: {width: 99999}}}}",
}

files = list(content_files(BASE_FOLDER))
ours = median_of(5, [*ENGINE, "lint"]).seconds
checker = [sys.executable, "-m", "check_jsonschema", "--schemafile", SCHEMA_FOLDER / "content.schema.json"]
theirs = median_of(3, [*checker, *files]).seconds
print(f"{len(files)} files: lint {ours:.2f} s, check-jsonschema {theirs:.2f} s, ratio {ours / theirs:.2f}")

with tempfile.TemporaryDirectory() as scratch:
    copies = [shutil.copytree(BASE_FOLDER, Path(scratch, f"copy_{number}")) for number in range(10)]
    for copy in copies:
        (copy / "mod.yaml").write_text(f"id: {copy.name}\nrequires: {{}}\n")
    tenfold = median_of(3, [*ENGINE, "lint", *copies])
    assert b"no problems" in tenfold.output
    print(f"ten copies: {tenfold.seconds:.2f} s, {tenfold.seconds / ours:.1f} times as long")
    Path(scratch, "mod.yaml").write_text("id: too_much\n")
    for name, text in PAST_LIMITS.items():
        Path(scratch, "a.yaml").write_text(text)
        refusal = measure([*ENGINE, "lint", scratch])
        assert b"1 error" in refusal.output
        print(f"{name}: refused in {refusal.seconds:.2f} s and {refusal.megabytes:.0f} MB")


def one_table(folder, count):
    items = "".join(f"  item_{n}: {{name: Item {n}}}\n" for n in range(count))
    entries = "".join(f"        item_{n}: {{item: item_{n}}}\n" for n in range(count))
    Path(folder, "a.yaml").write_text(f"items:\n{items}")
    Path(folder, "b.yaml").write_text(
        f"patch:\n  reward_tables:\n    arcade_passive:\n      one_of:\n{entries}"
    )


with tempfile.TemporaryDirectory() as scratch:
    Path(scratch, "mod.yaml").write_text("id: hoard\n")
    times = []
    for count in (1000, 10_000):
        one_table(scratch, count)
        done = median_of(3, [*ENGINE, "lint", scratch])
        assert b"no problems" in done.output, done.output[-500:]
        times.append(done.seconds)
    print(f"1,000 items patched into one table: {times[0]:.2f} s; 10,000: {times[1]:.2f} s")
