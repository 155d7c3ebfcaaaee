"""The moments. They lie below the rules, unlike other words, because the rules announce them by class."""

from engine.model.content import Content
from engine.model.families.lint import CREATURES, ENEMIES, THE_HERO, TILES, Lint, Site
from engine.model.families.moment import Moment
from engine.model.families.word import SomeProse
from engine.model.kinds.items import Affix, Item
from engine.model.kinds.modifiers import Boon, GearSet, StatusType, Synergy
from engine.model.kinds.places import Tile
from engine.model.values import Definition, Seconds, Share


class _OfTheHero(Moment):
    is_base = True
    heard_by = THE_HERO
    other = None


class _OfTwoCreatures(Moment):
    is_base = True
    heard_by = CREATURES
    other = "them"


class _OfATile(Moment):
    is_base = True
    heard_by = TILES
    other = "them"


def _why_nobody_stands(owner: Definition) -> str:
    if isinstance(owner, Tile) and (owner.solid or owner.pit):
        return f"nobody stands on a {'solid tile' if owner.solid else 'pit'}"
    return ""


class Hit(_OfTwoCreatures):
    """Its attack or shot hurt `other`, for `event.amount`."""

    reads, amount = "on a hit", "the damage"


class WasHurt(_OfTwoCreatures):
    """It lost `event.amount` health, to `other` if anyone. A killing blow counts, but cannot be healed."""

    reads, other, amount = "when hurt", "the attacker", "the damage"


class Killed(_OfTwoCreatures):
    """It killed `other`. Among the hero and its allies, killing one another does not count."""

    reads, other_is_dead = "on a kill", True


class Died(_OfTwoCreatures):
    """It died, killed by `other` if anyone."""

    reads, other, owner_is_dead = "on death", "the killer", True


class FoeDied(Moment):
    """`other`, a foe of the hero, died by any cause."""

    reads, heard_by, other, other_is_dead = "when a foe dies", THE_HERO, "them", True


class FoeFell(Moment):
    """`other`, a foe of the hero, was killed by the room, by a collision or by another creature."""

    reads, heard_by, other, other_is_dead = "when a foe dies by no blow of yours", THE_HERO, "them", True


class UsedAbility(Moment):
    """The hero used an ability or an item. `other` is who was aimed at, if anyone."""

    reads, heard_by, other, has_item = "on using an ability or an item", THE_HERO, "them", True


class Attacked(_OfTwoCreatures):
    """Its attack struck, whether or not that hit anyone."""

    reads = "on each attack"


class Dodged(Moment):
    """The hero dodged. `other` is an enemy passed through, if any."""

    reads, heard_by, other = "on a dodge", THE_HERO, "an enemy passed through"

    def why_unheard(self, content: Content, owner: Definition) -> str:
        return "" if content.has_a_dodge else "no hero has a `dodge`"


class Moved(Moment):
    """It walked a tile."""

    reads, heard_by, other = "on each step", CREATURES, None


class Waited(_OfTheHero):
    """The hero let a turn pass. In real time, never."""

    reads = "on waiting"

    def why_unheard(self, content: Content, owner: Definition) -> str:
        return "nobody waits in real time" if all(c.real_time for c in content.campaigns.values()) else ""


class Pushed(_OfTwoCreatures):
    """It pushed or pulled `other`."""

    reads = "on a push"


class WasPushed(_OfTwoCreatures):
    """`other` pushed or pulled it."""

    reads, other = "when pushed", "the pusher"


class Spawned(_OfTwoCreatures):
    """An enemy woke or was summoned for the first time, or the hero began the run."""

    reads, other_is_target = "at the start", True

    def why_unheard(self, content: Content, owner: Definition) -> str:
        found_later = isinstance(owner, Item | Affix | Boon | Synergy | GearSet)
        return "the hero has `spawned` before it carries anything" if found_later else ""


class PickedUp(_OfTheHero):
    """The hero picked up, bought or was given an item, `event.amount` of it."""

    reads, amount, has_item = "on a pickup", "the amount", True


