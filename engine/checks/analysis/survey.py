"""What the sense checks share: every part of every definition, with its address, and what refers to what."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import Any, TypeVar

from engine.checks.analysis.notes import Notes, notes_on
from engine.model.content import FOE_KINDS, Content, per_content
from engine.model.families.lint import CREATURES, ENEMIES, THE_HERO, TILES, Key, Owners, Site
from engine.model.kinds.campaigns import Campaign, Mixing
from engine.model.kinds.creatures import Creature, HeroType
from engine.model.kinds.items import Entry, Item, Recipe, Shop
from engine.model.values import PURSE, RANGE
from engine.packs.loader import Loaded
from engine.packs.reading.addresses import address_of
from engine.packs.reading.nodes import COMMAND_LINE
from engine.words.effects.attacking import Strike
from engine.words.effects.counting import CountUp
from engine.words.effects.items import Give
from engine.words.effects.rooms import Descend
from engine.worldgen.interiors import layout_fits, layout_pool

_T = TypeVar("_T")
_BY_THEIR_USERS = ("attacks", "traits", "questions", "routines")


class Parts:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.references: dict[Key, list[Key]] = defaultdict(list)
        self.brings: dict[Key, list[tuple[str, Key]]] = defaultdict(list)
        """Of those, what a definition may bring into play, and by which of its fields."""
        self.texts: list[tuple[Site, str]] = []
        """Those that are more than ASCII."""
        self.formulas: list[tuple[Site, str]] = []
        self.dangling: list[str] = []
        """Ids that name nothing. Only content that did not come through lint has any."""
        self._parts: dict[type, list[tuple[Site, Any]]] = defaultdict(list)
        self._every: dict[type, list[tuple[Site, Any]]] = {}
        self._floors: dict[str, list[str]] = {}
        for kind, definitions in content.kinds.items():
            for definition in definitions.values():
                self._take(notes_on(kind, definition))

    def _take(self, notes: Notes) -> None:
        key, kinds = notes.key, self.content.kinds
        for part in notes.parts:
            self._parts[type(part[1])].append(part)
        self.texts += notes.texts
        self.formulas += notes.formulas
        for leaf, name, field in notes.names:
            is_known = False
            for kind in leaf.kinds:
                if name in kinds[kind]:
                    is_known = True
                    self.references[key].append(named := (kind, name))
                    if field:
                        self.brings[key].append((field, named))
            if not (is_known or name in leaf.choices or name in self.content.abilities):
                self.dangling.append(name)

    def every(self, cls: type[_T]) -> list[tuple[Site, _T]]:
        """The list is shared, and not to be changed."""
        if cls not in self._every:
            groups = (group for each, group in self._parts.items() if issubclass(each, cls))
            self._every[cls] = list(chain.from_iterable(groups))
        return self._every[cls]

    def reached_from(self, start: Key, skip: tuple[str, ...] = ()) -> Iterator[Key]:
        return self._reached([start], skip)

    def _reached(self, waiting: list[Key], skip: tuple[str, ...]) -> Iterator[Key]:
        seen = set(waiting)
        for key in waiting:
            yield key
            for each in self.references.get(key, ()):
                if each not in seen and each[0] not in skip:
                    seen.add(each)
                    waiting.append(each)

    def floors_of(self, campaign: Campaign) -> list[str]:
        """Its own in order, and then those that a `descend` leads to."""
        if campaign.id not in self._floors:
            self._floors[campaign.id] = self._follow_descents(campaign)
        return list(self._floors[campaign.id])

    def _follow_descents(self, campaign: Campaign) -> list[str]:
        floors = campaign.floor_order
        jumps = [
            (site.key, effect.to) for site, effect in self.every(Descend) if effect.to in self.content.floors
        ]
        starts = [("campaigns", campaign.id), *(("floors", each) for each in floors)]
        for start in starts if jumps else ():
            reached = set(self.reached_from(start, skip=("campaigns", "floors")))
            for to in (to for key, to in jumps if to and (key in reached or key[0] == "deeds")):
                if to not in floors:
                    floors.append(to)
                    starts.append(("floors", to))
        return floors

    @cached_property
    def named(self) -> set[Key]:
        """What some other definition refers to."""
        return {each for key, targets in self.references.items() for each in targets if each != key}

    @cached_property
    def bringers(self) -> dict[Key, list[Key]]:
        """`brings`, the other way round."""
        found: dict[Key, list[Key]] = defaultdict(list)
        for key, brought in self.brings.items():
            for _, each in brought:
                found[each].append(key)
        return found

    @cached_property
    def campaigns_with(self) -> dict[Key, list[str]]:
        """The campaigns in which each definition can be met."""
        found: dict[Key, list[str]] = defaultdict(list)
        for campaign in self.content.campaigns.values():
            roots = [("heroes", each) for each in campaign.roster]
            roots += [("abilities", each) for each in campaign.abilities]
            roots += [("floors", each) for each in self.floors_of(campaign)]
            # A condition may name another campaign or floor without leading there.
            for key in self._reached([*dict.fromkeys(roots)], skip=("campaigns", "floors", "deeds")):
                found[key].append(campaign.id)
        return found

    @cached_property
    def layout_rooms(self) -> dict[str, set[tuple[int, int]]]:
        """The sizes of the rooms that each layout is drawn in, where that is known ahead."""
        content = self.content
        found: dict[str, set[tuple[int, int]]] = defaultdict(set)
        for floor in content.floors.values():
            # A definition that was left out has its own error.
            with suppress(KeyError):
                for section in (each for each in floor.sections(content) if each.rooms_are_alike):
                    size = section.largest_room or (0, 0)
                    for room_type in (each for each in section.rooms if each in content.room_types):
                        for name in layout_pool(content, floor.id, room_type, section.zone):
                            if name in content.layouts and layout_fits(content.layouts[name], *size):
                                found[name].add(size)
        return found

    @cached_property
    def counted(self) -> set[str]:
        """Counters that can be anything but 0."""
        content = self.content
        found = {effect.counter for _, effect in self.every(CountUp)}
        found |= {
            each.id for each in content.counters.values() if each.start or each.min or each.max is not None
        }
        found.update(PURSE)
        found |= {each for _, item in self.every(Item) for each in item.counters or ()}
        return found | {each for _, creature in self.every(Creature) for each in creature.counters}

    @cached_property
    def given(self) -> set[str | None]:
        """Items and boons that a `give` names."""
        return {each for _, effect in self.every(Give) for each in (effect.item, effect.boon)}

    @cached_property
    def obtainable(self) -> set[str | None]:
        """Items that something drops, sells or gives."""
        given: set[str | None] = {entry.item for _, entry in self.every(Entry) if entry.chance != 0}
        given |= {effect.item for site, effect in self.every(Give) if site.key[0] != "scenarios"}
        given |= {item for _, shop in self.every(Shop) for item in shop.prices}
        given |= {item for _, hero in self.every(HeroType) for item in hero.items}
        given |= {mixing.blend for _, mixing in self.every(Mixing)}
        given |= {recipe.makes for _, recipe in self.every(Recipe)}
        return given | {item.salvage for _, item in self.every(Item) if item.id in given}

    @cached_property
    def owners(self) -> dict[Key, Owners]:
        """Who may be `self` in each definition."""
        fixed = dict.fromkeys(FOE_KINDS, ENEMIES) | {
            "tiles": TILES,
            "statuses": CREATURES,
            "voices": CREATURES,
        }
        owners: dict[Key, Owners] = defaultdict(Owners)
        for kind, definitions in self.content.kinds.items():
            if kind not in _BY_THEIR_USERS:
                owners.update(((kind, each), fixed.get(kind, THE_HERO)) for each in definitions)
        waiting, strikers = list(owners), {site.key for site, effect in self.every(Strike) if effect.use}
        for user in waiting:
            for field, used in self.brings.get(user, ()):
                if used[0] in _BY_THEIR_USERS:
                    is_the_heros = field in ("attack", "random_trait")
                    given = THE_HERO if is_the_heros else ENEMIES
                    if used[0] in ("questions", "routines"):
                        given = owners[user]
                    elif user in strikers and used[0] == "attacks":
                        given |= owners[user]
                    if not given <= owners[used]:
                        owners[used] |= given
                        waiting.append(used)
        is_borrowed = any(effect.like for _, effect in self.every(Strike))
        for kind in _BY_THEIR_USERS:
            for each in self.content.kinds[kind]:
                if kind == "attacks" and is_borrowed:
                    owners[kind, each] = CREATURES
                # What nothing uses yet may be meant for anyone.
                owners[kind, each] = owners[kind, each] or CREATURES
        return owners


class Survey(Parts):
    """The parts of loaded packs, which problems can be reported against."""

    def __init__(self, loaded: Loaded) -> None:
        # Shared, as a run that is reloaded wants the same parts a moment later.
        vars(self).update(vars(parts_of(loaded.content)))
        self.loaded = loaded
        self.whole = not loaded.report.failed
        """Nothing was left out for an error, so what is not here does not exist."""

    def own(self, cls: type[_T]) -> list[tuple[Site, _T]]:
        """Those that can be warned of, if no other definition is among the causes."""
        blameable = self.loaded.blameable
        return [each for each in self.every(cls) if each[0].key in blameable]

    def each(self, cls: type[_T], check: Callable[["Survey", Site, _T], None]) -> None:
        self.each_of(self.every(cls), check)

    def each_of(self, parts: Iterable[tuple[Site, _T]], check: Callable[["Survey", Site, _T], None]) -> None:
        for site, part in parts:
            try:
                check(self, site, part)
            except KeyError:
                # It refers to a definition that was left out, whose error is already reported.
                if self.whole:
                    raise

    def flag(self, code: str, site: Site, message: str, hint: str = "") -> None:
        self.loaded.flag(code, site.key, site.path, message, hint)

    def warn(self, code: str, site: Site, message: str, hint: str = "", causes: Iterable[Site] = ()) -> None:
        """At the site, or at a cause that a later pack wrote. Packs that were only required are let be."""
        suspects = [site, *causes]
        if self.loaded.blameable.isdisjoint(each.key for each in suspects):
            return
        blamed = self.latest(suspects)
        if self.loaded.place(blamed.key, *blamed.path).pack in (*self.loaded.asked_for, COMMAND_LINE):
            about = "" if blamed.key == site.key else f"in {address_of(*site.key)}, "
            self.flag(code, blamed, about + message, hint)

    def warn_if_idle(self, site: Site, fields: str, reason: str, *causes: Site) -> None:
        """What is inherited is let be: a child may well use only part of its parent."""
        blameable = self.loaded.blameable
        if site.key not in blameable and not (causes and any(each.key in blameable for each in causes)):
            return
        for field in fields.split():
            if self.loaded.is_written(site.key, *site.path, field):
                self.warn("no-effect", site.below(field), f"`{field}` does nothing: {reason}", "", causes)

    def warn_if_over(self, site: Site, count: float | str, most: int, of: str, *causes: Site) -> None:
        """Nothing is said of a formula."""
        if isinstance(count, str):
            count = int(ends[2]) if (ends := RANGE.fullmatch(count)) else 0
        if count > most:
            self.warn(
                "cut-short", site, f"this can come to {count:,g}, and at most {most} {of}", causes=causes
            )

    def was_asked_for(self, site: Site) -> bool:
        """Whether a value was written in a pack that is being checked, not in one that it builds on."""
        loaded = self.loaded
        return site.key in loaded.blameable and loaded.place(site.key, *site.path).pack in loaded.asked_for

    def latest(self, suspects: list[Site]) -> Site:
        """Of values that do not go together, the first of those from the pack that loads last."""
        return max(
            suspects, key=lambda site: self.loaded.report.turn_of(self.loaded.place(site.key, *site.path))
        )


@per_content
def parts_of(content: Content) -> Parts:
    return Parts(content)
