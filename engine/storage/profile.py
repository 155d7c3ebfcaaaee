"""The profile, in SQLite: what was unlocked and learnt, the bestiary, and the Hall of Ancestors."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated, TypeVar

import msgspec

from engine.model.content import Content
from engine.model.kinds.campaigns import Campaign
from engine.packs.locations import user_home
from engine.rules.run.game import Game
from engine.rules.state import Legacy, Run
from engine.storage.ancestors import Ancestor, ancestor_of, grave_of, past_of
from engine.storage.files import DamagedError, StorageError, set_aside
from engine.storage.reopening.renames import Renames
from engine.storage.saves import Save

VERSION = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS learned (kind TEXT, id TEXT, PRIMARY KEY (kind, id));
CREATE TABLE IF NOT EXISTS tallies (kind TEXT, id TEXT, amount NUMERIC NOT NULL, PRIMARY KEY (kind, id));
CREATE TABLE IF NOT EXISTS ancestors (number INTEGER PRIMARY KEY, run TEXT UNIQUE, record TEXT NOT NULL);
"""
_ADD_TO_TALLY = """
INSERT INTO tallies VALUES (?, ?, ?) ON CONFLICT (kind, id) DO UPDATE SET amount = amount + excluded.amount
"""


_Amount = (
    Annotated[int, msgspec.Meta(gt=-(10**15), lt=10**15)] | Annotated[float, msgspec.Meta(gt=-1e15, lt=1e15)]
)
_Row = TypeVar("_Row")


def _rows(database: sqlite3.Connection, query: str, shape: type[_Row], *arguments: str) -> list[_Row]:
    """SQLite lets any column hold anything, so each row is checked."""
    return [msgspec.convert(row, shape) for row in database.execute(query, arguments)]


def learned_in(run: Run) -> list[tuple[str, str]]:
    """Each with its kind."""
    learned = {"floors": run.cleared, "deeds": run.deeds, "recipes": run.recipes}
    learned |= {"traits": run.genes, "synergies": run.found}
    return [(kind, each) for kind, ids in learned.items() for each in ids]


class Profile:
    """Each call is one transaction that only adds, so that two windows lose nothing."""

    def __init__(self) -> None:
        self.path = user_home() / "profile.sqlite3"

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=5)) as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise StorageError(f"{self.path} is from a newer release, and is left as it is.")
                if version < VERSION:
                    database.executescript(
                        f"BEGIN IMMEDIATE; {_TABLES} PRAGMA user_version = {VERSION}; COMMIT;"
                    )
                with database:
                    yield database
        except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            damaged = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
            kind = DamagedError if code in damaged and not isinstance(error, OSError) else StorageError
            raise kind(f"{self.path} cannot be used: {error}.") from error

    def check(self) -> str:
        """Sets a damaged profile aside. Returns what to tell the player, if anything."""
        try:
            with self._open() as database:
                if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise DamagedError
                _rows(database, "SELECT kind, id FROM learned", tuple[str, str])
                _rows(database, "SELECT kind, id, amount FROM tallies", tuple[str, str, _Amount])
            self.ancestors()
        except DamagedError:
            return set_aside(self.path)
        except StorageError as error:
            return str(error)
        return ""

    def ancestors(self) -> list[Ancestor]:
        """Oldest first."""
        with self._open() as database:
            rows = _rows(database, "SELECT record FROM ancestors ORDER BY number", tuple[str])
            return [msgspec.json.decode(record, type=Ancestor) for (record,) in rows]

    def _tallies(self, content: Content, kind: str) -> dict[str, float]:
        renames, found = Renames(content), dict[str, float]()
        with self._open() as database:
            query = "SELECT id, amount FROM tallies WHERE kind = ?"
            for old, amount in _rows(database, query, tuple[str, _Amount], kind):
                new = renames.latest(kind, old)
                found[new] = found.get(new, 0) + amount
        return found

    def bestiary(self, content: Content) -> dict[str, float]:
        """How many of each enemy were killed."""
        return self._tallies(content, "enemies")

    def legacy(self, content: Content, campaign: Campaign | None = None) -> Legacy:
        renames = Renames(content)
        with self._open() as database:
            rows = _rows(database, "SELECT kind, id FROM learned ORDER BY kind, id", tuple[str, str])
        cleared, deeds, recipes, genes, synergies = (
            [renames.latest(kind, each) for kind, each in rows if kind == wanted]
            for wanted in ("floors", "deeds", "recipes", "traits", "synergies")
        )
        counters = self._tallies(content, "counters")
        legacy = Legacy(cleared, deeds, recipes, counters, genes=genes, synergies=synergies)
        if campaign:
            kin = [x for x in self.ancestors() if renames.latest("campaigns", x.campaign) == campaign.id]
            legacy.past = past_of(renames, kin, self._tallies(content, "voices"))
            legacy.grave = grave_of(renames, kin) if campaign.grave else None
        return legacy

    def remember(self, game: Game, save: Save, finished: bool = False) -> None:
        """What is learnt counts at once. Kills and counters are added when the run ends, and only once."""
        run = game.run
        with self._open() as database:
            database.executemany("INSERT OR IGNORE INTO learned VALUES (?, ?)", learned_in(run))
            if not finished:
                return
            # Older rows have a hash after the slash.
            if database.execute(
                "SELECT 1 FROM ancestors WHERE instr(run, ?) = 1", (f"{save.id}/",)
            ).fetchone():
                return
            row = (f"{save.id}/", msgspec.json.encode(ancestor_of(game)).decode())
            database.execute("INSERT INTO ancestors (run, record) VALUES (?, ?)", row)
            before = Renames(game.content).keys_latest("counters", save.counters_at_start)
            tallies: list[tuple[str, str, float]] = [
                ("enemies", foe, kills) for foe, kills in run.kills.items()
            ]
            tallies += [
                ("counters", each, now - before.get(each, 0)) for each, now in run.legacy.counters.items()
            ]
            tallies += [("voices", line, times) for line, times in run.heard.items()]
            database.executemany(_ADD_TO_TALLY, tallies)
