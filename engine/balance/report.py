"""One self-contained page: where runs die, what is too strong, and what is useless."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import Any

from engine.balance import charts
from engine.balance.summary import FEWEST_PICKS, headline, ranked_picks
from engine.balance.tally import Tally
from engine.model.content import FOE_KINDS
from engine.model.values import BASE_PACK
from engine.packs.terminal import printable
from engine.storage.files import write_output

MOST_BARS = 14
RARELY_PICKED = 0.1
_CAUSES = (*FOE_KINDS, "tiles", "statuses", "items", "curses")
_HEAD = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>Balance report</title><style>
body {font: 15px/1.5 system-ui, sans-serif; color: #1c1e22; background: #fff; max-width: 1120px;
  margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere}
h1 {margin-bottom: 0} h2 {border-bottom: 1px solid #ccc; margin-top: 1.6em} h3 {margin: .6em 0 .2em}
.lead {font-size: 1.25em; margin: .3em 0} .note {color: #5a5f68}
.pair {display: grid; grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr)); gap: 0 2em}
svg {max-width: 100%; height: auto} table {border-collapse: collapse} th {text-align: left}
td, th {padding: .1em 1.4em .1em 0; border-bottom: 1px solid #eee}
</style>"""


def _tag(name: str, text: str, style: str = "") -> str:
    return f"<{name}{style and f' class={style}'}>{escape(printable(text))}</{name}>"


def _pair(*panels: tuple[str, str]) -> str:
    empty = _tag("p", "None.", "note")
    cells = "".join(f"<div>{_tag('h3', title)}{body or empty}</div>" for title, body in panels)
    return f"<div class=pair>{cells}</div>"


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    body = "".join(f"<tr>{''.join(_tag('td', str(cell)) for cell in row)}</tr>" for row in rows)
    return body and f"<table><tr>{''.join(_tag('th', head) for head in heads)}</tr>{body}</table>"


class _Page:
    def __init__(self, tally: Tally, found: dict[str, Any]) -> None:
        self.tally, self.found = tally, found

    def name(self, short: str, *kinds: str) -> str:
        return printable(self.tally.content.name_of(short if ":" in short else f"{BASE_PACK}:{short}", kinds))

    def bars(self, counts: dict[str, float], kinds: Sequence[str], unit: str, per: float = 1) -> str:
        rows = [(self.name(each, *kinds), count / per) for each, count in counts.items()]
        return charts.bars(rows[:MOST_BARS], unit) if rows else ""

    def deaths(self) -> list[str]:
        found, trail = self.found, self.found["along_the_run"]
        names = ["" if point["fights"] else self.name(point["floor"], "floors") for point in trail]
        health, coins = (
            [(n, point[key]) for n, point in zip(names, trail, strict=True)] for key in ("health", "coins")
        )
        damage = self.bars(found["damage_by_source"], _CAUSES, "damage a run", max(1, self.tally.finished))
        return [
            _tag("h2", "Where do runs die?"),
            _pair(
                ("Deaths by floor", self.bars(found["deaths_by_floor"], ["floors"], "runs")),
                ("Health after each fight", trail and charts.along(health, "mean, of those alive", True)),
                ("Deaths by cause", self.bars(found["deaths_by_cause"], _CAUSES, "runs")),
                ("Damage taken, by source", damage),
            ),
            _tag("h2", "What is bought?"),
            _pair(
                ("Coins after each fight", trail and charts.along(coins, "mean coins", False)),
                ("Shops", self.shops()),
            ),
        ]

    def shops(self) -> str:
        sold, dear = self.found["bought"], self.found["unaffordable"]
        rows = ((self.name(each, "items"), sold.get(each, 0), dear.get(each, 0)) for each in {**sold, **dear})
        return _table(("Ware", "Sold", "Runs that could not afford it"), rows)

    def rates(self, kind: str) -> str:
        ranked = ranked_picks(self.found, kind)
        ends = ranked if len(ranked) <= 2 * MOST_BARS else ranked[:MOST_BARS] + ranked[-MOST_BARS:]
        rows = [(self.name(name, kind), each["win_rate"], each["win_rate_ci"]) for name, each in ends]
        return charts.rates(rows, self.found["win_rate"]) if rows else ""

    def strengths(self) -> list[str]:
        caution = (
            f"The best and the worst of those picked in {FEWEST_PICKS} runs or more, but not in all. "
            "A run that lasts finds more, so whatever comes late looks strong. "
            "Confirm a suspect with engine compare."
        )
        panels = _pair(("Boons", self.rates("boons")), ("Items", self.rates("items")))
        return [_tag("h2", "What is too strong?"), _tag("p", caution, "note"), panels]

    def weaknesses(self) -> list[str]:
        ignored = [
            (self.name(name, kind), each["offered"], each["picked"])
            for kind in ("boons", "items")
            for name, each in self.found[kind].items()
            if each["offered"] >= FEWEST_PICKS and each["pick_rate"] < RARELY_PICKED
        ]
        absent = self.found["never_appeared"].items()
        rows = (
            (kind.replace("_", " "), ", ".join(self.name(each, kind) for each in ids)) for kind, ids in absent
        )
        return [
            _tag("h2", "What is useless?"),
            _pair(
                ("Seen, and hardly ever taken", _table(("Name", "Runs that saw it", "Took it"), ignored)),
                ("Never appeared", _table(("Kind", "Names"), rows)),
            ),
        ]

    def parts(self, side: str) -> list[str]:
        content, job, found = self.tally.content, self.tally.job, self.found
        played = content.floors[job.floor].name if job.floor else content.campaigns[job.campaign].name
        packs = ", ".join(f"{pack.id} {pack.version}" for pack in content.packs)
        method = f"Played by the {job.bot} bot, with {packs}. Intervals are 95%. Digest {found['digest']}."
        failures = ((each["outcome"], each["error"], each.get("command", "")) for each in found["failures"])
        return [
            _tag("h1", f"{side}: {played}" if side else played),
            _tag("p", headline(found), "lead"),
            _tag("p", method, "note"),
            _table(("Run", "Error", "To reproduce it"), failures),
            *self.deaths(),
            *self.strengths(),
            *self.weaknesses(),
        ]


def write_report(
    path: Path, sides: Sequence[tuple[str, Tally, dict[str, Any]]], lead: Sequence[str] = ()
) -> None:
    parts = [_HEAD, *(_tag("p", line, "lead") for line in lead)]
    parts += [part for side, tally, found in sides for part in _Page(tally, found).parts(side)]
    write_output(path, "\n".join([*parts, "</html>\n"]).encode(errors="replace"))
