"""What an unlock asks for, and the lock on the next floor."""

from engine.model.families.condition import Condition
from engine.rules.fork import fork
from engine.rules.run.game import Game
from engine.rules.run.kit import is_unlocked
from engine.rules.run.scope import preview
from engine.text.prose import Prose
from engine.window.views.palette import GOOD
from engine.window.views.rows import Row, heading


def unlock_rows(game: Game, condition: Condition | None) -> list[Row]:
    lines = Prose(game.content).progress(condition, preview(game)) if condition else []
    return [Row(line, GOOD) if line.lstrip().startswith("✓") else Row(line) for line in lines]


def next_floor_rows(game: Game) -> list[Row]:
    """Empty if clearing this floor is all that it takes to go on."""
    order, here = game.campaign.floor_order, game.floor.id
    if game.run.single_floor or here not in order:
        return []
    for floor in map(game.content.floors.__getitem__, order[order.index(here) + 1 :]):
        if is_unlocked(game, floor) or is_unlocked(_having_cleared(game), floor):
            break
        if not game.campaign.floors[floor.id].optional:
            title = f"The next floor, {floor.name}, is locked. The run ends here unless you do this:"
            return [heading(title), *unlock_rows(game, floor.unlock)]
    return []


def _having_cleared(game: Game) -> Game:
    twin = fork(game)
    twin.run.cleared.append(game.floor.id)
    return twin
