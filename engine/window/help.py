"""The help page. In a run it leaves out what that game does not have."""

from engine.rules.run.game import Game
from engine.rules.run.kit import on_key
from engine.window.input.keys import AIMS, CONTROLS, MOVES, SLANTS, SLOTS, Bindings
from engine.window.views.cards.things import is_worth_showing
from engine.window.views.palette import DIM
from engine.window.views.rows import BLANK, Row, heading

_WARNINGS = (
    "An enemy stripes the tiles that it will attack. It hits whoever is there, foes too.",
    "Dense red stripes are hit after your next move. Thin orange ones show how many turns are left.",
    "A marked tile shows who will hit it, and how hard. A + means that it will be hit again later.",
    "So 2+ is a hit in two turns, and another after that.",
    "Killing an attacker clears its marks. A mark with ✹ lands even if its attacker dies.",
    "",
    "▶3 on a foe means that it loses 3 health this turn, in all, if you attack to the right.",
    "✗ means that it dies, ◆ that any direction will do, and ? that chance has a part.",
    "To attack a foe that is not next to you, hold Shift and press the direction.",
    "",
    "A foe with ! is about to attack. One with ✶ is recovering, and may take extra damage.",
    "A blue bar is a shield, which weakens blows from that side.",
    "A creature with ♥ is your ally. Walk into one with three dots (…) to talk to it.",
)
_NO_WARNINGS = (
    "Enemies can strike with no warning, but not in a turn in which they walk. Nothing misses.",
    "An attack that does give warning marks its tiles with stripes.",
)
_IN_REAL_TIME = (
    "Touching an enemy hurts. Red shots are the enemy's. Red dots show where they will fly.",
    "A foe with ! is about to hit the striped tiles. A blue bar is a shield.",
    "Walk onto a thing to take or buy it. Stand near it first to read what it does.",
    "The signs on a door show what is behind it, and what its fight gives. A ♥ marks an ally.",
)


def _about_fights(game: Game | None) -> tuple[str, ...]:
    if game and game.real_time:
        return _IN_REAL_TIME
    return _NO_WARNINGS if game and game.settings.instant_attacks else _WARNINGS


def _lacking(game: Game) -> set[str]:
    """The actions that do nothing in it."""
    abilities = {key: on_key(game, key) for key in ("dodge", "bomb")}
    lacking = {key for key, each in abilities.items() if not (each and is_worth_showing(game, each))}
    if game.real_time or not any(each.salvage for each in game.content.items.values()):
        lacking |= {"salvage", "salvage_worse"}
    return lacking | {"wait"} if game.real_time else lacking


def help_rows(keys: Bindings, game: Game | None = None) -> list[Row]:
    def line(key: str, job: str) -> Row:
        return Row(f"{key:26} {job}")

    lacking = _lacking(game) if game else ()
    jobs = [name for name in CONTROLS if name not in (*MOVES, *AIMS, *SLANTS, *SLOTS, *lacking)]
    return [
        heading("Fights"),
        *map(Row, _about_fights(game)),
        BLANK,
        heading("Keys"),
        line(
            keys.cluster(MOVES) + (", HJKL, number pad" if "west" not in keys.rebound else ""),
            "Move, or attack or use what is there",
        ),
        *[line(keys.cluster(SLANTS) + ", number pad", "Move diagonally")] * bool(game and game.map.diagonals),
        line(keys.cluster(AIMS), "Move in turns; shoot in real time"),
        line("Shift and a direction", "Attack in place, in turns"),
        *(line(keys.labels(name) + ", ?" * (name == "help"), CONTROLS[name].name) for name in jobs),
        line(" ".join(keys.label(each) for each in SLOTS if keys.keys[each]), "Use an ability or an item"),
        line("Mouse", "Point to inspect; click to walk or attack"),
        Row("Settings lists the gamepad's buttons, and rebinds any key.", DIM),
    ]
