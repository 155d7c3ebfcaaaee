"""What the profile remembers: unlocks, the bestiary, recipes and the Hall of Ancestors."""

from collections.abc import Callable

from engine.checks.analysis.survey import parts_of
from engine.model.content import FOE_KINDS
from engine.rules.run.kit import is_unlocked
from engine.rules.stepping import start_run
from engine.storage.ancestors import Ancestor
from engine.text.phrases import plural, sentence
from engine.text.prose import Prose
from engine.window.screens.menu import Entry, Menu
from engine.window.screens.new_run import lock_rows
from engine.window.screens.page import Page
from engine.window.shell import Shell
from engine.window.views.cards.creatures import with_follow_ups
from engine.window.views.cards.locks import unlock_rows
from engine.window.views.cards.loot import recipe_rows
from engine.window.views.cards.things import flavour
from engine.window.views.palette import BAD, CALM, DIM, GOLD, GOOD, TEXT, readable
from engine.window.views.rows import BLANK, Icon, Row, heading, icon_of

MOST_ANCESTORS = 500
_ORDERS: dict[str, Callable[[Ancestor], tuple[int, int]]] = {
    "score": lambda each: (each.score, 0),
    "depth": lambda each: (each.depth, each.score),
    "heat": lambda each: (each.heat, each.score),
    "date": lambda each: (0, 0),
}


def unlocks_page(shell: Shell) -> Page:
    content, legacy, rows = shell.content, shell.profile.legacy(shell.content), []
    for campaign in content.campaign_list():
        game = start_run(content, campaign.id, legacy=legacy)
        rows += [heading(campaign.name), *lock_rows(game, campaign)]
        for floor in campaign.floor_order:
            is_open = is_unlocked(game, content.floors[floor])
            state = "cleared" if floor in legacy.cleared else "open" if is_open else "locked"
            rows.append(Row(f"{content.floors[floor].name}: {state}", GOOD if is_open else TEXT, bold=True))
            rows += (
                []
                if is_open
                else [
                    row._replace(text=f"  {row.text}")
                    for row in unlock_rows(game, content.floors[floor].unlock)
                ]
            )
        rows.append(BLANK)
    for kind in ("heroes", "abilities", "items", "boons", "curses") if content.campaigns else ():
        things = [each for each in content.kinds[kind].values() if each.unlock]
        rows += [heading(kind.title())] if things else []
        for thing in things:
            lock = lock_rows(game, thing)[1:]
            rows.append(
                Row(f"{thing.name}: {'locked' if lock else 'open'}", TEXT if lock else GOOD, bold=True)
            )
            rows += [row._replace(text=f"  {row.text}") for row in lock]
        rows += [BLANK] if things else []
    rows += [heading("Deeds")] if content.deeds else []
    for deed in content.deeds.values():
        done = deed.id in legacy.deeds
        rows.append(
            Row(
                f"{'✓' if done else '·'} {deed.name}{deed.description and ': '}{deed.description}",
                GOOD if done else DIM,
            )
        )
    return Page(shell, "Unlocks", rows)


def recipes_page(shell: Shell) -> Page:
    content, known = shell.content, shell.profile.legacy(shell.content).recipes
    found = [recipe for recipe in content.recipes.values() if recipe.id in known]
    rows = [
        Row(
            f"You know {len(found)} of {len(content.recipes)}. Try things together at a crafting station.",
            DIM,
        )
    ]
    return Page(
        shell, "Recipes", rows + [row for recipe in found for row in (BLANK, *recipe_rows(content, recipe))]
    )


class Bestiary(Menu):
    title, detail_width = "Bestiary", 560

    def entries(self) -> list[Entry]:
        content = self.shell.content
        kills, prose = (
            self.shell.profile.bestiary(content),
            Prose(content, you=False, turns=content.is_in_turns),
        )
        # What only scenarios use cannot be met, so it is not listed as missing.
        can_meet = {full_id for kind, full_id in parts_of(content).campaigns_with if kind in FOE_KINDS}
        entries = []
        for foe in sorted(
            (content.foes[each] for each in can_meet if each in kills), key=lambda foe: foe.name
        ):
            attacks = with_follow_ups(content, [content.attacks[attack] for attack in foe.attacks])
            detail = [
                Row(foe.name, readable(foe.color), icon_of(content, foe), bold=True),
                Row(f"Health {foe.hp}   Power {foe.power:g}   Defense {foe.defense:g}   Speed {foe.speed:g}"),
                *flavour(foe),
                BLANK,
                Row(sentence(foe.movement.reads)),
                *(Row(f"{attack.name}: {prose.attack(attack)}") for attack in attacks),
                *map(Row, prose.properties(foe)),
                *([BLANK, Row(echo, CALM)] if (echo := getattr(foe, "echo", "")) else []),
            ]
            entries.append(
                Entry(foe.name, value=f"×{kills[foe.id]:g}", detail=detail, icon=icon_of(content, foe))
            )
        self.intro = [
            Row(f"You have killed {plural(len(entries), 'kind')}. Each is added when its run ends.", DIM)
        ]
        return entries + self._genes() or [Entry("Nothing yet", icon=Icon("?", DIM), color=DIM)]

    def _genes(self) -> list[Entry]:
        content, known, entries = self.shell.content, self.shell.profile.legacy(self.shell.content).genes, []
        loci = (each for pool in content.gene_pools.values() for each in pool.loci.items())
        for place, locus in loci:
            for trait, gene in ((content.traits[x], gene) for x, gene in locus.genes.items() if x in known):
                shows = "One copy shows it." if gene.dominant else "It shows only with two copies."
                detail = [
                    Row(trait.name, readable(trait.color), bold=True),
                    Row(f"A{' rare' * gene.rare} gene of the {place}. {shows}"),
                    *flavour(trait),
                    BLANK,
                    *map(Row, Prose(content, you=False, turns=content.is_in_turns).explained(trait)),
                ]
                entries.append(Entry(trait.name, value="gene", detail=detail, color=readable(trait.color)))
        return entries


class Hall(Menu):
    title, list_width, detail_width = "Hall of Ancestors", 620, 400

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.order, self.newest_first = 0, shell.profile.ancestors()[::-1]

    def _resort(self, change: int) -> None:
        self.order, self.index = (self.order + change) % len(_ORDERS), 0

    def entries(self) -> list[Entry]:
        name, key = list(_ORDERS.items())[self.order]
        self.intro = [Row(f"{len(self.newest_first)} finished. Sorted by {name}.", DIM)]
        ranked = sorted(self.newest_first, key=key, reverse=True)[:MOST_ANCESTORS]
        return [self._entry(rank, each) for rank, each in enumerate(ranked, 1)]

    def _entry(self, rank: int, each: Ancestor) -> Entry:
        fate = f"Won in {each.floor_name}" if each.won else f"Ended by {each.cause} in {each.floor_name}"
        detail = [
            heading(": ".join(filter(None, (each.campaign_name, each.hero_name)))),
            Row(f"{fate}.", GOOD if each.won else BAD),
            Row(f"Score {each.score:,}   Depth {each.depth}   Heat {each.heat}", GOLD),
            Row(f"{each.date}   Seed {each.seed}", is_typed=True),
            Row(f"Mods: {', '.join(each.mods) or 'none'}", DIM),
            BLANK,
            *map(Row, each.gear_names),
        ]
        return Entry(
            f"{rank:2} {fate}",
            None,
            f"{each.score:,}",
            detail,
            color=GOOD if each.won else TEXT,
            adjust=self._resort,
        )

    def footer(self) -> str:
        return super().footer().replace("change", "sort")
