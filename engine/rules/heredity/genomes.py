"""Drawing, crossing and expressing genomes. A genome lists its genes that are not plain, as traits' ids."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sqrt

from engine.model.kinds.floors import Floor
from engine.model.kinds.heredity import Gene, GenePool, Locus
from engine.model.randomness import Rng

PLAIN = ""
Genome = list[str]


@lru_cache(maxsize=64)
def genes_of(pool: GenePool) -> dict[str, Gene]:
    return {trait: gene for locus in pool.loci.values() for trait, gene in locus.genes.items()}


def locus_of(pool: GenePool, gene: str) -> Locus:
    return next(locus for locus in pool.loci.values() if gene in locus.genes)


def pair_at(locus: Locus, genome: Sequence[str]) -> tuple[str, str]:
    first, second, *_ = *(each for each in genome if each in locus.genes), PLAIN, PLAIN
    return first, second


@lru_cache(maxsize=256)
def wild_odds(locus: Locus, floor: Floor) -> dict[str, float]:
    """Of each gene in a newcomer: such that its trait shows as often as if it were rolled."""
    total, odds = sum(floor.traits.values()), {}
    for trait, gene in locus.genes.items():
        if weight := floor.traits.get(trait):
            shows = min(1, floor.trait_chance * floor.max_traits * weight / total)
            # Rounded, so that no platform's last digit matters.
            odds[trait] = round(1 - sqrt(1 - shows) if gene.dominant else sqrt(shows), 6)
    return odds | {PLAIN: max(0, 1 - sum(odds.values()))}


def _passed_on(pool: GenePool, locus: Locus, floor: Floor, gene: str | None, rng: Rng) -> str:
    """With no gene, a newcomer's."""
    if gene is None or rng.chance(pool.mutation):
        return rng.weighted(wild_odds(locus, floor)) or PLAIN
    return gene


def gamete(pool: GenePool, floor: Floor, parent: Sequence[str] | None, rng: Rng) -> Genome:
    """One gene of each of a parent's pairs. With no parent, a newcomer's."""
    genes = (
        _passed_on(pool, locus, floor, None if parent is None else rng.pick(pair_at(locus, parent)), rng)
        for locus in pool.loci.values()
    )
    return [*filter(None, genes)]


def clone(pool: GenePool, floor: Floor, parent: Sequence[str], rng: Rng) -> Genome:
    genes = (
        _passed_on(pool, locus, floor, gene, rng)
        for locus in pool.loci.values()
        for gene in pair_at(locus, parent)
    )
    return [*filter(None, genes)]


def expressed(pool: GenePool, genome: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(_showing(pool, genome)))


def _showing(pool: GenePool, genome: Sequence[str]) -> Iterator[str]:
    for locus in pool.loci.values():
        pair = first, second = pair_at(locus, genome)
        genes = [locus.genes[each] for each in pair if each]
        if first and (first == second or (second and all(each.rare for each in genes))):
            yield from pair
        else:
            yield from (each for each in pair if each and locus.genes[each].dominant)


def made_to_show(pool: GenePool, genome: Sequence[str], trait: str) -> Genome:
    """With both places of its locus given to this gene."""
    rivals = locus_of(pool, trait).genes
    return [*(each for each in genome if each not in rivals), trait, trait]
