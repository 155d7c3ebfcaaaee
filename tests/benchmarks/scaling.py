"""Two processes against one, and memory at ten times the runs."""

import json

from measuring import ENGINE, measure

SIM = [*ENGINE, "sim", "--format", "json"]

# Or the first to run would pay for the bots' trial fights, which the second finds in the cache.
measure([*SIM, "--runs", 2])
one, two = (measure([*SIM, "--runs", 200, "--jobs", jobs]) for jobs in (1, 2))
same = json.loads(one.output)["digest"] == json.loads(two.output)["digest"]
print(f"--jobs 1: {one.seconds:.1f} s, --jobs 2: {two.seconds:.1f} s, {one.seconds / two.seconds:.2f} times")
print("the same digest" if same else "THE DIGESTS DIFFER")
for runs in (300, 3000):
    print(
        f"{runs} runs: {measure([*SIM, '--bot', 'reckless', '--runs', runs, '--jobs', 1]).megabytes:.0f} MB"
    )
