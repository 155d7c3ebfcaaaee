from engine import start_run
from engine.checks.lint import lint
from engine.rules.run.kit import is_unlocked
from engine.storage.profile import Profile
from engine.storage.saves import Save, packs_of
from engine.storage.session import Session
from tests.support import bot_drives

ASKED = {
    "base:floor_2": (0, set()),
    "base:floor_3": (1, {"base:paid_in_full", "base:found_secret", "base:unscathed"}),
    "base:floor_4": (1, {"base:clean_duel"}),
    "base:floor_5": (2, {"base:long_calm", "base:one_breath"}),
}


def test_a_new_profile_earns_each_floor_by_play_and_is_stopped_at_those_it_has_not():
    loaded = lint()
    content, stopped_at = loaded.content, set()

    def play(seed, bot, legacy, remember, loaded=loaded):
        game = start_run(loaded.content, seed=str(seed), legacy=legacy)
        if bot == "reckless":
            # It outlives its wounds, but is hurt too often to do a deed.
            game.hero.bonus["max_hp"] = 5000
            game.restat(game.hero)
        save = Save(packs=packs_of(loaded), run=game.run, practice=not remember)
        run = bot_drives(Session(game, save), 30_000, bot).game.run
        for floor in [*run.cleared[1:], *filter(None, [run.ending.locked_floor])]:
            needed, deeds = ASKED[floor]
            assert (len(deeds & {*run.deeds, *legacy.deeds}) >= needed) == (floor in run.cleared)
        stopped_at.add(run.ending.locked_floor)

    assert not is_unlocked(
        start_run(content, legacy=Profile().legacy(content)), content.floors["base:floor_2"]
    )
    having_fled = lint(settings=["counters.retreats.start=1"])
    play(0, "reckless", Profile().legacy(content), remember=False, loaded=having_fled)
    for seed in range(30):
        legacy = Profile().legacy(content)
        if "base:floor_5" in legacy.cleared:
            break
        play(seed, "careful", legacy, remember=True)
    assert "base:floor_5" in legacy.cleared
    for kept in (ASKED["base:floor_3"][1], ASKED["base:floor_3"][1] | ASKED["base:floor_4"][1]):
        legacy.deeds = sorted(kept)
        play(0, "reckless", legacy, remember=False)
    assert stopped_at >= {"base:floor_3", "base:floor_4", "base:floor_5"}
