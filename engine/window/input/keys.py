"""What each key does. Keys go by their place on the keyboard, so every layout has the same shape."""

from collections.abc import Iterable
from typing import NamedTuple

from tcod.event import Scancode
from tcod.sdl.joystick import ControllerButton

from engine.model.geometry import EAST, NORTH, SOUTH, WEST, Vector
from engine.rules.commands import DIRECTIONS

PAD = "pad "


class Control(NamedTuple):
    name: str
    keys: tuple[str, ...]


SLOTS = tuple(f"slot_{number}" for number in range(1, 10))
CONTROLS = {
    "north": Control("Move up", ("W", "K", "KP_8", "pad DPAD_UP")),
    "west": Control("Move left", ("A", "H", "KP_4", "pad DPAD_LEFT")),
    "south": Control("Move down", ("S", "J", "KP_2", "pad DPAD_DOWN")),
    "east": Control("Move right", ("D", "L", "KP_6", "pad DPAD_RIGHT")),
    "northwest": Control("Move up and left, with diagonals", ("KP_7", "HOME")),
    "northeast": Control("Move up and right", ("KP_9", "PAGEUP")),
    "southwest": Control("Move down and left", ("KP_1", "END")),
    "southeast": Control("Move down and right", ("KP_3", "PAGEDOWN")),
    "aim_north": Control("Up: moves in turns, shoots in real time", ("UP",)),
    "aim_west": Control("Left: moves in turns, shoots in real time", ("LEFT",)),
    "aim_south": Control("Down: moves in turns, shoots in real time", ("DOWN",)),
    "aim_east": Control("Right: moves in turns, shoots in real time", ("RIGHT",)),
    "dodge": Control("Dodge, with a direction", ("SPACE", "pad RIGHTSHOULDER")),
    "wait": Control("Wait", ("PERIOD", "KP_5", "pad B")),
    "bomb": Control("Place a bomb", ("B", "pad X")),
    "carried": Control("Abilities and items, to use or drop", ("U", "pad TRIGGERLEFT")),
    "confirm": Control("Take, buy or choose", ("RETURN", "E", "G", "KP_ENTER", "pad A")),
    "salvage": Control("Salvage the gear underfoot", ("X", "pad LEFTSTICK")),
    "salvage_worse": Control("Salvage all Worse gear in the room", ("Z", "pad RIGHTSTICK")),
    "inspect": Control("Inspect the next thing", ("TAB", "pad LEFTSHOULDER")),
    "explore": Control("Explore", ("O", "pad TRIGGERRIGHT")),
    "map": Control("Map and travel", ("M", "pad BACK")),
    "character": Control("Character", ("C", "I", "pad Y")),
    "history": Control("Message history", ("P",)),
    "help": Control("Help", ("F1",)),
    "workshop": Control("In practice: the trace, counters and tools", ("F2", "GRAVE")),
    "back": Control("Pause, or go back", ("ESCAPE", "pad START")),
    "quit": Control("Save and quit", ("Q",)),
    "full_screen": Control("Full screen", ("F11",)),
    **{action: Control(f"Ability or item {n}", (f"N{n}",)) for n, action in enumerate(SLOTS, 1)},
}
ESSENTIAL = ("confirm", "back")
"""These always keep a key and a button, or the menus could not be worked to mend it."""
_PAD_KEYS = {*ControllerButton.__members__, "TRIGGERLEFT", "TRIGGERRIGHT"}
MOVES: dict[str, Vector] = {"north": NORTH, "west": WEST, "south": SOUTH, "east": EAST}
AIMS = {f"aim_{name}": way for name, way in MOVES.items()}
WAYS = MOVES | AIMS
SLANTS = {name: DIRECTIONS[name] for name in ("northwest", "northeast", "southwest", "southeast")}
_WITH_DIAGONALS = {"northwest": "Y", "northeast": "U", "southwest": "B", "southeast": "N", "carried": "I"}
"""Where there are diagonals, these keys do what roguelikes have taught."""
_LABELS = {
    "RETURN": "Enter",
    "ESCAPE": "Esc",
    "UP": "↑",
    "DOWN": "↓",
    "LEFT": "←",
    "RIGHT": "→",
    "KP_ENTER": "Num Enter",
    "pad LEFTSHOULDER": "Pad LB",
    "pad RIGHTSHOULDER": "Pad RB",
    "pad TRIGGERLEFT": "Pad LT",
    "pad TRIGGERRIGHT": "Pad RT",
    "pad LEFTSTICK": "Pad L3",
    "pad RIGHTSTICK": "Pad R3",
}


