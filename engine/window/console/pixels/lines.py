"""Box lines, blocks and stripes. A font's do not meet from cell to cell, so these are drawn to fit."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.uint8]
JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""By the sum of the ways that each leads: north 1, east 2, south 4 and west 8."""
RISING = "▁▂▃▄▅▆▇█"
STRIPE = "╱"


def drawn_to_fit(letter: str, width: int, height: int) -> Mask | None:
    y, x = np.indices((height, width))
    if (ways := JUNCTIONS.find(letter)) > 0:
        thick = max(1, width // 8)
        dx, dy = x - (width - thick) // 2, y - (height - thick) // 2
        upright, level = (dx >= 0) & (dx < thick), (dy >= 0) & (dy < thick)
        arms = (upright & (dy < thick), level & (dx >= 0), upright & (dy >= 0), level & (dx < thick))
        ink = np.any([arm for bit, arm in enumerate(arms) if ways >> bit & 1], axis=0)
    elif letter in RISING:
        ink = height - y <= height * (RISING.index(letter) + 1) / 8
    elif letter in "▀▌▐":
        ink = {"▀": y < height / 2, "▌": x < width / 2, "▐": x >= width / 2}[letter]
    elif letter == STRIPE:
        along = ((x + 0.5) / width + (y + 0.5) / height + 0.5) % 1 - 0.5
        ink = np.clip(1.4 - abs(along) * width, 0, 1)
    else:
        return None
    return np.asarray(ink * 255, np.uint8)
