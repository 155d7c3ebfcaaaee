"""What bots go by: each thing's worth in sparring, measured once for a hero and then kept."""

from math import sqrt

from engine.bots.appraisal import Appraisal
from engine.bots.giving import give
from engine.bots.sparring import FIGHTS_TO_COME, Sparring
from engine.checks.analysis.fingerprints import fingerprint, in_campaign
from engine.model.content import KINDS, Content, per_content
from engine.model.families.lint import Key
from engine.model.kinds.items import Affix, Item
from engine.model.kinds.modifiers import Modifier
from engine.model.stats import fixed_stats
from engine.packs.caching.store import fetch, keep
from engine.rules.progress.floors import equip
from engine.rules.run.game import Game

_KIND_OF = {cls: kind for kind, cls in KINDS.items()}


@per_content
def armoury(content: Content, campaign: str) -> list[Item]:
    """The plain weapons that a campaign can give."""
    found = (content.items[each] for kind, each in sorted(in_campaign(content, campaign)) if kind == "items")
    return [each for each in found if each.attack and each.slot and not (each.rarity or each.triggers)]


def as_usually_armed(game: Game, bout: int) -> None:
    """With each plain weapon in turn, and as much power again for what it would have rolled."""
    equip(game)
    if weapons := armoury(game.content, game.run.campaign):
        weapon, bonus = weapons[bout % len(weapons)], game.hero.bonus
        give(game, ("items", weapon.id))
        bonus["power"] = bonus.get("power", 0) + fixed_stats(weapon.stats).get("power", 0)


class _Measures:
    """Each is taken when it is first needed, and kept on disk for other workers and later commands."""

    def __init__(self, content: Content, campaign: str, hero: str) -> None:
        weapons = [("items", each.id) for each in armoury(content, campaign)]
        self.content, self.known = content, dict[object, float]()
        self._shelf = fingerprint(content, [("campaigns", campaign), ("heroes", hero), *weapons], hero)
        self._sparring: Sparring | None = None

    def take(self, game: Game, key: Key, amount: float = 0) -> float:
        name = fingerprint(self.content, [key], f"{key} {amount}")
        kept = fetch(self._shelf, dict[str, float]) or {}
        if name not in kept:
            self._sparring = self._sparring or Sparring(game, as_usually_armed)

            def add_to_the_stat(game: Game) -> None:
                game.hero.bonus[key[1]] = game.hero.bonus.get(key[1], 0) + amount
                game.restat(game.hero)

            worth = self._sparring.worth_after(add_to_the_stat) if amount else self._sparring.worth_of(key)
            keep(self._shelf, kept := (fetch(self._shelf, dict[str, float]) or {}) | {name: worth})
        return kept[name]


_measures_of = per_content(_Measures)


def key_of(modifier: Modifier) -> Key:
    return _KIND_OF[type(modifier)], modifier.id


class Measured(Appraisal):
    def behaviour_worth(self, game: Game, modifier: Modifier) -> float:
        measures = _measures_of(game.content, game.run.campaign, game.hero.kind)
        if modifier not in measures.known:
            worth = measures.take(game, key_of(modifier))
            if isinstance(modifier, Affix):
                # It was tried at its usual roll. More does not count in full, as blows come whole.
                worth *= sqrt(modifier.roll / game.content.affixes[modifier.id].roll)
            is_spent = isinstance(modifier, Item) and modifier.use and not modifier.has_lasting_effect
            measures.known[modifier] = worth / FIGHTS_TO_COME if is_spent else worth
        return measures.known[modifier]

    def declared_worth(self, game: Game, stat: str, amount: float) -> float:
        measures = _measures_of(game.content, game.run.campaign, game.hero.kind)
        if (stat, amount) not in measures.known:
            measures.known[stat, amount] = amount and measures.take(game, ("stats", stat), amount)
        return measures.known[stat, amount]
