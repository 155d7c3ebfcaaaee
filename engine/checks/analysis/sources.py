"""Which definitions bring something about, such as a way off the floor or a key: always, or only by luck."""

from collections.abc import Callable, Iterable

from engine.checks.analysis.survey import Parts
from engine.model.content import FOE_KINDS
from engine.model.families.effect import Effect
from engine.model.families.lint import Key, Site
from engine.model.kinds.floors import Floor, Zone
from engine.model.kinds.items import Entry, RewardTable
from engine.model.values import RANGE
from engine.worldgen.interiors import layout_pool
from engine.worldgen.population import fight_pool

_BY_FIELD = ("campaigns", "floors", "zones", "room_types")
"""Only some of what these name comes with them, so they are asked about field by field."""


def exit_sites(parts: Parts) -> list[Site]:
    return [site for site, effect in parts.every(Effect) if effect.ends_floor]


class Sources:
    """`seeds` are the thing itself. With `surely`, what a roll may leave out does not count."""

    def __init__(self, parts: Parts, seeds: Iterable[Key], surely: bool) -> None:
        self.parts, self.content, self.surely = parts, parts.content, surely
        self.found = set(seeds)
        waiting = list(self.found)
        for key in waiting:
            for bringer in parts.bringers.get(key, ()):
                if bringer[0] in _BY_FIELD or bringer in self.found:
                    continue
                if not surely or self._always(bringer):
                    self.found.add(bringer)
                    waiting.append(bringer)

    def _always(self, key: Key) -> bool:
        kind, thing = key[0], self.content.kinds[key[0]][key[1]]
        if isinstance(thing, RewardTable):
            entries = [each for each in thing.entries.values() if each.weight or thing.all_of]
            return (all if thing.one_of else any)(map(self._always_gives, entries))
        if kind == "encounters":
            return any(count.low and self.has(FOE_KINDS, each) for each, count in thing.enemies.items())
        if kind == "shops":
            return bool(sum(not self.has(["items"], each) for each in thing.prices) < thing.wares.low)
        return True

    def _always_gives(self, entry: Entry) -> bool:
        ends = RANGE.fullmatch(str(entry.count))
        certain = entry.chance == 1 and entry.count != 0 and not (ends and not int(ends[1]))
        return certain and (self.has(["items"], entry.item) or self.has(["reward_tables"], entry.table))

    def has(self, kinds: Iterable[str], full_id: str | None) -> bool:
        return any((kind, full_id) in self.found for kind in kinds)

    def through(self, key: Key, *fields: str) -> bool:
        """Whether a definition does it itself, or by what these fields bring."""
        brought = self.parts.brings.get(key, ())
        return key in self.found or any(field in fields and each in self.found for field, each in brought)

    def in_pool(self, kinds: Iterable[str], pool: dict[str, float]) -> bool:
        join: Callable[[list[bool]], bool] = all if self.surely else any
        picks = [self.has(kinds, each) for each, weight in pool.items() if weight]
        return bool(picks) and join(picks)

    def on_floor(self, campaign: str, floor: str) -> bool:
        """By what the hero carries there, whatever the rooms."""
        return (
            self.through(("campaigns", campaign), "triggers", "hero", "heroes", "abilities")
            or self.through(("floors", floor), "triggers")
            or any(kind == "deeds" for kind, _ in self.found)
        )

    def in_built_room(self, room_type: str) -> bool:
        return self.through(("room_types", room_type), "triggers", "reward", "promises")

    def in_room(self, floor: Floor, zone: Zone | None, room_type: str) -> bool:
        room = self.content.room_types[room_type]
        return (
            self.through(("room_types", room_type), "triggers", "reward", "loot", "shop", "stand", "elite")
            or (not self.surely and self.through(("room_types", room_type), "promises"))
            or self.in_pool(["layouts"], layout_pool(self.content, floor.id, room_type, zone))
            or self.in_pool(
                ["encounters"] if room.fight == "encounter" else FOE_KINDS, fight_pool(floor, room, zone)
            )
        )
