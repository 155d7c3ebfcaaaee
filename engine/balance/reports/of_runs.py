"""The report on whole runs: where they end, and what is bought and taken on the way."""

from collections.abc import Iterator
from typing import Any

from engine.balance.playing.arrivals import is_in_campaign
from engine.balance.playing.moves import Job
from engine.balance.questions.tally import HANDFUL
from engine.balance.reports import charts
from engine.balance.reports.charts import Point
from engine.balance.reports.document import Document, Row, Section, Table, listed, named, share
from engine.model.content import FOE_KINDS, Content

MOST_ROWS = 10
_CAUSES = (*FOE_KINDS, "tiles", "statuses", "items", "curses")
_UNENDED = {"stalled": "stalled", "crashed": "crashed", "unfinished": "were not finished"}


def played(content: Content, job: Job) -> str:
    return content.floors[job.floor].name if job.floor else content.campaigns[job.campaign].name


def method(content: Content, job: Job, player: str = "") -> str:
    packs = ", ".join(f"{pack.id} {pack.version}" for pack in content.packs)
    return f"Played by {player or f'the {job.bot} bot'}, with {packs}."


def finished(found: dict[str, Any]) -> int:
    return int(found["runs"] - sum(found[each] for each in _UNENDED))


def left_out(found: dict[str, Any]) -> str:
    """To follow a rate, which is only of the runs that were won or lost."""
    counts = [
        f"{found[key]:,} of {found['runs']:,} runs {words}" for key, words in _UNENDED.items() if found[key]
    ]
    return f", but {listed(counts)}" if counts else ""


def headline(found: dict[str, Any]) -> str:
    text = f"Won {found['wins']:,} of {finished(found):,}: {share(found['win_rate'], found['win_rate_ci'])}."
    return text + "".join(f" {found[key]:,} more {words}." for key, words in _UNENDED.items() if found[key])


def failure_lines(found: dict[str, Any]) -> list[str]:
    return [f"{x['outcome'].title()} ({x['error'] or x['floor']}): {x['command']}" for x in found["failures"]]


def _untested(found: dict[str, Any]) -> list[tuple[str, str]]:
    return [(kind, name) for kind, names in found["untested"].items() for name in names]


