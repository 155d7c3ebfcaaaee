"""What all cards share, and the card of anything that is carried."""

from engine.model.amounts import evaluate
from engine.model.families.condition import holds
from engine.model.kinds.abilities import Ability
from engine.model.kinds.creatures import AttackType
from engine.model.kinds.modifiers import Bearer
from engine.model.kinds.numbers import Counter
from engine.model.values import PURSE
from engine.rules.run.game import Game
from engine.rules.run.scope import preview
from engine.rules.state import Actor
from engine.text.prose import Prose
from engine.window.views.palette import DIM, readable
from engine.window.views.rows import Row, icon_of
from engine.words.effects.attacking import Shoot


def flavour(thing: Bearer) -> list[Row]:
    return [Row(thing.description, DIM)] if thing.description else []


def prose_for(game: Game, you: bool = True) -> Prose:
    return Prose(game.content, you, turns=not game.real_time, depth=game.depth, campaign=game.campaign.id)


def bearer_card(game: Game, thing: Bearer, suffix: str = "") -> list[Row]:
    content = game.content
    icon = icon_of(content, thing) if thing.sprite or thing.glyph != "?" else None
    title = Row(thing.name + suffix, readable(thing.color), icon, bold=True)
    return [title, *map(Row, prose_for(game).explained(thing)), *flavour(thing)]


def is_shown(game: Game, counter: Counter, holder: Actor | None = None) -> bool:
    return bool(counter.show) and holds(counter.show_if, preview(game, holder))


def is_worth_showing(game: Game, ability: Ability) -> bool:
    """Not one that is paid in a part of the purse which this game lacks."""
    return all(is_shown(game, game.content.counters[each]) for each in ability.cost if each in PURSE)


def attack_amount(
    game: Game, attacker: Actor, attack: AttackType, victim: Actor | None = None
) -> tuple[float, str | None]:
    """Before any defense, and of what type."""
    shot = next((each for each in attack.do if isinstance(each, Shoot)), None)
    source = shot if shot and (attack.area is None or attack.damage == 0) else attack
    if source is attack and attack.area is None:
        return 0, None
    return evaluate(source.damage, preview(game, attacker, victim)), source.type
