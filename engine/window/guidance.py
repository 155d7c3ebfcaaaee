"""What tells the player which keys to press: the controls line, hints, and where a dodge would land."""

from engine.rules.combat.danger import DangerMap
from engine.rules.items.inventory import can_take, pile_at, room_for
from engine.rules.items.salvaging import can_salvage
from engine.rules.run.game import Game
from engine.rules.run.kit import abilities_of, on_key, usables_of
from engine.rules.turns.abilities import landing_of, ready_on
from engine.window.hints import hints_for
from engine.window.input.keys import AIMS, MOVES, SLANTS, SLOTS
from engine.window.shell import Shell
from engine.window.views.belt import Belt, rivals_of
from engine.window.views.board.glances import ARROWS
from engine.window.views.cards.things import is_worth_showing
from engine.window.views.palette import CALM, GOLD, WARNING
from engine.window.views.rows import Icon, Row

HINT_MS, REAL_TIME_HINT_MS = 750, 5000
SHORTEST_HINT_SECONDS = 3
LOOK_EVERY_MS = 250


class Guide:
    def __init__(self, shell: Shell) -> None:
        self.shell, self.hint, self._name = shell, "", ""
        self._until = self._looked = -LOOK_EVERY_MS
        self._shown_at = 0.0
        self._read: dict[str, float] = {}
        """Seconds that each hint was up before it stopped applying."""

    def advise(self, game: Game, marks: DangerMap) -> None:
        """A hint stays a few turns, while it applies. One that left too soon to be read comes back."""
        shell, clock = self.shell, game.run.clock
        if game.real_time and clock < self._looked + LOOK_EVERY_MS:
            return
        self._looked = clock
        applying = dict(hints_for(game, marks, shell.bindings)) if shell.settings.hints else {}
        if self.hint:
            read = self._read.get(self._name, 0) + shell.now - self._shown_at
            if self._name in applying and (clock < self._until or read < SHORTEST_HINT_SECONDS):
                return
            self._read[self._name], self.hint = read, ""
        unread = {name for name, seconds in self._read.items() if seconds < SHORTEST_HINT_SECONDS}
        for name, text in applying.items():
            if name in unread or name not in shell.settings.hints_seen:
                if name not in shell.settings.hints_seen:
                    shell.change_settings(hints_seen=[*shell.settings.hints_seen, name])
                self._name, self.hint, self._shown_at = name, text, shell.now
                self._until = clock + (REAL_TIME_HINT_MS if game.real_time else HINT_MS)
                return

    def controls(self, game: Game, has_a_card: bool = False) -> str:
        keys = self.shell.bindings
        pairs = [(keys.cluster(MOVES), "move")]
        pairs += [(keys.cluster(SLANTS), "diagonals")] * (game.map.diagonals and not game.real_time)
        pairs += [(keys.cluster(AIMS), "shoot")] if game.real_time else [(keys.label("wait"), "wait")]
        for ability in filter(None, (on_key(game, "dodge"), on_key(game, "bomb"))):
            pairs += [(keys.label(ability.handle), ability.name.lower())] * is_worth_showing(game, ability)
        has_more = any(each.item or not each.ability.key for each in usables_of(game))
        pairs += [(keys.label("carried"), "carried")] * has_more + [(keys.label("map"), "map")]
        if game.real_time:
            pairs += [(keys.label("back"), "pause"), (keys.label("quit"), "quit")]
        else:
            pairs += [
                (keys.label("inspect"), "inspect"),
                (keys.label("character"), "more" if has_a_card else "self"),
            ]
        # No-break spaces keep a key beside its job.
        return "  ".join(f"{key}\xa0{job}" for key, job in [*pairs, ("?", "help")])

    def actions(self, game: Game) -> list[Row]:
        pile, key = pile_at(game, game.hero.at), self.shell.bindings.label
        if not any(
            loot.gear
            or loot.shop
            or loot.dropped
            or not room_for(game, game.content.items[loot.item])
            or can_take(game, loot)
            for loot in pile
        ):
            return []
        take = "swap" if rivals_of(game, pile[0]) else "take"
        verb = "choose" if len(pile) > 1 else "buy" if pile[0].shop else take
        salvage = f"  {key('salvage')} salvage" if any(can_salvage(game, loot) for loot in pile) else ""
        return [Row(f"{key('confirm')} {verb}{salvage}", GOLD)]

    def landings(self, game: Game) -> list[tuple[int, Icon]]:
        dodge, ways = ready_on(game, "dodge"), [(way, ARROWS[way]) for way in game.map.ways]
        places = [(at, arrow) for way, arrow in ways if dodge and (at := landing_of(game, dodge, way))]
        return [
            (at, Icon(arrow, WARNING if (tile := game.terrain.tile(at)) and tile.hazard else CALM))
            for at, arrow in places
        ]

    def keys(self, game: Game, belt: Belt) -> dict[str, str]:
        """The key of each ability and usable item that has one."""
        bindings = self.shell.bindings
        actions = {
            usable.id: SLOTS[index] for index, usable in belt.slots(game).items() if index < len(SLOTS)
        }
        actions |= {each.key: each.key for each in abilities_of(game) if each.key}
        return {name: bindings.label(action) for name, action in actions.items() if bindings.keys[action]}
