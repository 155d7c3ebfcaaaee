"""Movement words."""

from engine.model.values import Reach, Word


class Movement(Word):
    """How an enemy walks between attacks. Every kind keeps off hazards where it can."""


class Chase(Movement):
    """Takes the shortest way to the hero, going round its allies."""


class KeepDistance(Movement):
    """Stays about this many tiles from the hero, in line with it where it can."""

    value: Reach


class Orbit(Movement):
    """Circles the hero at this distance."""

    value: Reach


class Charge(Movement):
    """Seeks the hero's row or column, to attack along it."""


class Guard(Movement):
    """Stands between the hero and its nearest ally. With no ally, it chases."""


class Flee(Movement):
    """Runs from the hero, stopping every third step so that it can be caught."""


class Wander(Movement):
    """Walks at random."""


class Stay(Movement):
    """Never walks."""
