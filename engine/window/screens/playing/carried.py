"""The hero's abilities, and all that it carries, to use or to drop."""

from collections.abc import Callable
from functools import partial

from engine.rules.commands import Command
from engine.rules.items.inventory import found_abilities, usable_count
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable, usables_of
from engine.rules.state import Loot
from engine.text.names import seen_as
from engine.window.input.devices import Dismiss, Input, Press
from engine.window.screens.base import Close, Next, Open
from engine.window.screens.menu import Confirm, Entry
from engine.window.screens.playing.prompts import MapMenu
from engine.window.shell import Shell
from engine.window.views.belt import slot_view, terms_text, usable_card
from engine.window.views.cards.loot import gear_card, loot_row
from engine.window.views.cards.things import bearer_card, is_worth_showing
from engine.window.views.palette import DIM, TEXT
from engine.window.views.rows import Row


class CarriedMenu(MapMenu):
    """`keys` are those of the things that have one, by id. `begin` starts a use."""

    title, numbered, list_width, detail_width = "Carried", False, 440, 400

    def __init__(
        self,
        shell: Shell,
        game: Game,
        keys: dict[str, str],
        begin: Callable[[Usable], Next],
        send: Callable[[Command], None],
    ) -> None:
        super().__init__(shell)
        self.game, self._keys, self._begin, self._send = game, keys, begin, send
        self._items: list[str | None] = []
        limits, counts = game.campaign.carry, []
        if limits.abilities is not None:
            counts.append(f"Abilities from items: {len(found_abilities(game))} of {limits.abilities}")
        if limits.usable is not None:
            counts.append(f"Usable items: {usable_count(game)} of {limits.usable}")
        self.intro = [Row("   ".join(counts), DIM)] if counts else []

    def _drop(self, item: str) -> Next:
        return Close(self, partial(self._send, Command("drop", items=(item,))))

    def _ask_to_drop(self, item: str) -> Next:
        question = f"Drop the {seen_as(self.game, item).name}?"
        return Open(Confirm(self.shell, question, "Yes", partial(self._drop, item)))

    def _use(self, usable: Usable) -> Next:
        return Close(self, partial(self._begin, usable))

    def _droppable(self) -> str | None:
        item = self._items[self.index] if self.listed and self._items else None
        return item if item and self.game.content.items[item].can_be_dropped else None

    def handle(self, given: Input) -> Next:
        match given:
            case Press(action="salvage", repeat=False) | Press(key="pad X") | Dismiss():
                return self._drop(item) if (item := self._droppable()) else None
            case Press(action="carried", repeat=False):
                return self.close()
        return super().handle(given)

    def footer(self) -> str:
        key, entry = self.shell.bindings.label, self.listed[self.index]
        can_use = entry.pick and self.index < len(self._usables)
        parts = [f"{key('confirm')} use"] * bool(can_use) + [f"{key('salvage')} drop"] * bool(
            self._droppable()
        )
        return "   ".join([*parts, f"{key('back')} back"])

    def _giver_of(self, usable: Usable) -> str | None:
        """An item that is known by this one ability shares its line."""
        carried = (seen_as(self.game, each) for each in self.game.run.items)
        return next((x.id for x in carried if list(x.abilities) == [usable.ability.id] and not x.use), None)

    def entries(self) -> list[Entry]:
        game, entries = self.game, []
        self._usables = [
            each for each in usables_of(game) if each.item or is_worth_showing(game, each.ability)
        ]
        # A gamepad has no number keys, so what lacks a button of its own comes first.
        self._usables.sort(key=lambda each: bool(each.ability.key and not each.item))
        self._items = [each.item.id if each.item else self._giver_of(each) for each in self._usables]
        for usable, item in zip(self._usables, self._items, strict=True):
            slot = slot_view(game, usable, self._keys.get(usable.id, ""))
            label = f"{slot.name} [{slot.key}]" if slot.key else slot.name
            use = partial(self._use, usable)
            entries.append(
                Entry(
                    label,
                    use,
                    terms_text(game, usable, in_full=True),
                    bearer_card(game, seen_as(game, item)) if item else usable_card(game, usable),
                    slot.icon,
                    TEXT if slot.is_ready else DIM,
                )
            )
        worn = [(Loot(gear.item, 1, gear), gear_card(game, gear)) for gear in game.run.gear.values()]
        rest = [
            (Loot(i, n), bearer_card(game, seen_as(game, i)))
            for i, n in game.run.items.items()
            if i not in self._items
        ]
        for loot, card in (*worn, *rest):
            row, can_drop = loot_row(game, loot), game.content.items[loot.item].can_be_dropped
            pick = partial(self._ask_to_drop, loot.item) if can_drop else None
            entries.append(Entry(row.text, pick, "worn" if loot.gear else "", card, row.icon, row.color))
            self._items.append(loot.item)
        return entries