def key_label(key: str) -> str:
    """What is printed on the key, in the player's layout."""
    if key in _LABELS:
        return _LABELS[key]
    if key.startswith(PAD) or key not in Scancode.__members__:
        return key.replace("DPAD_", "").title()
    if key.startswith("KP_"):
        return key.replace("KP_", "Num ")
    return Scancode[key].keysym.label or key.title()


def _on_the_same_device(keys: Iterable[str], key: str) -> list[str]:
    return [each for each in keys if each.startswith(PAD) == key.startswith(PAD)]


def _can_be_bound(key: str) -> bool:
    return (
        key.removeprefix(PAD) in _PAD_KEYS
        if key.startswith(PAD)
        else key in Scancode.__members__.keys() - {"UNKNOWN"}
    )


class Bindings:
    def __init__(self, rebound: dict[str, list[str]]) -> None:
        self.rebound = rebound
        self._labels: dict[str, str] = {}
        # Those that the player chose win, should a later release give their key a job.
        chosen = {key for action in CONTROLS for key in rebound.get(action, ())}
        self.keys = {
            action: list(rebound[action]) if action in rebound else [k for k in each.keys if k not in chosen]
            for action, each in CONTROLS.items()
        }
        self.actions = {key: action for action, own in self.keys.items() for key in own}
        # Stored settings may have left one with nothing. Giving it its own back may strand the other.
        while stranded := self._stranded():
            action, key = stranded[0]
            self.keys = {name: [each for each in own if each != key] for name, own in self.keys.items()}
            self.keys[action].append(key)
            self.actions[key] = action

    def _stranded(self) -> list[tuple[str, str]]:
        """Each action that menus need and a device lacks, with its default key there."""
        return [
            (action, default)
            for action in ESSENTIAL
            for default in (CONTROLS[action].keys[0], CONTROLS[action].keys[-1])
            if not any(
                self.actions[key] == action and _can_be_bound(key)
                for key in _on_the_same_device(self.keys[action], default)
            )
        ]

    def with_diagonals(self, kept: Iterable[str]) -> "Bindings":
        """No key is taken from the `kept` actions, or from one that the player has bound."""
        spoken_for = {key for action in (*kept, *self.rebound) for key in self.keys.get(action, ())}
        moved = {
            x: key for x, key in _WITH_DIAGONALS.items() if key not in spoken_for and x not in self.rebound
        }
        left = {x: [key for key in self.keys[x] if key not in moved.values()] for x in moved}
        return Bindings(self.rebound | {action: [key, *left[action]] for action, key in moved.items()})

    def label(self, action: str) -> str:
        if action not in self._labels:
            self._labels[action] = next(map(key_label, self.keys[action]), "(no key)")
        return self._labels[action]

    def labels(self, action: str, pad: bool = False) -> str:
        return ", ".join(key_label(key) for key in self.keys[action] if key.startswith(PAD) == pad)

    def cluster(self, actions: dict[str, Vector]) -> str:
        labels = [self.label(action) for action in actions]
        return ("" if max(map(len, labels)) == 1 else "/").join(labels)

    def why_not(self, action: str, key: str) -> str:
        if not _can_be_bound(key):
            return "The sticks always move and aim." if key.startswith(PAD) else "That key has no name."
        former = self.actions.get(key, action)
        is_its_last = former in ESSENTIAL and _on_the_same_device(self.keys[former], key) == [key]
        if former != action and is_its_last and not _on_the_same_device(self.keys[action], key):
            return f"{key_label(key)} is all that “{CONTROLS[former].name}” has. Give that another first."
        return ""

    def with_key(self, action: str, key: str) -> dict[str, list[str]]:
        """The changes from the defaults, with this key first. An action left with no key swaps."""
        if self.why_not(action, key):
            return self.rebound
        keys = {name: [each for each in own if each != key] for name, own in self.keys.items()}
        replaced = _on_the_same_device(self.keys[action], key)[:1]
        others = [each for each in keys[action] if each not in replaced]
        keys[action] = [*others, key] if key.startswith(PAD) else [key, *others]
        if (former := self.actions.get(key, action)) != action and not _on_the_same_device(keys[former], key):
            keys[former][:0] = replaced
        return {name: own for name, own in keys.items() if own != list(CONTROLS[name].keys)}
