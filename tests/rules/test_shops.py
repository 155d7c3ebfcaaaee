import pytest

from engine import load_content
from engine.rules import events
from engine.rules.run.resources import stock
from engine.text.messages import refusal_text
from tests.support import arena, play

STALL = """
    counters: {{favour: {{}}}}
    items:
      gem: {{}}
      purse: {{purse: {{coins: 3}}}}
      salve: {{if: {{check: hero.hp < 20}}, do: [{{heal: {{amount: 1}}}}]}}
    patch: {{reward_tables: {{crumbs: {{one_of: {{gem: {{item: gem}}}}}}}}}}
    shops: {{stall: {{currency: {currency}, wares: 1, prices: {{{ware}: 5}}}}}}
    room_types: {{stall: {{shop: stall}}}}
"""
MEANS = {
    "coins": (lambda n: {"give": {"item": "tiny:coin", "count": n}}, lambda game: game.run.purse["coins"]),
    "gem": (lambda n: {"give": {"item": "test:gem", "count": n}}, lambda game: stock(game, "test:gem")),
    "purse": (
        lambda n: {"give": {"item": "test:purse", "count": n}},
        lambda game: game.run.purse["coins"] / 3,
    ),
    "favour": (
        lambda n: {"count": {"counter": "test:favour", "by": n}},
        lambda game: game.run.counters["test:favour"],
    ),
}


@pytest.mark.parametrize("currency", MEANS)
@pytest.mark.parametrize(("means", "left"), [(4, 4), (5, 0), (13, 8)])
def test_a_ware_costs_its_price_in_any_currency(on_tiny, currency, means, left):
    content, (given, held) = (
        load_content(on_tiny(STALL.format(currency=currency, ware="collar"))),
        MEANS[currency],
    )
    game = arena(content, "#@$#", room_type="test:stall", setup=[given(means)])
    play(game, "east", "choose 1")
    assert (held(game), bool(game.run.gear), bool(game.stage.loot)) == (left, means >= 5, means < 5)


def test_a_ware_of_no_use_is_not_sold(on_tiny):
    content = load_content(on_tiny(STALL.format(currency="health", ware="salve")))
    game = arena(content, "#@$#", room_type="test:stall")
    (refusal,) = (event for event in play(game, "east") if isinstance(event, events.Refused))
    assert "no use for the Salve" in refusal_text(game, refusal) and (
        game.hero.hp,
        game.run.prompts,
    ) == (24, [])
