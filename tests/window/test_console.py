"""The console, read as text."""

import numpy as np
import pytest
import tcod.console
from PIL import Image
from tcod.event import MouseButton, MouseButtonDown, MouseMotion, Point

from engine.checks.lint import lint
from engine.window.console.display import ConsoleDisplay
from engine.window.console.pixels.sheets import read_sheet
from engine.window.console.pixels.targets import SurfaceTarget, TextureTarget
from engine.window.views.display import ChartView, MenuView, PageView, TitleView
from tests.support import TINY, engine
from tests.window.test_abilities import KIT
from tests.window.tour import photograph, tour, with_long_names


def must_show(view):
    if isinstance(view, MenuView | TitleView):
        return [view.listing.entries[view.listing.chosen].label[:8], view.footer]
    if isinstance(view, PageView | ChartView):
        return [view.title[:20], view.footer]
    return [view.panel.place[:20], "? help"]


@pytest.mark.parametrize(
    ("size", "long_names"), [((1280, 720), False), ((800, 450), True), ((1700, 1200), False)]
)
def test_no_screen_of_the_console_lacks_its_words(sit_down, base_packs, size, long_names):
    loaded = with_long_names(base_packs.content) if long_names else base_packs
    loaded.settings = []
    player = sit_down(loaded, size, "console")
    for name in tour(player):
        photograph(player, f"console-{size[0]}-{name}")
        text = player.read()
        assert all(each in text for each in must_show(player.app.screens[-1].view())), (name, text)
    assert isinstance(player.app.display.grid.console, tcod.console.Console)


@pytest.mark.parametrize("campaign", ["descent", "arcade", "threshold"])
@pytest.mark.parametrize("target", [SurfaceTarget, TextureTarget])
def test_painting_only_what_changed_gives_what_tcod_would_draw(sit_down, monkeypatch, campaign, target):
    monkeypatch.setattr("engine.window.console.display.target_for", target)
    player = sit_down(look="console").start(campaign)
    presenter = player.app.screens[1].presenter
    player.press("N1")
    for _ in range(40):
        player.let_a_bot_play(3)
        presenter.take(player.game.events, player.app.shell.now)
        player.app.shell.now += 0.05
        player.app.draw()
    pixels = player.app.renderer.read_pixels()[..., :3].astype(int)
    grid = player.app.display.grid
    console, glyphs = tcod.console.Console(*grid.bounds[2:]), grid.glyphs
    console.rgba[:], tileset = grid.console.rgba, tcod.tileset.Tileset(glyphs.width, glyphs.height)
    console.ch[:] = glyphs.slots_of(grid.codes) + 0x100
    for code in np.unique(console.ch).tolist():
        alpha = glyphs.shapes[code - 0x100] * np.uint8(17)
        tileset[code] = np.dstack([np.full_like(alpha, 255)] * 3 + [alpha])
    assert abs(tileset.render(console)[..., :3] - pixels).max() <= 3


@pytest.fixture
def in_a_room(sit_down, on_tiny):
    def start(text, scenario="s", **how):
        player = sit_down(lint(on_tiny(text)), look="console", **how)
        player.app.shell.change_settings(hints=False)
        player.enter(scenario)
        player.wait(1)
        return player

    return start


def tile_text(player, at):
    lines, (x, y, width, height) = player.read().split("\n"), player.app.display.viewport.block(at)
    return set("".join(line[x : x + width] for line in lines[y : y + height])) - {" "}


def point_at(player, x, y, width, height, click=False):
    position = Point(x + width / 2, y + height / 2)
    player.send(
        MouseButtonDown(position=position, button=MouseButton.LEFT)
        if click
        else MouseMotion(position=position)
    )


def test_a_windup_shows_on_the_enemy_and_on_its_marked_tile(in_a_room):
    player = in_a_room("scenarios: {s: {room: '.@r.', legend: {r: rat}}}")
    player.press("PERIOD")
    player.wait(1)
    at = player.game.hero.at
    assert [tile_text(player, at + step) for step in (-1, 0, 1)] == [
        {"·"},
        {"@", "╱", "1", "r"},
        {"r", "!", "▶", "2"},
    ]


def test_aiming_is_previewed_and_the_mouse_aims_and_uses(in_a_room):
    player = in_a_room(KIT, "range")
    assert "Mana 5 / 6" in player.read()
    player.press("N1")
    player.read()
    far = player.game.hero.at - 4
    point_at(player, *player.place_of(far))
    assert {"-", "5"} <= tile_text(player, far) and "Dummy: -5" in player.read()
    photograph(player, "console-aiming")
    point_at(player, *player.place_of(far), click=True)
    assert player.game.occupant[far].hp == 45


def test_the_mouse_picks_from_a_menu(sit_down):
    player = sit_down(look="console", size=(1003, 701))
    for label, screen in (("Settings", "OptionsMenu"), ("Keys", "KeysMenu")):
        y, line = [each for each in enumerate(player.read().split("\n")) if f" {label}  " in each[1]][-1]
        point_at(player, *player.place_of_cells(line.rindex(label), y, 1, 1), click=True)
        assert player.screen == screen


