"""How many of Cosmic Ray's mutants the tests catch. Needs `pip install cosmic-ray`.

Usage: mutants.py SEED COUNT [NUMBER...]. With numbers, only those of the sample are tried.
"""

import ast
import difflib
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cosmic_ray.ast import ast_nodes, get_ast_from_path
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).resolve().parents[2]
SLOW = [
    "rules/test_determinism.py",
    "rules/test_invariants.py",
    "storage/test_damage.py",
    "content/test_unlocks.py",
]
HANG_SECONDS, MOST_MEMORY = 150, 4 * 2**30


def annotation_spans(source):
    """`int | None` is not behaviour, and its mutants would be caught for nothing."""
    notes = (
        getattr(node, f, None) for node in ast.walk(ast.parse(source)) for f in ("annotation", "returns")
    )
    return [((n.lineno, n.col_offset), (n.end_lineno, n.end_col_offset)) for n in notes if n]


def all_mutants():
    kinds = [get_operator(name) for name in sorted(operator_names())]
    operators = [kind() for kind in kinds if not kind.arguments()]
    for path in sorted(
        [
            *ROOT.glob("engine/rules/**/*.py"),
            *ROOT.glob("engine/words/**/*.py"),
            *ROOT.glob("engine/storage/*.py"),
        ]
    ):
        source, nodes = path.read_text("utf-8"), list(ast_nodes(get_ast_from_path(path)))
        spans = annotation_spans(source)
        for operator in operators:
            starts = [start for node in nodes for start, _ in operator.mutation_positions(node)]
            for occurrence, start in enumerate(starts):
                if not any(low <= start < high for low, high in spans):
                    yield path.relative_to(ROOT), source, operator, occurrence


def tests_for(package):
    """Its own first and the slow ones last, as a mutant's turn ends at the first failure."""
    folders = (package, *sorted({"content", "rules", "storage", "bots"} - {package}))
    files = [
        f"{each}/{path.name}" for each in folders for path in sorted(ROOT.glob(f"tests/{each}/test_*.py"))
    ]
    return [f"tests/{name}" for name in sorted(files, key=SLOW.__contains__)]


def is_caught(number):
    path, source, operator, occurrence = sample[number]
    mutated = mutate_code(source, operator, occurrence)
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(tree, Path(scratch, "tree"))
        (copy / path).write_text(mutated, "utf-8")
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-xq",
            "--basetemp",
            Path(scratch, "temp"),
            *tests_for(path.parent.name),
        ]
        try:
            failed = subprocess.run(command, cwd=copy, capture_output=True, timeout=HANG_SECONDS).returncode
            verdict = "caught" if failed else "SURVIVED"
        except subprocess.TimeoutExpired:
            verdict = "HUNG"
    change = list(difflib.unified_diff(source.splitlines(), mutated.splitlines(), n=0, lineterm=""))[2:]
    print(f"{number} {verdict} {path}", *change * (verdict != "caught"), sep="\n", flush=True)
    return verdict != "SURVIVED"


resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
seed, count, *chosen = map(int, sys.argv[1:])
sample = random.Random(seed).sample(mutants := list(all_mutants()), count)
with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
    tree = shutil.copytree(ROOT, Path(folder, "tree"), ignore=shutil.ignore_patterns(".*"))
    subprocess.run([sys.executable, "-m", "pytest", "-xq", *tests_for("rules")], cwd=tree, check=True)
    results = list(pool.map(is_caught, chosen or range(count)))
print(f"{sum(results)} of {len(results)} caught, from {len(mutants)} mutants.")