class Bought(_OfTheHero):
    """The hero paid `event.amount` in a shop."""

    reads, amount, has_item = "on a purchase", "the price", True


class PlacedBomb(_OfTheHero):
    """The hero placed a bomb."""

    reads = "on placing a bomb"


class Crafted(_OfTheHero):
    """The hero made something at a station."""

    reads, has_item = "on crafting", True


class EnteredRoom(_OfTheHero):
    """The hero first stepped into a room. `event.amount` is how many enemies it holds."""

    reads, amount = "on entering a new room", "its enemies"


class ClearedRoom(_OfTheHero):
    """The last enemy of a room died."""

    reads = "on clearing a room"


class EnteredFloor(_OfTheHero):
    """The hero arrived on a floor."""

    reads = "on a new floor"


class ClearedFloor(_OfTheHero):
    """The hero finished a floor. A deed done now counts toward the next floor's unlock."""

    reads = "on clearing a floor"


class Won(_OfTheHero):
    """The hero won the run, and was not merely stopped by a locked floor."""

    reads = "on winning"


class FoundSecret(_OfTheHero):
    """The hero opened a secret door."""

    reads = "on finding a secret"


class Fled(_OfTheHero):
    """The hero left a room whose fight had begun."""

    reads = "on fleeing"


class BeatBoss(Moment):
    """The boss `other` died."""

    reads, heard_by, other, other_is_dead = "on beating a boss", THE_HERO, "them", True


class Every(Moment):
    """Each time that this many seconds pass, from when it came. For a tile: while `other` stands on it."""

    value: Seconds

    reads, heard_by, other, other_is_target = "every {}", CREATURES | TILES, "them", True

    def describe(self, prose: SomeProse) -> str:
        return self.reads.format(prose.time(self.value)).replace("every 1 turn", "every turn")

    def why_unheard(self, content: Content, owner: Definition) -> str:
        return _why_nobody_stands(owner)


class WoreOff(Moment):
    """For a status: its seconds or its rooms ran out. A cure is not this, nor is leaving the floor."""

    reads, heard_by, other = "when it wears off", CREATURES, None

    def why_unheard(self, content: Content, owner: Definition) -> str:
        return "" if isinstance(owner, StatusType) else "only a status wears off"


class Ticks(Moment):
    """For a tile: each time that this many seconds pass, whether or not `other` stands on it."""

    value: Seconds

    reads, heard_by, other = "every {}", TILES, "them"

    def describe(self, prose: SomeProse) -> str:
        return Every(value=self.value).describe(prose)


class HealthBelow(_OfTwoCreatures):
    """Its health fell below this share of the maximum."""

    value: Share

    reads, amount = "on falling below {:.0%} health", "the amount"

    def describe(self, prose: SomeProse) -> str:
        return self.reads.format(self.value)

    def check(self, lint: Lint, site: Site) -> None:
        if not self.value and site.key[0] != "tiles":
            hint = "For a death, write `when: died`."
            lint.flag("never-happens", site.above(), "health never falls below 0%", hint)


class SteppedOn(_OfATile):
    """For a tile: `other` walked, landed or was pushed onto it."""

    reads, other = "when stepped on", "whoever did"

    def why_unheard(self, content: Content, owner: Definition) -> str:
        return _why_nobody_stands(owner)


class Used(Moment):
    """For a solid tile or a neutral creature: `other`, the hero, walked into it."""

    reads, heard_by, other = "when used", TILES | ENEMIES, "them"

    def check(self, lint: Lint, site: Site) -> None:
        if site.key[0] == "tiles" and not lint.content.tiles[site.key[1]].solid:
            lint.flag("never-happens", site.above(), "only a solid tile is `used`", "Add `solid: true`.")


class Broken(_OfATile):
    """For a tile: it broke."""

    reads = "when broken"

    def why_unheard(self, content: Content, owner: Definition) -> str:
        return "the tile has no `breaks`" if isinstance(owner, Tile) and owner.breaks == "never" else ""
