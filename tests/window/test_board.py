"""What is on the map and over it: shots, labels, signs and banners, and the map screen."""

from statistics import mode

import pytest

from engine import load_content, start_run
from engine.checks.lint import lint
from engine.model.geometry import CARDINALS
from engine.rules.combat.danger import Mark
from engine.window.atlas import draw_floors
from engine.window.views.board.aiming import Outcome
from engine.window.views.board.shots import shots_in_view, style_of
from engine.window.views.board.tiles import walls_by_signs
from engine.window.views.narration import Remark
from engine.window.views.palette import CALM, DANGER
from engine.window.views.rows import Icon, Row
from tests.support import TINY, arena, play

LOOKS = pytest.mark.parametrize("look", ["sprites", "console"])
ITEMS = """
items:
  ember: {shot_look: {color: "#ff8800", size: 2}}
  frost: {shot_look: {color: "#0088ff", glyph: "*", size: 75%}}
enemies:
  wisp: {hp: 1, side: hero, intangible: true, movement: stay}
attacks: {spit: {do: [{shoot: {range: 9, speed: 8}}]}}
patch: {heroes: {cat: {attack: spit}}}
"""


def test_the_looks_of_all_that_is_carried_combine(on_tiny):
    content = load_content(on_tiny(ITEMS))
    plain = arena(content, "@....")
    assert style_of(plain, plain.hero).icon.color == CALM
    game = arena(
        content, "@........", setup=[{"give": {"item": f"test:{each}"}} for each in ("ember", "frost")]
    )
    play(game, "attack east")
    tail, head, hostile = shots_in_view(game, set(range(len(game.map.tiles))))
    assert (head.icon.glyph, head.icon.color, head.size) == ("*", "#0088ff", 1.5)
    assert tail.icon.color == "#ff8800" and tail.spots[0] < head.spots[0]
    assert (hostile.icon.color, hostile.spots) == (DANGER, [])


def test_a_shot_passes_through_what_is_intangible(on_tiny):
    game = arena(load_content(on_tiny(ITEMS)), "@wr", {"w": "wisp", "r": "rat"})
    wisp, rat = game.stage.enemies
    play(game, "attack east", "wait")
    assert wisp.hp == 1 and rat.hp < 4 and rat.target == game.hero.id


@pytest.fixture
def in_a_field(sit_down, on_tiny):
    """So wide that its tiles are small, as they are outdoors."""

    def start(look):
        rows = "\\n".join(["." * 21] * 7 + ["." * 10 + "@" + "." * 10] + ["." * 21] * 7)
        loaded = lint(on_tiny(f'scenarios: {{s: {{room: "{rows}"}}}}'))
        player = sit_down(loaded, look=look)
        player.app.shell.change_settings(hints=False)
        player.enter().wait(3)
        return player

    return start


def drawn(player, view, place):
    player.app.display.draw([view])
    x, y, width, height = place
    return player.app.renderer.read_pixels()[y : y + height, x : x + width, :3].astype(int)


@LOOKS
def test_the_labels_on_its_neighbours_keep_off_the_hero(in_a_field, look):
    player = in_a_field(look)
    player.read()
    view, at = player.app.screens[-1].view(), player.game.hero.at
    labels = {at + dx + dy * player.game.width: Row("▲▶12?") for dx, dy in CARDINALS}
    bare = drawn(player, view, player.place_of(at))
    assert (
        drawn(player, view._replace(glance=Outcome([], labels, [], [])), player.place_of(at)) == bare
    ).all()


def test_a_marks_labels_leave_most_of_the_hero_in_sight(in_a_field):
    player = in_a_field("sprites")
    at = player.game.hero.at
    player.app.screens[-1].presenter.marks = {at: [Mark(1, 500, 500, 5, None)]}
    player.read()
    tile = player.app.display.viewport.rect(at)
    labels = {text: rect for text, rect in player.app.display.canvas.written if tile.holds(*rect.middle)}
    assert labels.keys() == {"2", "-5"}
    assert sum(rect.width * rect.height for rect in labels.values()) < tile.width**2 / 5


def test_the_console_shows_every_digit_of_what_will_hit_the_hero(in_a_field):
    player = in_a_field("console")
    at = player.game.hero.at
    player.app.screens[-1].presenter.marks = {at: [Mark(1, 250, 250, 17, None)]}
    lines, block = player.read().split("\n"), player.app.display.viewport.block(at)
    assert lines[block.bottom - 1][block.right - 1 :][:2] == "17"


