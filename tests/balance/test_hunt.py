from pathlib import Path

import pytest

from engine.storage.recordings import Playback
from tests.support import AS_JSON, PLANTED, TINY, engine, mod_flags

LOOPY = ("--mod", TINY, "--mod", Path(__file__).parent / "loopy")


def test_each_planted_loop_is_found_and_nothing_that_ends():
    done = engine("hunt", *LOOPY, "--no-builds", *AS_JSON)
    loops = done.json["loops"]
    assert done.status == 1
    assert [([*each["gains"]], each["pieces"], each["how"]) for each in loops] == [
        (["defense"], [], "using loopy:well"),
        (["health"], ["loopy:nap"], "waiting"),
        (["coins"], ["loopy:pacer"], "pacing"),
        (["power"], ["loopy:scab", "loopy:thorn"], "dodging to and fro"),
        (["win"], ["loopy:glare"], "standing still"),
    ]
    assert (loops[1]["gains"], loops[1]["commands"]) == ({"health": 5}, ["wait"])
    assert all(engine("replay", each["recording"], "--verify").status == 0 for each in loops)
    playback = Playback(Path(loops[1]["recording"]))
    wounded = playback.game.hero.hp
    while not playback.finished:
        playback.step()
    assert wounded < playback.game.hero.hp == 24


NAP = "{when: waited, if: {check: room.enemies == 0}, do: [{heal: {amount: 5}}]}"
IN_THE_GAME = {
    "waiting": f"patch: {{heroes: {{cat: {{triggers: {{nap: {NAP}}}}}}}}}",
    "using test:mend": """
        counters: {mana: {start: 3, max: 3, min: 0}}
        abilities: {mend: {cost: {mana: 3}, do: [{heal: {amount: 2}}]}}
        patch:
          heroes:
            cat: {abilities: [mend], triggers: {drip: {when: {every: 1}, do: [{count: {counter: mana}}]}}}
    """,
    "standing on test:moss": """
        tiles: {moss: {triggers: {soothe: {when: {every: 2}, do: [{heal: {amount: 1, target: other}}]}}}}
        layouts: {glade: {rows: "m..", legend: {m: moss}}}
        patch: {room_types: {landing: {layouts: {glade: 1}}}}
    """,
    "crafting and salvaging test:chain": """
        items: {scrap: {}, chain: {slot: neck, salvage: scrap}}
        rarities: {fine: {order: 1, salvage: 3}}
        recipes: {chain: {needs: {scrap: 2}, makes: chain, rarity: fine}}
        tiles: {anvil: {solid: true, triggers: {work: {when: used, do: [craft]}}}}
        layouts: {smithy: {rows: "A..", legend: {A: anvil}}}
        patch: {room_types: {landing: {layouts: {smithy: 1}}}}
    """,
}


@pytest.mark.parametrize(
    ("how", "pace"), [*((x, "turns") for x in IN_THE_GAME), *((x, "real_time") for x in [*IN_THE_GAME][1:])]
)
def test_a_loop_in_the_game_itself_is_told_once(on_tiny, tmp_path, how, pace):
    flags = (
        *mod_flags(on_tiny(IN_THE_GAME[how])),
        "--set",
        f"campaigns.cellar.pace={pace}",
        "--floor",
        "top",
    )
    (loop,) = engine("hunt", *flags, "--no-builds", "--record", tmp_path / "out", *AS_JSON).json["loops"]
    assert loop["how"] == how and Path(loop["recording"]).parent == tmp_path / "out"
    assert engine("replay", loop["recording"], "--verify").status == 0


def test_with_no_loop_it_exits_0_and_gives_the_strongest_builds(monkeypatch):
    monkeypatch.setattr("engine.balance.hunting.builds.FINAL_FIGHTS", 30)
    monkeypatch.setattr("engine.balance.hunting.builds.SINGLES", ((12, 4),))
    done = engine("hunt", *PLANTED, "--floor", "top", "--runs", 5, *AS_JSON)
    best = done.json["builds"][0]
    assert (done.status, done.json["loops"], len(best["pieces"])) == (0, [], 3)
    assert (
        "planted:strong" in best["pieces"] and "planted:harmful" not in best["pieces"] and best["ci"][0] > 0
    )
    assert engine("replay", best["recording"], "--verify").status == 0
