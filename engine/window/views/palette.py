"""The interface's own colours. Those of the game come from content."""

from functools import cache

from PIL import ImageColor

Rgb = tuple[int, int, int]

VOID = "#08070c"
PANEL = "#12111a"
RAISED = "#242234"
EDGE = "#3c3950"
TEXT = "#dcd8e6"
DIM = "#948fa8"
GOLD = "#f2c94c"
GOOD = "#7fd68a"
BAD = "#ff6b6b"
HEALTH = "#c93a42"
DANGER = "#ff4a3d"
WARNING = "#ffa63d"
CALM = "#8fb8ff"
WHITE = "#ffffff"


@cache
def rgb(color: str) -> Rgb:
    red, green, blue = ImageColor.getrgb(color)[:3]
    return red, green, blue


@cache
def readable(color: str) -> str:
    """The colour, lightened if it is too dark for text."""
    red, green, blue = channels = rgb(color)
    lift = max(0, 130 - round(0.3 * red + 0.55 * green + 0.15 * blue))
    return "#" + "".join(f"{min(255, each + lift):02x}" for each in channels)


@cache
def dimmed(color: str) -> str:
    """The colour, darkened if it is too light for white text to lie on."""
    red, green, blue = rgb(color)
    return darkened(color, min(1, 105 / max(1, 0.3 * red + 0.55 * green + 0.15 * blue)))


@cache
def darkened(color: str, share: float) -> str:
    return "#" + "".join(f"{round(each * share):02x}" for each in rgb(color))