@LOOKS
def test_a_long_banner_is_shown_whole(sit_down, on_tiny, look):
    player = sit_down(lint(on_tiny("scenarios: {s: {room: '@..r', legend: {r: rat}}}")), look=look).enter()
    presenter, name = player.app.screens[-1].presenter, "Grimtooth the Unready, the Armoured Venomous Stalker"
    presenter.say(Remark(name, banner=True), player.app.shell.now)
    presenter.log = []
    assert name in player.read()


@LOOKS
def test_a_hint_hides_no_sign_of_a_landmark(sit_down, look):
    player = sit_down(lint([TINY], ["floors.top.camera=follow"]), look=look).start("cellar")
    player.wait(3)
    view, plan = player.app.screens[-1].view(), player.game.map
    # Up and a little to the right, where hints are.
    hero, landmark = 30 * plan.width + 2, (14, Icon("█", "#ff00ff"))
    scene = view.scene._replace(
        framing=view.scene.framing._replace(hero=hero, focus=(2, 30)), landmarks=[landmark]
    )
    counts = []
    for hint in ("", "A hint that is long enough to take two lines, in either look. " * 2):
        pixels = drawn(player, view._replace(scene=scene, hint=hint), (0, 0, 1280, 720))
        counts.append(((pixels[..., ::2] == 255).all(axis=2) & (pixels[..., 1] < 60)).sum())
    assert counts[0] == counts[1] > 0


@pytest.mark.parametrize(("color", "walls"), [("#c4ccdc", 2), ("#556070", 0)])
def test_only_a_bright_wall_is_darkened_beside_a_doors_sign(sit_down, on_tiny, color, walls):
    mods = on_tiny(f"""
        themes: {{plain: {{wall: {{glyph: "#", color: "{color}"}}}}}}
        patch: {{floors: {{top: {{theme: plain}}}}, room_types: {{burrow: {{glyph: B}}}}}}
    """)
    player = sit_down(lint(mods)).start("cellar")
    scene = player.app.screens[-1].view().scene
    (door,) = scene.doors
    in_the_room = walls_by_signs(scene).intersection(player.game.map.places_of(player.game.room))
    assert len(in_the_room) == walls and door.behind.glyph == "B"


@LOOKS
def test_a_room_with_waves_counts_them(sit_down, look):
    loaded = lint([TINY], ["room_types.burrow.waves=3", "heroes.cat.hp=999"])
    player = sit_down(loaded, look=look).start("cellar")
    game = player.game
    for wave in (1, 2, 3):
        player.let_a_bot_play(until=lambda wave=wave: game.awake and len(game.room.waves) == 3 - wave)
        assert f"Wave {wave} of 3" in player.read()
    player.let_a_bot_play(until=lambda: game.room_state.state == "cleared")
    assert "Wave" not in player.read()


def test_the_map_outdoors_shows_the_ground_that_was_seen_in_place_of_lines(sit_down):
    player = sit_down().start("threshold")
    player.press("N1")
    game = player.game
    player.let_a_bot_play(until=lambda: sum(each.visited for each in game.stage.rooms) > 1)
    player.press("M")
    minimap, plan = player.app.screens[-1].view().minimap, game.map
    (left, top), _, rgba = minimap.survey
    shown = {(top + y) * plan.width + left + x for y, x in zip(*rgba[..., 3].nonzero(), strict=True)}
    seen = {at for at, code in enumerate(plan.tiles) if code and game.stage.seen[at]}
    assert shown - game.terrain.doors.keys() == seen
    assert not any(minimap.rooms[a].is_visited and minimap.rooms[b].is_visited for a, b, _ in minimap.ways)
    usual = mode(map(tuple, rgba[rgba[..., 3] > 0][:, :3].tolist()))
    for look in ("sprites", "console"):
        player.app.shell.asked_look = look
        assert (player.pixels()[80:640, 60:940] == usual).all(axis=2).any()


def test_a_picture_of_a_floor_puts_the_formula_in_its_name_into_words(on_tiny):
    pictures = []
    for name in ("Level {floor.depth}", "Level depth"):
        content = load_content(on_tiny(f"patch: {{floors: {{top: {{name: '{name}'}}}}}}"))
        pictures.append(draw_floors(content, [("1", start_run(content).map)]))
    assert pictures[0] == pictures[1]
