"""What is kept of a finished run, and what the next run learns from that."""

from collections import Counter
from contextlib import suppress
from datetime import date

import msgspec

from engine.model.values import BASE_PACK
from engine.rules.progress.floors import score
from engine.rules.run.game import Game
from engine.rules.run.scope import preview
from engine.rules.state import Culprit, Gear, Grave, Past
from engine.storage.files import StorageError
from engine.storage.reopening.renames import Renames
from engine.text.names import cause_name, floor_name, gear_name


class Ancestor(msgspec.Struct):
    """A finished run. It holds names beside ids, so that it still reads when a mod is gone."""

    date: str
    seed: str
    campaign: str
    campaign_name: str
    mods: list[str]
    floor: str
    floor_name: str
    depth: int
    won: bool
    cause: str
    gear: list[Gear]
    gear_names: list[str]
    heat: int
    score: int
    seconds: int
    hero_name: str = ""
    culprit: Culprit | None = None


def ancestor_of(game: Game) -> Ancestor:
    run, content = game.run, game.content
    won = bool(run.ending and run.ending.won)
    return Ancestor(
        date=date.today().isoformat(),
        seed=run.seed,
        campaign=run.campaign,
        campaign_name=game.campaign.name,
        mods=[pack.id for pack in content.packs if pack.id != BASE_PACK],
        floor=game.floor.id,
        floor_name=floor_name(game),
        depth=game.depth,
        won=won,
        cause="" if won else cause_name(content, run.ending.cause) if run.ending else "turning back",
        gear=list(run.gear.values()),
        gear_names=[gear_name(content, gear) for gear in run.gear.values()],
        heat=int(preview(game).fact("run.heat")),
        score=score(game),
        seconds=run.clock // 1000,
        hero_name=game.hero_type.name,
        culprit=run.culprit if run.ending and not won else None,
    )


def past_of(renames: Renames, kin: list[Ancestor], heard: dict[str, float]) -> Past:
    if not kin:
        return Past()
    last = kin[-1]
    return Past(
        runs=len(kin),
        wins=sum(each.won for each in kin),
        deaths=dict(Counter(each.cause for each in kin if not each.won)),
        heard={line: int(times) for line, times in heard.items()},
        killer=last.cause,
        floor=renames.latest("floors", last.floor),
        floor_name=last.floor_name,
        hero_name=last.hero_name,
        gear=[renames.latest("items", each.item) for each in last.gear],
        gear_name=next(iter(last.gear_names), ""),
    )


def grave_of(renames: Renames, kin: list[Ancestor]) -> Grave | None:
    if not kin or kin[-1].won:
        return None
    last, gear = kin[-1], list[Gear | None]()
    for piece in last.gear:
        gear.append(None)
        # Nothing comes from a mod that is gone.
        with suppress(StorageError):
            gear[-1] = renames.gear(piece)
    # A different piece for each ancestor.
    keepsake = gear.pop(len(kin) % len(gear)) if gear else None
    floor = renames.latest("floors", last.floor)
    return Grave(floor, last.cause, keepsake, renames.culprit(last.culprit), [*filter(None, gear)])
