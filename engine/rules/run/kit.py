"""What is unlocked, and which abilities the hero has."""

from functools import lru_cache
from typing import NamedTuple

from engine.model.content import Content, per_content
from engine.model.kinds.abilities import Ability
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.creatures import HeroType
from engine.model.kinds.floors import Floor
from engine.model.kinds.items import Item
from engine.model.kinds.modifiers import Boon, Curse
from engine.rules.run.game import Game
from engine.rules.run.scope import preview

Unlockable = Floor | Campaign | HeroType | Item | Boon | Curse | Ability


class Usable(NamedTuple):
    """An ability, and the item that is spent on it if there is one."""

    ability: Ability
    item: Item | None = None

    @property
    def id(self) -> str:
        """What a command calls it."""
        return self.item.id if self.item else self.ability.handle


def is_unlocked(game: Game, thing: Unlockable) -> bool:
    if game.run.legacy.all_unlocked:
        return True
    if isinstance(thing, Item) and (thing.use or thing.abilities):
        given = (game.content.abilities[each] for each in (thing.use, *thing.abilities) if each)
        if not all(is_unlocked(game, each) for each in given):
            return False
    return thing.unlock is None or thing.unlock.holds(preview(game))


@per_content
def items_with_locks(content: Content) -> set[str]:
    locked = {each.id for each in content.abilities.values() if each.unlock}
    return {i.id for i in content.items.values() if i.unlock or not locked.isdisjoint([i.use, *i.abilities])}


def abilities_of(game: Game) -> list[Ability]:
    """A key has one ability: the last that claims it."""
    granted = granted_to_the_hero(game)
    return _by_handle(game.content, granted, _still_locked(game, granted))


def granted_to_the_hero(game: Game) -> tuple[str, ...]:
    return (*game.campaign.abilities, *game.sheets[game.hero].qualities.abilities, *game.run.abilities)


def _still_locked(game: Game, granted: tuple[str, ...]) -> tuple[str, ...]:
    abilities = game.content.abilities
    return tuple([a for a in granted if abilities[a].unlock and not is_unlocked(game, abilities[a])])


@lru_cache(maxsize=32)
def _by_handle(content: Content, granted: tuple[str, ...], locked: tuple[str, ...]) -> list[Ability]:
    held = (content.abilities[each] for each in granted if each not in locked)
    return list({ability.handle: ability for ability in held}.values())


def on_key(game: Game, key: str) -> Ability | None:
    for ability in abilities_of(game):
        if ability.key == key:
            return ability
    return None


def usables_of(game: Game) -> list[Usable]:
    content = game.content
    found = [Usable(ability) for ability in abilities_of(game)]
    for item in map(content.items.__getitem__, game.run.items):
        if item.use:
            found.append(Usable(content.abilities[item.use], item))
    return found


def charges_left(game: Game, ability: Ability) -> int:
    return max(0, (ability.charges or 0) - game.run.spent.get(ability.handle, 0))


def is_charged(game: Game, ability: Ability) -> bool:
    has_charges = not ability.charges or charges_left(game, ability) >= ability.spends
    return has_charges and ability.handle not in game.run.waits


def give_charges(game: Game, ability: Ability, count: int) -> None:
    spent = game.run.spent
    if (lacking := min(spent.pop(ability.handle, 0), ability.charges or 0) - count) > 0:
        spent[ability.handle] = lacking


def refill(game: Game, ability: Ability) -> None:
    run, handle = game.run, ability.handle
    if (handle in run.waits or handle in run.spent) and (not ability.key or on_key(game, handle) is ability):
        if ability.charges:
            give_charges(game, ability, 1)
        else:
            run.waits.pop(handle, None)
