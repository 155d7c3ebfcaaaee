"""Lint with no cache: beside check-jsonschema, on ten times the content, and on input past its limits."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import ENGINE, measure, median_of

from engine.packs.files.folders import Folder, content_names
from engine.packs.locations import BASE_FOLDER, SCHEMA_FOLDER

# Nothing can be kept there.
os.environ["ENGINE_CACHE"] = os.devnull
PAST_LIMITS = {
    "a 50 MB file": "#" * 50_000_000,
    "deep nesting": "x-deep: " + "[" * 400_000 + "]" * 400_000,
    "an alias bomb": "x-0: &a0 [x]\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(90)),
    "too many values": "x-long: [" + "1," * 400_000 + "]",
    "a huge map": "patch: {floors: {floor_4: {journey: {width: 99999}}}}",
}

files = [BASE_FOLDER / name for name in content_names(Folder(BASE_FOLDER))]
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


def write_mod(folder, **texts):
    folder.mkdir()
    for name, text in {"mod": f"id: {folder.name}", **texts}.items():
        (folder / f"{name}.yaml").write_text(text)
    return folder


def definitions(folder, count):
    items = "".join(f"  item_{n}: {{name: Item {n}}}\n" for n in range(count))
    entries = "".join(f"        item_{n}: {{item: item_{n}}}\n" for n in range(count))
    patch = f"patch:\n  reward_tables:\n    arcade_passive:\n      one_of:\n{entries}"
    return [write_mod(folder / "hoard", a=f"items:\n{items}", b=patch)]


def patches(folder, count):
    each = "patch: {{enemies: {{slime: {{tags: {{$append: [tag_{}]}}}}}}}}\n---\n"
    return [write_mod(folder / "tags", a="".join(map(each.format, range(count))))]


def mods(folder, count):
    text = "enemies: {{kin: {{extends: slime, hp: {}}}}}\nencounters: {{kin: {{enemies: {{kin: 1}}}}}}\n"
    patch = "patch: {floors: {floor_1: {encounters: {kin: 1}}}, enemies: {slime: {hp: {$add: 1}}}}"
    return [write_mod(folder / f"mod_{n}", a=text.format(n + 1) + patch) for n in range(count)]


for make, few in ((definitions, 1000), (patches, 500), (mods, 50)):
    times = []
    for count in (few, 10 * few):
        with tempfile.TemporaryDirectory() as scratch:
            # A cache that starts empty, so that writing it is paid for.
            os.environ["ENGINE_CACHE"] = f"{scratch}/.cache"
            done = measure([*ENGINE, "lint", *make(Path(scratch), count)])
        assert b"no problems" in done.output, done.output[-500:]
        times.append(done.seconds)
    print(
        f"{few:,} {make.__name__}: {times[0]:.2f} s; ten times as many take {times[1] / times[0]:.1f} times"
    )
