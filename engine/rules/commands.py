"""What a player, a bot or a scenario can ask of the rules, and how that is written as text."""

import re
from typing import Literal, cast, get_args

from msgspec import Struct

from engine.model.geometry import STILL, Vector

Action = Literal[
    "move", "dodge", "bomb", "use", "drop", "take", "salvage", "salvage_worse", "choose", "cancel", "craft",
    "give", "summon", "go_to",
]  # fmt: skip
PRACTICE = ("give", "summon", "go_to")
_NEVER_BARE = ("move", "choose", "craft", "use", "drop", *PRACTICE)

DIRECTIONS: dict[str, Vector] = {
    "north": (0, -1),
    "south": (0, 1),
    "east": (1, 0),
    "west": (-1, 0),
    "northeast": (1, -1),
    "northwest": (-1, -1),
    "southeast": (1, 1),
    "southwest": (-1, 1),
}
_OFFSET = re.compile("[-+]?[0-9]{1,3}")
_NAMES = {vector: name for name, vector in DIRECTIONS.items()}


class Command(Struct, frozen=True):
    """With nothing set it waits. In real time a move, an aim and a bomb can share one step."""

    action: Action = "move"
    move: Vector = STILL
    aim: Vector = STILL
    choice: int = 0
    """Which option of a prompt, from 0."""
    items: tuple[str, ...] = ()
    nth: int = 0
    """Which thing of the pile underfoot, from 1. Without it, the first that will do."""
    at: Vector | None = None
    """For `use`: a tile, from the hero. Without it, `move` is the way that it is aimed."""

    def __str__(self) -> str:
        words = [] if self.action == "move" else [self.action, *self.items]
        words += [str(self.choice + 1)] if self.action == "choose" else []
        words += [str(self.nth)] if self.nth else []
        words += ["at", *map(str, self.at)] if self.at else []
        words += [_NAMES[self.move]] if self.move != STILL else []
        words += ["attack", _NAMES[self.aim]] if self.aim != STILL else []
        return " ".join(words) or "wait"


WAIT = Command()


def parse_command(text: str) -> Command:
    """Reads `north`, `attack east`, `north attack east`, `use hook west`, `choose 2` and the like."""
    words = text.split()
    match words:
        case ["wait"]:
            return WAIT
        case ["choose", number] if number.isdecimal() and 0 < int(number[:3]) < 100:
            return Command("choose", choice=int(number) - 1)
        case ["take" | "salvage" as verb, number] if number.isdecimal() and len(number) < 5 and int(number):
            return Command("take" if verb == "take" else "salvage", nth=int(number))
        case ["craft", *items] if items:
            return Command("craft", items=tuple(items))
        case ["drop", item]:
            return Command("drop", items=(item,))
        case [verb, name] if verb in PRACTICE:
            return Command(cast(Action, verb), items=(name,))
        case ["use", name]:
            return Command("use", items=(name,))
        case ["use", name, way] if way in DIRECTIONS:
            return Command("use", DIRECTIONS[way], items=(name,))
        case ["use", name, "at", dx, dy] if _OFFSET.fullmatch(dx) and _OFFSET.fullmatch(dy):
            return Command("use", items=(name,), at=(int(dx), int(dy)))
    action: Action = "move"
    aim = STILL
    if words and words[0] in get_args(Action) and words[0] not in _NEVER_BARE:
        action = words.pop(0)  # type: ignore[assignment]
    if len(words) >= 2 and words[-2] == "attack" and words[-1] in DIRECTIONS:
        aim, words = DIRECTIONS[words[-1]], words[:-2]
    move = DIRECTIONS.get(words[0]) if len(words) == 1 else None if words else STILL
    if move is None or (move == STILL and (action == "dodge" or not text.strip())):
        raise ValueError(f"`{text}` is not a command")
    return Command(action, move, aim)