def test_a_window_that_is_resized_is_painted_whole(sit_down):
    player, expected = sit_down(look="console"), sit_down(look="console", size=(1011, 633)).pixels()
    player.pixels()
    player.app.window.size = (1011, 633)
    list(tcod.event.get())
    player.app.display.present()
    assert (player.pixels()[:, :300] == expected[:, :300]).all()


def test_a_room_that_is_too_large_scrolls_with_the_hero(in_a_room):
    rows = "\\n".join(["." * 61] * 60 + ["." * 60 + "@"])
    player = in_a_room(f'scenarios: {{s: {{room: "{rows}"}}}}')
    assert tile_text(player, player.game.hero.at) == {"@"}


@pytest.mark.parametrize(
    ("preferred", "setting", "flag", "is_console"),
    [
        ("sprites", "campaign", None, False),
        ("console", "campaign", None, True),
        ("console", "sprites", None, False),
        ("sprites", "console", None, True),
        ("sprites", "sprites", "console", True),
    ],
)
def test_a_flag_comes_before_the_setting_and_that_before_the_campaign(
    sit_down, preferred, setting, flag, is_console
):
    player = sit_down(lint([TINY], [f"campaigns.cellar.look={preferred}"]), look=flag)
    player.app.shell.change_settings(look=setting)
    assert isinstance(player.start("cellar").app.display, ConsoleDisplay) == is_console


def test_the_look_changes_in_the_middle_of_a_run(sit_down):
    player = sit_down(lint([TINY])).start("cellar")
    player.wait(9)
    sprites = player.pixels()
    for presses in (["RIGHT"] * 2, ["LEFT"]):
        player.press("ESCAPE")
        player.choose("Settings")
        player.press("DOWN", "DOWN", *presses, "ESCAPE", "ESCAPE")
        assert ("─" in player.read()) == (player.app.shell.settings.look == "console") == (len(presses) == 2)
    assert (abs(player.pixels() - sprites) > 9).mean() < 0.1


def sheet_with_an_at(path, cell, ink, paper):
    """Each glyph is a dot, but `@` is its left half."""
    width, height = cell
    pixels = np.full((16, height, 16, width, 4), paper, np.uint8)
    pixels[:, 1, :, 1], pixels[2, :, 0], pixels[4, :, 0, : width // 2] = ink, paper, ink
    Image.fromarray(pixels.reshape(16 * height, 16 * width, 4)).save(path)
    return path


@pytest.mark.parametrize(
    ("cell", "ink", "paper"),
    [
        ((8, 8), (255, 255, 255, 255), (0, 0, 0, 255)),
        ((8, 16), (170, 170, 170, 255), (255, 0, 255, 255)),
        ((16, 16), (255, 255, 255, 255), (255, 255, 255, 0)),
        ((12, 12), (0, 0, 0, 255), (255, 255, 255, 255)),
        ((32, 32), (0, 0, 0, 255), (0, 0, 0, 0)),
    ],
)
def test_a_tileset_on_any_ground_draws_the_glyphs(in_a_room, tmp_path, cell, ink, paper):
    sheet = read_sheet(sheet_with_an_at(tmp_path / "sheet.png", cell, ink, paper))
    assert sheet["@"][0].tolist() == [255] * (cell[0] // 2) + [0] * (cell[0] // 2)
    player = in_a_room("scenarios: {s: {room: '.@.'}}", sheet=sheet)
    pixels, (x, y, width, height) = player.pixels(), player.place_of(player.game.hero.at)
    bright = pixels[y : y + height, x : x + width].min(axis=2) > 150
    assert bright.any() and (bright == bright[0]).all() and "24 / 24" in player.read()


@pytest.mark.parametrize("cell", [(8, 8), (8, 16)])
def test_a_tile_of_every_size_holds_its_glyph_and_its_badge(in_a_room, tmp_path, cell):
    sheet = read_sheet(sheet_with_an_at(tmp_path / "sheet.png", cell, (255,) * 4, (0,) * 4))
    widths = set()
    for across in (4, 14, 17, 20, 24, 30, 36, 45, 90):
        room = ".@r".ljust(across, ".")
        player = in_a_room(f"scenarios: {{s: {{room: '{room}', legend: {{r: rat}}}}}}", sheet=sheet)
        player.press("PERIOD")
        player.wait(1)
        shown = tile_text(player, player.game.hero.at + 1)
        widths.add(width := player.app.display.viewport.width)
        assert shown - {"▶", "2"} == ({"r", "!"} if width > 1 else {"r"})
    assert widths >= {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("size", "form", "words"), [((100, 100), "PNG", "16 by 16"), ((128, 128), "BMP", "it is BMP")]
)
def test_a_bad_tileset_is_named(tmp_path, size, form, words):
    Image.new("RGB", size).save(tmp_path / "sheet.png", form)
    done = engine("play", "--mod", TINY, "--tileset", tmp_path / "sheet.png")
    assert done.status == 2 and "sheet.png" in done.err and words in done.err
