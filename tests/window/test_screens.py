from functools import cache
from itertools import combinations

import numpy as np
import pytest
from tcod.event import MouseButton, MouseButtonDown, Point

from engine.checks.lint import lint
from engine.rules.combat.danger import Mark
from engine.storage.saves import list_saves
from engine.window.sprites.canvas import Rect
from tests.window.tour import photograph, tour, with_long_names


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 2 and min(a.bottom, b.bottom) - max(a.y, b.y) > 4


@pytest.mark.parametrize(
    ("size", "long_names"),
    [((1280, 720), False), ((800, 450), False), ((1920, 1200), False), ((1280, 720), True)],
)
def test_no_screen_is_empty_or_has_text_that_is_clipped_faint_or_overlaid(
    sit_down, base_packs, size, long_names
):
    loaded = with_long_names(base_packs.content) if long_names else base_packs
    loaded.settings = []
    player = sit_down(loaded, size)
    canvas = player.app.display.canvas
    for name in tour(player):
        photograph(player, f"sprites-{size[0]}{'-long' * long_names}-{name}")
        player.app.display.draw([player.app.screens[-1].view()])
        assert len(canvas.written) > 2, name
        pixels = canvas.renderer.read_pixels()[..., :3]
        for text, rect in canvas.written:
            x, y, width, height = canvas.pixels(rect)
            grey = pixels[y : y + height, x : x + width] @ (0.299, 0.587, 0.114)
            assert len(text.strip()) < 8 or np.ptp(grey) > 80, (name, text)
            assert canvas.bounds.inset(-1).holds(*rect[:2]) and canvas.bounds.inset(-1).holds(
                rect.right, rect.bottom
            ), (name, text)
        for (one, first), (other, second) in combinations(canvas.written, 2):
            assert one == other or not overlap(first, second), (name, one, other)


@pytest.mark.parametrize("thickness", [1, 3])
def test_an_outline_is_hollow(sit_down, thickness):
    canvas = sit_down().app.display.canvas
    canvas.begin()
    canvas.outline(Rect(10, 10, 20, 20), "#ffffff", thickness)
    assert (canvas.renderer.read_pixels()[..., 0] == 255).sum() == 20**2 - (20 - 2 * thickness) ** 2


@pytest.mark.parametrize("look", ["sprites", "console"])
def test_enemies_hazards_and_marks_differ_in_greyscale(sit_down, pack, look):
    room = "'#@.s^O~..#', legend: {s: slime, '^': spikes, O: pit, '~': poison_pool}"
    player = sit_down(lint([pack(f"scenarios: {{s: {{room: {room}}}}}")]))
    player.app.shell.change_settings(look=look, hints=False)
    player.enter()
    player.wait(1)
    view, at = player.app.screens[-1].presenter, player.game.hero.at
    view.marks = {at + 1: [Mark(1, 250, 250, 1, None)], at + 6: [Mark(2, 750, 750, 1, None)]}
    grey = player.pixels() @ (0.299, 0.587, 0.114)
    boxes = (player.place_of(at + step) for step in range(8))
    tiles = [grey[y : y + height, x : x + width] for x, y, width, height in boxes]
    for (a, first), (b, second) in combinations(enumerate(tiles), 2):
        assert (abs(first - second) > 20).mean() > 0.04, (a, b)


def test_each_state_of_a_door_and_each_rarity_has_a_shape_of_its_own(base):
    for theme in base.themes.values():
        doors = (theme.door_open, theme.door_locked, theme.door_sealed, theme.door_keyed)
        assert len({door.glyph for door in doors}) == len({door.sprite for door in doors}) == 4
    assert len({rarity.glyph for rarity in base.rarities.values()}) == len(base.rarities)


def test_a_hint_is_shown_once(sit_down):
    assert "Nothing else moves" in _after_choosing(sit_down().start())
    assert "Nothing else moves" not in _after_choosing(sit_down().start())


def _after_choosing(player):
    player.wait(10)
    player.press("N1")
    return player.read()


def test_quitting_saves_and_continue_takes_it_up(sit_down):
    first = sit_down().start()
    first.press("N1", "A", "Q", "RETURN")
    second = sit_down()
    second.choose("Continue")
    assert (second.game.hero.at, second.game.run.clock) == (first.game.hero.at, 250)
    assert len(list_saves()[0]) == 1
    assert second.app.screens[-1].presenter.log[-1].text == f"You are back in {second.game.floor.name}."


def test_continue_says_the_floors_description(sit_down):
    sit_down(look="console").start("threshold").press("N1", "Q", "RETURN")
    second = sit_down(look="console")
    second.choose("Continue")
    assert second.app.screens[-1].presenter.log[-1].text.startswith("The trail leads to a gate")


def test_the_game_starts_and_tells_of_damaged_files(sit_down, home):
    (home / "saves").mkdir(parents=True)
    for name in ("saves/old.json", "profile.sqlite3", "settings.json"):
        (home / name).write_text("damaged " * 20)
    player = sit_down()
    player.wait(0)
    assert player.screen == "Page" and len(list(home.rglob("*.damaged"))) == 3
    assert all(
        name in player.read() for name in ("old.json.damaged", "sqlite3.damaged", "settings.json.damaged")
    )


def test_the_mods_screen_remembers_its_choice(sit_down):
    player = sit_down()
    player.choose("Mods")
    player.choose("Hard Mode")
    assert sit_down().app.shell.settings.mods == ["hard_mode"]
    assert player.app.shell.content.foes["base:slime"].hp > sit_down().app.shell.content.foes["base:slime"].hp


def test_a_locked_floor_ends_the_run_and_says_what_it_asks(sit_down):
    player = sit_down().start()
    player.press("N1")
    player.game.hero.bonus["max_hp"] = 5000
    player.game.restat(player.game.hero)
    player.let_a_bot_play(name="reckless")
    player.wait(1)
    assert all(words in player.read() for words in ("Victory", "is still shut", "✓ Clear"))


def test_the_mouse_picks_from_a_menu(sit_down):
    player = sit_down()
    for label, screen in (("Settings", "OptionsMenu"), ("Keys", "KeysMenu")):
        player.read()
        rect = [rect for text, rect in player.app.display.canvas.written if text == label][-1]
        player.send(MouseButtonDown(position=Point(*rect.middle), button=MouseButton.LEFT))
        assert player.screen == screen


@cache
def packs_with(sight, camera):
    floors = ("floors.floor_1", "floors.verdant_threshold")
    return lint(settings=[each for x in floors for each in (f"{x}.sight={sight}", f"{x}.camera={camera}")])


@pytest.mark.parametrize("campaign", ["descent", "threshold"])
@pytest.mark.parametrize("sight", [0, 4])
@pytest.mark.parametrize("camera", ["room", "follow"])
def test_the_hero_is_on_screen_with_any_sight_and_camera(sit_down, campaign, sight, camera):
    player = sit_down(packs_with(sight, camera)).start(campaign)
    player.press("N1")
    for _ in range(12):
        player.let_a_bot_play(7)
        pixels, viewport = player.pixels(), player.app.display.viewport
        middle = viewport.rect(player.game.hero.at).middle
        assert viewport.area.holds(*middle) and pixels[round(middle[1]), round(middle[0])].max() > 40
        assert camera == "room" or middle == pytest.approx(viewport.area.middle, abs=1)