def findings(found: dict[str, Any], shops: bool = True) -> Iterator[str]:
    if len(floors := [each for each in found["floors"] if each["arrivals"] >= HANDFUL]) > 1:
        worst = max(floors, key=lambda each: each["death_rate"])
        rate = share(worst["death_rate"], worst["death_rate_ci"], 0)
        if worst["deaths"]:
            yield f"Of those who arrive, {worst['floor']} kills the most: {rate} of {worst['arrivals']:,}."
    if len(found["depths"]) > 1:
        depths = [int(depth) for depth, runs in found["depths"].items() for _ in range(runs)]
        middle = depths[len(depths) // 2]
        yield f"Runs end at depths from {depths[0]} to {depths[-1]}, and half of them reach {middle}."
    for cause, deaths in list(found["deaths_by_cause"].items())[:1]:
        yield f"The commonest death is by {cause}: {deaths:,} of {sum(found['deaths_by_cause'].values()):,}."
    if unsold := [each for each in found["on_sale"] if each not in found["bought"]]:
        yield f"On sale, and never sold: {listed(unsold)}." if shops else "This bot does not shop."
    if untested := _untested(found):
        yield f"Untested, as they were hardly ever taken: {listed([name for _, name in untested])}."


def _dying(content: Content, found: dict[str, Any]) -> Section:
    floors = [(named(content, each["floor"], "floors"), each) for each in found["floors"]]
    rates = [Point(name.name, each["death_rate"], each["death_rate_ci"]) for name, each in floors]
    by_floor = [
        (name, f"{x['arrivals']:,}", f"{x['deaths']:,}", share(x["death_rate"], x["death_rate_ci"], 0))
        for name, x in floors
    ]
    depths = [(depth, f"{runs:,}") for depth, runs in found["depths"].items()]

    def shares(title: str, head: str, counts: dict[str, float], per: int) -> Table:
        total = sum(counts.values())
        rows = [
            (named(content, each, *_CAUSES), f"{count / per:,.{int(per > 1)}f}", f"{count / total:.0%}")
            for each, count in counts.items()
        ]
        return Table(title, ("cause", head, "share"), rows, most=MOST_ROWS)

    return Section(
        "Where do runs die?",
        [
            *charts.intervals("The chance of dying on each floor", rates, "of those who arrive"),
            Table("Deaths by floor", ("floor", "arrived", "died", "of those who arrived"), by_floor),
            *[Table("The depth reached", ("depth", "runs"), depths)] * (len(depths) > 1),
            shares("Deaths by cause", "deaths", found["deaths_by_cause"], 1),
            shares("Damage taken", "in a run", found["damage_by_source"], max(1, finished(found))),
        ],
    )


def _along(content: Content, found: dict[str, Any]) -> Section:
    trail = [each for each in found["along_the_run"] if each["runs"] >= HANDFUL]
    names = ["" if each["fights"] else named(content, each["floor"], "floors").name for each in trail]
    health, coins = (
        [Point(name, each[key], each[f"{key}_band"]) for name, each in zip(names, trail, strict=True)]
        for key in ("health", "coins")
    )
    rows = [
        (
            named(content, each["floor"], "floors"),
            str(each["fights"]),
            share(each["health"], each["health_band"], 0),
            "{:.0f} ({} to {})".format(each["coins"], *each["coins_band"]),
            f"{each['runs']:,}",
        )
        for each in trail
        if each["fights"] % 4 == 0
    ]
    note = f"The mean of those alive, and the band that holds eight in ten. A point needs {HANDFUL} runs."
    return Section(
        "How does a run go?",
        [
            *charts.along("Health after each fight", health, "mean, and eight in ten", True),
            *charts.along("Coins after each fight", coins, "mean, and eight in ten", False),
            Table("Along the run", ("floor", "fights in", "health", "coins", "runs"), rows, note, 30),
        ],
    )


def _breeding(content: Content, found: dict[str, Any]) -> Section:
    pools = found["gene_pool"]
    shares = {gene: [each["shares"].get(gene, 0) for each in pools] for x in pools for gene in x["shares"]}

    def rise(gene: str) -> float:
        return float(shares[gene][-1] - next(filter(None, shares[gene]), 0))

    genes, floors = (
        sorted(shares, key=rise, reverse=True),
        [named(content, x["floor"], "floors") for x in pools],
    )
    rows: list[Row] = [
        (
            named(content, gene, "traits"),
            *(f"{each:.1%}" for each in shares[gene]),
            f"{100 * rise(gene):+.1f}",
        )
        for gene in genes
    ]
    note = "Each gene's mean share of its locus among the enemies met, and its rise in points since it came."
    heads = ("gene", *(each["floor"] for each in pools), "rise")
    ends = {named(content, gene, "traits").name: shares[gene] for gene in genes[:3] + genes[3:][-1:]}
    title = "The three genes that rise most, and the one that rises least"
    chart = charts.shifts(title, [each.name for each in floors], ends, "share of its locus")
    table = Table("Genes along the run", heads, rows if len(pools) > 1 else [], note, MOST_ROWS)
    return Section("How does the gene pool shift?", [*chart, table])


def _taking(content: Content, found: dict[str, Any]) -> list[Section]:
    sold: list[Row] = [
        (
            named(content, each, "items"),
            *(f"{found[key].get(each, 0):,}" for key in ("on_sale", "bought", "unaffordable")),
        )
        for each in sorted(found["on_sale"], key=lambda each: (-found["bought"].get(each, 0), each))
    ]

    def picks(kind: str) -> Table:
        ranked = sorted(found[kind].items(), key=lambda pair: -pair[1]["pick_rate"])
        rows = [
            (named(content, name, kind), f"{x['offered']:,}", f"{x['pick_rate']:.0%}") for name, x in ranked
        ]
        return Table(kind.title(), ("name", "runs that saw it", "took it"), rows, most=0)

    untested = [
        (named(content, name, kind), kind, f"{found[kind][name]['offered']:,}")
        for kind, name in _untested(found)
    ]
    used = [
        (named(content, each, "abilities"), f"{count / max(1, finished(found)):,.1f}")
        for each, count in found["uses"].items()
    ]
    absent = [(kind, ", ".join(ids)) for kind, ids in found["never_appeared"].items()]
    note = "What is left lying may be good or bad. `engine rank` hands it over, and finds out."
    return [
        Section(
            "What is bought, and what is not tried?",
            [
                Table("Shops", ("ware", "runs that saw it", "sold", "too dear in"), sold),
                Table("Untested", ("name", "kind", "runs that saw it"), untested, note, MOST_ROWS),
                Table("Never appeared", ("kind", "ids"), absent),
            ],
        ),
        Section(
            "What is taken?",
            [picks("boons"), picks("items"), Table("Abilities", ("name", "uses in a run"), used, most=0)],
        ),
    ]


def sections(content: Content, found: dict[str, Any], side: str = "") -> list[Section]:
    failures = [
        (each["outcome"], each["error"] or each["floor"], each["command"]) for each in found["failures"]
    ]
    unended = Section(
        "What did not end?", [Table("Runs", ("run", "where", "to reproduce it"), failures, most=0)]
    )
    found_sections = [
        unended,
        _dying(content, found),
        _along(content, found),
        _breeding(content, found),
        *_taking(content, found),
    ]
    return [Section(side + each.title, each.parts) for each in found_sections]


def report(content: Content, job: Job, found: dict[str, Any]) -> Document:
    speed = found["steps"] / max(found["cpu_seconds"], 1e-3)
    caution = "A run that lasts finds more, so these runs cannot say what is strong. `engine rank` can."
    is_new = job.floor and not job.arrived and job.floor != content.campaigns[job.campaign].floor_order[0]
    advice = " `--arrived` plays the floor with those who come down to it." * is_in_campaign(content, job)
    hero = [f"The hero was a new one.{advice}"] if is_new else []
    return Document(
        played(content, job),
        [headline(found), *hero, *findings(found, job.bot != "reckless"), caution],
        sections(content, found),
        f"{method(content, job)} {found['steps']:,} steps at {speed:,.0f} a CPU second. "
        f"Intervals are 95%. Digest {found['digest']}.",
    )
