"""A step and a frame in each look, drawn in software at 1280x720."""

import os
import sys
import tempfile
import time

from engine.rules.run.scope import scope_of

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIO_DRIVER": "dummy", "ENGINE_HOME": tempfile.mkdtemp()}

from measuring import spread_of

from engine.bots.players import make_bot
from engine.checks.lint import lint
from engine.window.app import App
from engine.window.screens.launch import new_run
from engine.words.effects.attacking import Shoot

FRAMES, ROUNDS = 1200, 5
loaded = lint(settings=["heroes.*.hp=100000"])


def one_round(look, campaign, before_each, frames_a_step):
    app, frames, with_steps = App(loaded), [], []
    app.shell.asked_look, app.shell.now = look, 1000
    app.follow(new_run(app.shell, loaded.content.campaign_for(campaign), "benchmark"))
    # As in a real run, which has no trace.
    app.shell.session.trace = None
    screen, bot = app.screens[-1], make_bot("careful", "benchmark")
    for frame in range(FRAMES):
        command = None if frame % frames_a_step else bot.command(screen.game)
        before_each(screen.game)
        app.shell.now += 0.025
        began = time.perf_counter()
        if command:
            screen.send(command)
        stepped = time.perf_counter()
        app.draw()
        app.display.present()
        frames.append(time.perf_counter() - stepped)
        with_steps.append(time.perf_counter() - began)
    app.quit()
    return frames, with_steps


def frames(look, campaign, before_each=lambda game: None, frames_a_step=1):
    """Each round draws the same frames. A frame's quickest time leaves out the machine's slow spells."""
    rounds = [one_round(look, campaign, before_each, frames_a_step) for _ in range(ROUNDS)]
    return "".join(
        f"\n  {name}, as timed: {spread_of([each for times in series for each in times])}"
        f"\n  {name}, each at its quickest: {spread_of(map(min, *series))}"
        for name, series in zip(("a frame", "with its step"), zip(*rounds, strict=True), strict=True)
    )


def keep_200_shots_flying(game):
    """Harmless and hostile, so that each is marked on the danger map too."""
    ground = [at for at in game.map.inside(game.room) if game.terrain.walkable[at]]
    while len(game.stage.shots) < 200:
        start = game.run.rng.pick(ground)
        Shoot(count=10, spread=36, damage=0, bounce=2).perform(scope_of(game, None, at=start))


for look in sys.argv[1:] or ("console", "sprites"):
    for campaign in ("descent", "threshold"):
        print(f"{look}, {campaign}, eight turns a second:", frames(look, campaign, frames_a_step=5))
    print(f"{look}, descent:", frames(look, "descent"))
    print(f"{look}, arcade with 200 shots:", frames(look, "arcade", keep_200_shots_flying))
    print(f"{look}, threshold, scrolling:", frames(look, "threshold"))
