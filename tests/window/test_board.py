from engine import load_content
from engine.window.views.board.shots import shots_in_view, style_of
from engine.window.views.palette import CALM, DANGER
from tests.support import arena, play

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
