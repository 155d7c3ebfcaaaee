"""One run, played by a bot and noted down."""

import time
from pathlib import Path
from urllib.parse import quote

from engine.balance.playing.arrivals import enter, way_in
from engine.balance.playing.moves import Job, moves
from engine.balance.playing.notes import Notes, Result
from engine.bots.players import make_bot
from engine.model.content import Content
from engine.model.lookup import UsageError
from engine.storage.recordings import Recorder


def play_run(content: Content, job: Job, seed: str) -> Result:
    result, began, recorder = Result(seed), time.process_time(), None
    try:
        doorstep = way_in(content, job, seed) if job.arrived else None
        game = enter(content, job, seed, doorstep)
        game.run.single_floor = bool(job.floor)
        recorder, notes = Recorder(game) if job.record else None, Notes(game, result)
        bot = make_bot(job.bot, seed, lore=doorstep.lore if doorstep else None)
        for command, happened in moves(game, bot, recorder):
            notes.take(command, happened)
        notes.close()
    except UsageError:
        raise
    except Exception as error:
        result.outcome, result.cause = "crashed", f"{type(error).__name__}: {error}"
    result.cpu_seconds = time.process_time() - began
    result.recording = recorder.encoded() if recorder else b""
    return result


def recording_path(folder: Path, name: str) -> Path:
    return folder / f"{quote(name, safe='')[-105:]}.json"
