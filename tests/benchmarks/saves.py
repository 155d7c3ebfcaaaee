"""How long a save takes, and what is left after a process is killed in the middle of saving."""

import multiprocessing
import os
import random
import tempfile
import time

os.environ["ENGINE_HOME"] = tempfile.mkdtemp()

from measuring import spread_of

from engine import start_run
from engine.checks.lint import lint
from engine.storage.profile import Profile
from engine.storage.saves import Save, list_saves, packs_of
from engine.storage.session import Session

KILLS = 200
loaded = lint()
game = start_run(loaded.content, "threshold")
session = Session(game, Save(packs=packs_of(loaded), run=game.run))


def keep_saving(finished):
    """Each round writes the save, and a new run to the profile."""
    for room in range(finished.value + 1, 10**9):
        game.run.clock, session.save.id = room, str(room)
        session.autosave()
        Profile().remember(game, session.save, finished=True)
        finished.value = room


times = []
for _ in range(300):
    began = time.perf_counter()
    session.autosave()
    times.append(time.perf_counter() - began)
print(f"saving the largest map ({session.path.stat().st_size // 1000} kB):", spread_of(times))

forking, rng, losses = multiprocessing.get_context("fork"), random.Random(0), 0
finished = forking.Value("q", 0, lock=False)
for _ in range(KILLS):
    (process := forking.Process(target=keep_saving, args=(finished,))).start()
    time.sleep(0.01 + rng.random() * 0.04)
    process.kill()
    process.join()
    saves, problems = list_saves()
    whole = not problems and not Profile().check() and len(Profile().ancestors()) >= finished.value
    losses += not (whole and saves[0][1].run.clock >= finished.value)
print(
    f"{KILLS} kills during {finished.value} rounds of writing: {losses} lost anything but the round under way"
)
