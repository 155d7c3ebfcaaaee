"""A bot at the controls, until its run ends or stalls."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from engine.bots.fighting.real_time import DECISION_MS
from engine.bots.players import Bot
from engine.model.content import Content
from engine.rules.commands import Command
from engine.rules.events import Event
from engine.rules.run.game import Game
from engine.rules.state import Legacy
from engine.rules.stepping import start_run, step
from engine.storage.recordings import Recorder

STALLED_AFTER = 3000
"""Decisions with no new room entered and none cleared."""
MOST_RETURNS = 20
"""A run is left unfinished once it has cleared this many floors more than its campaign has."""
MOST_PROMPTS = 20
"""In a row, as an answer may lead to another question without end."""


class Job(Struct, frozen=True):
    campaign: str
    floor: str | None
    bot: str
    record: bool = False
    hero: str | None = None
    arrived: bool = False
    """The floor is played by a hero who came down to it, and not by a new one."""
    curses: tuple[str, ...] = ()


def start(content: Content, job: Job, seed: str, curses: Sequence[str] = ()) -> Game:
    floor, legacy = None if job.arrived else job.floor, Legacy(all_unlocked=True)
    return start_run(
        content,
        job.campaign,
        seed,
        floor=floor,
        single_floor=bool(floor),
        legacy=legacy,
        hero=job.hero,
        curses=list(dict.fromkeys((*job.curses, *curses))),
    )


def send(game: Game, command: Command, recorder: Recorder | None) -> list[Event]:
    return recorder.step(command) if recorder else step(game, command)


def answer_prompts(game: Game, answer: Callable[[Game], Command], recorder: Recorder | None = None) -> None:
    for _ in range(MOST_PROMPTS):
        if not game.run.prompts:
            return
        send(game, answer(game), recorder)


def walk_away(game: Game) -> Command:
    """From a prompt, or if that is not allowed, its first option."""
    return Command("cancel" if game.run.prompts[0].can_cancel else "choose")


def has_outlasted(game: Game) -> bool:
    return len(game.run.cleared) >= len(game.campaign.floors) + MOST_RETURNS


def moves(game: Game, bot: Bot, recorder: Recorder | None = None) -> Iterator[tuple[Command, list[Event]]]:
    """Each command, and what came of it."""
    run, progress = game.run, None

    def headway() -> object:
        rooms = sum(each.entered + (each.state == "cleared") for each in game.stage.rooms)
        return len(run.cleared), game.floor.id, rooms

    while progress != (progress := headway()):
        for _ in range(STALLED_AFTER * DECISION_MS // game.step_ms):
            if run.ending or has_outlasted(game):
                return
            command = bot.command(game)
            yield command, send(game, command, recorder)
