"""What each key does. Keys go by their place on the keyboard, so every layout has the same shape."""

from typing import NamedTuple

from tcod.event import Scancode

from engine.logic.geometry import EAST, NORTH, SOUTH, WEST, Vector

PAD = "pad "


class Action(NamedTuple):
    name: str
    keys: tuple[str, ...]


ACTIONS = {
    "north": Action("Move up", ("W", "K", "KP_8", "pad DPAD_UP")),
    "west": Action("Move left", ("A", "H", "KP_4", "pad DPAD_LEFT")),
    "south": Action("Move down", ("S", "J", "KP_2", "pad DPAD_DOWN")),
    "east": Action("Move right", ("D", "L", "KP_6", "pad DPAD_RIGHT")),
    "aim_north": Action("Up: moves in turns, shoots in real time", ("UP",)),
    "aim_west": Action("Left: moves in turns, shoots in real time", ("LEFT",)),
    "aim_south": Action("Down: moves in turns, shoots in real time", ("DOWN",)),
    "aim_east": Action("Right: moves in turns, shoots in real time", ("RIGHT",)),
    "dodge": Action("Dodge, with a direction", ("SPACE", "pad RIGHTSHOULDER")),
    "wait": Action("Wait", ("PERIOD", "KP_5", "pad B")),
    "bomb": Action("Place a bomb", ("B", "pad X")),
    "confirm": Action("Take, buy or choose", ("RETURN", "E", "G", "KP_ENTER", "pad A")),
    "salvage": Action("Salvage the gear underfoot", ("X", "pad LEFTSTICK")),
    "salvage_worse": Action("Salvage all Worse gear in the room", ("Z", "pad RIGHTSTICK")),
    "inspect": Action("Inspect the next thing", ("TAB", "pad LEFTSHOULDER")),
    "explore": Action("Explore", ("O", "pad TRIGGERRIGHT")),
    "map": Action("Map and travel", ("M", "pad BACK")),
    "character": Action("Character", ("C", "I", "pad Y")),
    "history": Action("Message history", ("P", "pad TRIGGERLEFT")),
    "help": Action("Help", ("F1",)),
    "back": Action("Pause, or go back", ("ESCAPE", "pad START")),
    "quit": Action("Save and quit", ("Q",)),
    "full_screen": Action("Full screen", ("F11",)),
}
MOVES: dict[str, Vector] = {"north": NORTH, "west": WEST, "south": SOUTH, "east": EAST}
AIMS = {f"aim_{name}": way for name, way in MOVES.items()}
WAYS = MOVES | AIMS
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


class Bindings:
    def __init__(self, rebound: dict[str, list[str]]) -> None:
        self.rebound = rebound
        self.keys = {action: list(rebound.get(action, each.keys)) for action, each in ACTIONS.items()}
        # Those that the player chose win, should a later release give their key a job.
        order = sorted(self.keys, key=lambda action: action in rebound)
        self.actions = {key: action for action in order for key in self.keys[action]}

    def label(self, action: str) -> str:
        return next(map(key_label, self.keys[action]), "(no key)")

    def labels(self, action: str, pad: bool = False) -> str:
        return ", ".join(key_label(key) for key in self.keys[action] if key.startswith(PAD) == pad)

    def cluster(self, actions: dict[str, Vector]) -> str:
        labels = [self.label(action) for action in actions]
        return ("" if max(map(len, labels)) == 1 else "/").join(labels)

    def with_key(self, action: str, key: str) -> dict[str, list[str]]:
        """The changes from the defaults, with this key first. An action left with no key swaps."""
        keys = {name: [each for each in own if each != key] for name, own in self.keys.items()}
        replaced = [each for each in self.keys[action] if each.startswith(PAD) == key.startswith(PAD)][:1]
        others = [each for each in keys[action] if each not in replaced]
        keys[action] = [*others, key] if key.startswith(PAD) else [key, *others]
        if (former := self.actions.get(key, action)) != action:
            if not any(each.startswith(PAD) == key.startswith(PAD) for each in keys[former]):
                keys[former][:0] = replaced
        return {name: own for name, own in keys.items() if own != list(ACTIONS[name].keys)}
