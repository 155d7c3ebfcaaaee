"""The words of a trigger's `when`."""

from engine.model.values import Seconds, Share, Word


class Moment(Word):
    """What a trigger waits for. Its owner is `self`, and the event's other party is `other`."""


class Hit(Moment):
    """Its attack or shot hurt `other`, for `event.amount`."""


class WasHurt(Moment):
    """It lost `event.amount` health, to `other` if anyone."""


class Killed(Moment):
    """It killed `other`."""


class Died(Moment):
    """It died, killed by `other` if anyone."""


class Attacked(Moment):
    """Its attack struck, whether or not that hit anyone."""


class Dodged(Moment):
    """The hero dodged. `other` is an enemy passed through, if any."""


class Moved(Moment):
    """It walked a tile."""


class Waited(Moment):
    """The hero let a turn pass. In real time, never."""


class Pushed(Moment):
    """It pushed or pulled `other`."""


class WasPushed(Moment):
    """`other` pushed or pulled it."""


class Spawned(Moment):
    """An enemy woke or was summoned for the first time, or the hero began the run."""


class PickedUp(Moment):
    """The hero picked up, bought or was given an item, `event.amount` of it."""


class Bought(Moment):
    """The hero paid `event.amount` in a shop."""


class PlacedBomb(Moment):
    """The hero placed a bomb."""


class Crafted(Moment):
    """The hero made something at a station."""


class EnteredRoom(Moment):
    """The hero first stepped into a room. `event.amount` is how many enemies it holds."""


class ClearedRoom(Moment):
    """The last enemy of a room died."""


class EnteredFloor(Moment):
    """The hero arrived on a floor."""


class ClearedFloor(Moment):
    """The hero finished a floor. A deed done now counts toward the next floor's unlock."""


class FoundSecret(Moment):
    """The hero opened a secret door."""


class Fled(Moment):
    """The hero left a room whose fight had begun."""


class BeatBoss(Moment):
    """The boss `other` died."""


class Every(Moment):
    """Each time that this many seconds pass. For a tile: while `other` stands on it."""

    value: Seconds


class HealthBelow(Moment):
    """Its health fell below this share of the maximum."""

    value: Share


class SteppedOn(Moment):
    """For a tile: `other` walked, landed or was pushed onto it."""


class Used(Moment):
    """For a solid tile: the hero walked into it."""


class Broken(Moment):
    """For a tile: it broke."""
