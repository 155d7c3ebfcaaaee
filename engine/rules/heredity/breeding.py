"""Who breeds: each enemy's record against the hero, and the next floor's parents."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.model.kinds.heredity import GenePool
from engine.model.randomness import Rng, stream
from engine.rules.heredity.genomes import Genome, expressed, gamete, genes_of, locus_of, made_to_show
from engine.rules.run.game import Game
from engine.rules.state import Actor, Lineage, Parent, Stage
from engine.worldgen.plan import Spawn

MOST_LINEAGES = 500
"""On one floor. Those who come later leave no offspring."""
MOST_TRENDS = 3


class Trend(NamedTuple):
    """A gene's share of its locus: on this floor, and among the parents of the next."""

    trait: str
    now: float
    next: float


def pool_of(game: Game) -> GenePool | None:
    return game.content.gene_pools.get(game.floor.gene_pool or "")


def breed(game: Game, pool: GenePool, spawn: Spawn, label: str) -> tuple[Genome, list[str]]:
    """A genome and all the traits for one that a room was given. Rolled traits that are no genes stay."""
    rng, genes, culled = stream(game.seed, game.floor.id, "genome", label), genes_of(pool), game.run.culled
    genome = [each for _ in range(2) for each in _gamete(game, pool, rng) if each not in culled]
    others = [each for each in spawn.traits if each not in genes]
    if not spawn.elite:
        for trait in spawn.traits[len(spawn.traits) - spawn.gained :]:
            genome = made_to_show(pool, genome, trait) if trait in genes and trait not in culled else genome
        most = game.floor.max_traits + spawn.gained - len(others)
        return genome, shown(game, pool, genome, max(0, most)) + others
    # It has as many as it rolled: first those that it carries hidden.
    wanted = len(spawn.traits) - len(others)
    spare = (each for each, weight in game.floor.traits.items() if weight)
    for trait in (*genome, *spawn.traits, *spare):
        if len(showing := expressed(pool, genome)) < wanted and trait in genes and trait not in culled:
            if len(expressed(pool, changed := made_to_show(pool, genome, trait))) > len(showing):
                genome = changed
    return genome, others + shown(game, pool, genome, wanted)


def _gamete(game: Game, pool: GenePool, rng: Rng) -> Genome:
    parents = game.run.parents.get(pool.id, ())
    weights = {index: each.fitness for index, each in enumerate(parents)}
    picked = None if rng.chance(pool.newcomers) else rng.weighted(weights)
    wild = gamete(pool, game.floor, None, rng)
    if picked is None:
        return wild
    # Or what is new to this floor would come with the newcomers alone.
    new = [gene for gene in wild if not any(gene in each.genome for each in parents)]
    rivals = {each for gene in new for each in locus_of(pool, gene).genes}
    return new + [
        each for each in gamete(pool, game.floor, parents[picked].genome, rng) if each not in rivals
    ]


def shown(game: Game, pool: GenePool, genome: Sequence[str], most: int) -> list[str]:
    """Its first traits, and the pool's aberrant if they come to that."""
    traits, genes, rule = expressed(pool, genome)[:most], genes_of(pool), pool.aberrant
    if rule and game.floor.aberrants and sum(genes[each].rare for each in traits) >= rule.rare_genes:
        if not any(each.needs and set(each.needs) <= set(traits) for each in game.content.traits.values()):
            traits.append(rule.trait)
    return traits


def enrol(game: Game, actor: Actor) -> None:
    """As it first wakes: only those that have met the hero can be judged."""
    if actor.genome is not None and len(game.stage.lineages) < MOST_LINEAGES:
        game.stage.lineages[actor.id] = Lineage(actor.genome)


def note_wound(game: Game, culprit: int | None, share: float) -> None:
    if culprit is not None and (lineage := game.stage.lineages.get(culprit)):
        lineage.wounds += share


def note_death(game: Game, victim: Actor) -> None:
    lineages, known = game.stage.lineages, game.run.genes
    known += [each for each in victim.traits if each in (victim.genome or ()) and each not in known]
    if victim.id in lineages:
        lineages[victim.id].died = True
    for each in game.awake if victim.origin == "room" else ():
        if each.home == victim.home and each.id in lineages:
            lineages[each.id].outlived += 1


def parents_so_far(game: Game, pool: GenePool) -> list[Parent]:
    rule, culled = pool.selection, game.run.culled
    return [
        Parent(
            [gene for gene in each.genome if gene not in culled],
            1 + rule.wounds * each.wounds + rule.outliving * each.outlived + rule.surviving * (not each.died),
        )
        for each in game.stage.lineages.values()
    ]


def pass_on(game: Game) -> None:
    """As a floor is left. One on which nobody was met leaves the pool as it was."""
    if (pool := pool_of(game)) and (parents := parents_so_far(game, pool)):
        game.run.parents = game.run.parents | {pool.id: parents}


def gene_shares(parents: Iterable[Parent]) -> dict[str, float]:
    copies, places = dict[str, float](), 0.0
    for each in parents:
        places += 2 * each.fitness
        for gene, count in Counter(each.genome).items():
            copies[gene] = copies.get(gene, 0) + count * each.fitness
    return {gene: count / places for gene, count in copies.items()}


def shares_met(stage: Stage) -> dict[str, float]:
    return gene_shares(Parent(each.genome, 1) for each in stage.lineages.values())


def trends(game: Game) -> list[Trend]:
    """The genes that are gaining most, or else holding best."""
    if (pool := pool_of(game)) is None:
        return []
    now, coming = shares_met(game.stage), gene_shares(parents_so_far(game, pool))
    found = [Trend(gene, now[gene], share) for gene, share in coming.items()]
    return sorted(found, key=lambda each: (round(each.now - each.next, 6), -each.next, each.trait))[
        :MOST_TRENDS
    ]
