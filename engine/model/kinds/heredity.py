"""Gene pools: which traits are inherited, and how a floor's enemies descend from those of the last."""

from typing import Annotated

from engine.model.values import Definition, Leaf, Model, Name, Share, TraitId, Weight


class Gene(Model):
    """How one trait is inherited."""

    dominant: bool = False
    """One copy shows the trait. Otherwise that takes two."""
    rare: bool = False
    """It counts toward an aberrant. Two rare genes in one locus both show."""


class Locus(Model):
    """A place in a genome. It holds two genes, one from each parent, and either may be plain."""

    genes: dict[TraitId, Gene]
    """The traits that compete for it."""


class Selection(Model):
    """An enemy's share of the offspring is 1, plus these. With all at 0 there is only drift."""

    wounds: Weight = 0
    """For taking all of the hero's health, and in proportion for less."""
    outliving: Weight = 0
    """For each of its room that died before it."""
    surviving: Weight = 0
    """For having fought, and not been killed."""


class Aberrant(Model):
    """What arises when rare genes meet."""

    trait: TraitId
    """What it gains, unless its traits make one that has `needs`."""
    rare_genes: Annotated[int, Leaf("whole", 2, 9)] = 2
    """How many different rare genes must show."""


class GenePool(Definition):
    """Floors that name one pool breed their enemies from one another's."""

    loci: dict[Name, Locus]
    """The places of a genome. A trait is a gene of one locus at most."""
    mutation: Share = 0.01
    """How often a gene that is passed on is drawn afresh, as a newcomer's would be."""
    newcomers: Share = 0.2
    """How often a parent is a newcomer, whose genes show as often as the floor's `traits` say.

    A gene that no parent has comes as often as if all were newcomers.
    """
    selection: Selection = Selection()
    """What makes an enemy a likelier parent."""
    aberrant: Aberrant | None = None
    """What arises when rare genes meet."""
