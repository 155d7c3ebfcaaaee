"""The limits of play that the docs give."""

import gc
from itertools import permutations

import pytest

from engine import load_content
from engine.rules.commands import parse_command
from engine.rules.creatures.spawning import dismiss, place_enemy
from engine.rules.run.game import MOST_DEAD_KEPT
from engine.rules.run.scope import scope_of
from engine.rules.run.sheets import MOST_SHARED, Sheet, sheet_of
from engine.words.effects.attacking import Shoot
from engine.words.effects.health import Damage
from engine.words.effects.items import Give
from engine.words.effects.speaking import OfferBoons
from engine.words.effects.summoning import Summon
from engine.worldgen.plan import Spawn
from tests.support import arena, play

PLAIN = "\n".join(["@" + "." * 14, *["." * 15] * 9])


@pytest.mark.parametrize(
    ("effect", "count", "most"),
    [
        (Shoot(count=7), lambda game: game.stage.shots, 600),
        (Damage(amount=1, delay=1), lambda game: game.stage.blasts, 200),
        (Summon(enemy="props:post"), lambda game: game.awake, 64),
        (OfferBoons(), lambda game: game.run.prompts, 8),
    ],
)
def test_what_would_go_past_a_limit_does_not_happen(props, effect, count, most):
    game = arena(props, PLAIN)
    scope_of(game, game.hero).apply([effect] * 250)
    assert len(count(game)) == most


def test_twenty_copies_of_an_item_count(on_tiny):
    game = arena(load_content(on_tiny("items: {whisker: {stats: {power: 1}}}")), "@")
    scope_of(game, game.hero).apply([Give(item="test:whisker", count=25)])
    assert (game.run.items, game.sheet(game.hero).power) == ({"test:whisker": 25}, 2 + 20)


def test_a_chain_of_triggers_is_sixteen_deep(on_tiny):
    links = ", ".join(
        f"t{n}: {{when: was_hurt, if: {{check: event.amount == {n}}}, do: [{{damage: {{amount: {n + 1}}}}}]}}"
        for n in range(1, 30)
    )
    mods = on_tiny(f"patch: {{heroes: {{cat: {{hp: 999, triggers: {{{links}}}}}}}}}")
    game = arena(load_content(mods), "@", setup=[{"damage": {"amount": 1}}])
    assert game.hero.hp == 999 - sum(range(1, 18))


def test_a_thousand_triggers_fire_in_a_step(on_tiny):
    echoes = ", ".join(f"t{n}: {{when: was_hurt, do: [{{damage: {{amount: 1}}}}]}}" for n in range(8))
    start = "t: {when: waited, do: [{damage: {amount: 1}}]}"
    mods = on_tiny(f"patch: {{heroes: {{cat: {{hp: 5000, triggers: {{{start}, {echoes}}}}}}}}}")
    game = arena(load_content(mods), "@")
    play(game, "wait", "wait")
    assert game.hero.hp == 3000


@pytest.mark.parametrize(
    ("stat", "least", "most"),
    [("max_hp", 1, 524), ("power", 0, 502), ("speed", 0, 100), ("fire_rate", 0.1, 20), ("shield", 0, 500)],
)
def test_a_stat_is_held_in_bounds(on_tiny, stat, least, most):
    content = load_content(on_tiny())
    games = [arena(content, "@", setup=[{"change_stat": {"stat": stat, "by": by}}]) for by in (-500, 500)]
    assert [getattr(game.sheet(game.hero), stat) for game in games] == [least, most]


@pytest.mark.parametrize(
    ("text", "read"), [("choose 1", 0), ("choose 99", 98), ("take 9999", 9999), ("salvage 1", 1)]
)
def test_a_commands_number_is_read(text, read):
    command = parse_command(text)
    assert (command.choice + command.nth, str(command)) == (read, text)


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "choose", "choose 0", "choose 100", "choose x", "take 0", "take 10000", "craft", "dodge"),
        *(
            "move",
            "attack",
            "attack up",
            "north south",
            "bomb east west",
            "aim east",
            "hit east",
            "wait north",
        ),
    ],
)
def test_what_is_no_command_is_refused(text):
    with pytest.raises(ValueError, match="is not a command"):
        parse_command(text)


def test_the_dead_of_an_endless_fight_are_not_kept(props):
    game = arena(props, "@...")
    for _ in range(3 * MOST_DEAD_KEPT):
        dismiss(game, place_enemy(game, Spawn("props:post", game.hero.at + 1), 0, ""))
    assert len(game.sheets) == len(game.listeners) <= MOST_DEAD_KEPT + 1


def test_sheets_of_creatures_that_are_gone_do_not_pile_up(tiny_arena):
    game = tiny_arena("traits: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}}", "@.d")
    (dummy,) = game.stage.enemies
    mixes = list(permutations(f"test:{trait}" for trait in "abcdefg"))
    for mix in mixes:
        dummy.traits = list(mix)
        latest = sheet_of(game.content, game.run, dummy)
    kept = [each for each in gc.get_objects() if type(each) is Sheet and each.creature is latest.creature]
    assert len([each for each in kept if each.carried]) == MOST_SHARED < len(mixes)
    assert sheet_of(game.content, game.run, dummy) is latest
