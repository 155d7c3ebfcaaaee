"""What the sense checks share: every part of every definition, with its address, and what refers to what."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import chain
from typing import Any, TypeVar

from engine.model.content import FOE_KINDS, KINDS, Content, per_content
from engine.model.families.lint import CREATURES, ENEMIES, THE_HERO, TILES, Key, Owners, Site
from engine.model.kinds.campaigns import Campaign, Mixing
from engine.model.kinds.creatures import Creature, HeroType
from engine.model.kinds.items import Entry, Item, Recipe, Shop
from engine.model.values import PURSE, RANGE, Leaf, Model
from engine.packs.loader import Loaded
from engine.packs.reading.addresses import address_of
from engine.packs.reading.nodes import COMMAND_LINE
from engine.packs.reading.shapes import Family, ListOf, MapOf, Record, Shape, record_for
from engine.words.effects.attacking import Strike
from engine.words.effects.counting import CountUp
from engine.words.effects.items import Give
from engine.words.effects.rooms import Descend
from engine.worldgen.interiors import layout_fits, layout_pool

Path = tuple[str | int, ...]
_T = TypeVar("_T")
_ONLY_NAMES = frozenset(
    (
        "if",
        "unlock",
        "seal",
        "from",
        "counts_as",
        "needs",
        "pieces",
        "immune",
        "take",
        "cure",
        "currency",
        "cost",
        "recharge",
        "identify",
        "show_if",
        "ranks",
        "goal_if",
    )
)


_TEXTS, _FORMULAS = ("text", "glyph"), ("amount", "count")
_BY_THEIR_USERS = ("attacks", "traits", "questions", "routines")


def _has_anything_to_note(shape: Shape) -> bool:
    return not isinstance(shape, Leaf) or bool(shape.kinds) or shape.form in (*_TEXTS, *_FORMULAS)


@cache
def _fields_to_visit(cls: type[Model]) -> list[tuple[str, str, Any, type | None, Shape]]:
    """As plain tuples, since every field of all content passes through here on each lint."""
    fields = record_for(cls).fields.items()
    return [
        (name, f.attribute, f.default, f.only, f.shape)
        for name, f in fields
        if _has_anything_to_note(f.shape)
    ]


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
        self._subclasses: dict[type, list[type]] = {}
        for kind, definitions in self.content.kinds.items():
            for full_id, definition in definitions.items():
                self._visit_record(record_for(KINDS[kind]), definition, (kind, full_id), ())

    def _visit(self, shape: Shape, value: Any, key: Key, path: Path) -> None:
        if isinstance(shape, Leaf):
            self._visit_leaf(shape, value, key, path)
        elif isinstance(shape, ListOf):
            for index, item in enumerate(value):
                self._visit(shape.item, item, key, (*path, index))
        elif isinstance(shape, MapOf):
            of_values = _has_anything_to_note(shape.value)
            for name, item in value.items():
                self._visit_leaf(shape.key, name, key, path)
                if of_values:
                    self._visit(shape.value, item, key, (*path, name))
        elif isinstance(shape, Family):
            self._visit_record(record_for(value.__class__), value, key, (*path, value.word))
        else:
            self._visit_record(shape, value, key, path)

    def _visit_leaf(self, leaf: Leaf, value: Any, key: Key, path: Path) -> None:
        if leaf.kinds:
            named = [(kind, value) for kind in leaf.kinds if value in self.content.kinds[kind]]
            self.references[key] += named
            if _ONLY_NAMES.isdisjoint(path):
                self.brings[key] += [(str(path[0]), each) for each in named]
            if not named and value not in leaf.choices and value not in self.content.abilities:
                self.dangling.append(value)
        elif leaf.form in _TEXTS and not value.isascii():
            self.texts.append((Site(key, path), value))
        elif leaf.form in _FORMULAS and isinstance(value, str):
            self.formulas.append((Site(key, path), value))

    def _visit_record(self, shape: Record, value: Model, key: Key, path: Path) -> None:
        self._parts[type(value)].append((Site(key, path), value))
        if shape.rest:
            self._visit(shape.rest[1], getattr(value, shape.rest[0]), key, path)
        for name, attribute, default, only, below in _fields_to_visit(shape.cls):
            held = getattr(value, attribute)
            if held is not default and (held or held == "" != default) and only in (None, type(held)):
                self._visit(below, held, key, path if name == "value" else (*path, name))

    def every(self, cls: type[_T]) -> list[tuple[Site, _T]]:
        if cls not in self._subclasses:
            self._subclasses[cls] = [each for each in self._parts if issubclass(each, cls)]
        return list(chain.from_iterable(map(self._parts.__getitem__, self._subclasses[cls])))

    def reached_from(self, start: Key, skip: tuple[str, ...] = ()) -> Iterator[Key]:
        seen, waiting = {start}, [start]
        for key in waiting:
            yield key
            fresh = [each for each in dict.fromkeys(self.references[key]) if each not in seen]
            seen.update(fresh)
            waiting += [each for each in fresh if each[0] not in skip]

    def floors_of(self, campaign: Campaign) -> list[str]:
        """Its own in order, and then those that a `descend` leads to."""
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
    def campaigns_with(self) -> dict[Key, list[str]]:
        """The campaigns in which each definition can be met."""
        found: dict[Key, list[str]] = defaultdict(list)
        for campaign in self.content.campaigns.values():
            roots = [("heroes", each) for each in campaign.roster] + [
                ("abilities", each) for each in campaign.abilities
            ]
            for root in roots + [("floors", floor) for floor in self.floors_of(campaign)]:
                # A condition may name another campaign or floor without leading there.
                for key in self.reached_from(root, skip=("campaigns", "floors", "deeds")):
                    if campaign.id not in found[key]:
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

    def each(self, cls: type[_T], check: Callable[["Survey", Site, _T], None]) -> None:
        for site, part in self.every(cls):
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
        if not any(self.loaded.may_be_blamed(each.key) for each in suspects):
            return
        blamed = self.latest(suspects)
        if self.loaded.place(blamed.key, *blamed.path).pack in (*self.loaded.asked_for, COMMAND_LINE):
            about = "" if blamed.key == site.key else f"in {address_of(*site.key)}, "
            self.flag(code, blamed, about + message, hint)

    def warn_if_idle(self, site: Site, fields: str, reason: str, *causes: Site) -> None:
        """What is inherited is let be: a child may well use only part of its parent."""
        may_be_blamed = any(self.loaded.may_be_blamed(each.key) for each in (site, *causes))
        for field in fields.split() if may_be_blamed else ():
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
        return loaded.may_be_blamed(site.key) and loaded.place(site.key, *site.path).pack in loaded.asked_for

    def latest(self, suspects: list[Site]) -> Site:
        """Of values that do not go together, the first of those from the pack that loads last."""
        return max(
            suspects, key=lambda site: self.loaded.report.turn_of(self.loaded.place(site.key, *site.path))
        )


@per_content
def parts_of(content: Content) -> Parts:
    return Parts(content)
