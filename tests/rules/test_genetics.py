from collections import Counter
from statistics import fmean

import msgspec
import pytest

from engine import load_content, start_run
from engine.model.randomness import Rng
from engine.rules import events
from engine.rules.heredity.breeding import gene_shares, shares_met, shown, trends
from engine.rules.heredity.genomes import expressed, gamete
from engine.rules.progress.floors import go_to
from engine.rules.state import Run
from engine.window.views.cards.genes import genome_rows
from engine.worldgen.floors import floor_json, whole_floor
from tests.support import arena, bot_plays, play, problems, unlocked_run

pytestmark = pytest.mark.usefixtures("bots_guess")

HOT, SOUR, ODD, EERIE = (f"test:{each}" for each in ("hot", "sour", "odd", "eerie"))
POOL = """
damage_types: {heat: {}, acid: {}}
traits:
  hot: {triggers: {sear: {when: hit, do: [{damage: {amount: 4, type: heat, target: other}}]}}}
  sour: {triggers: {etch: {when: hit, do: [{damage: {amount: 4, type: acid, target: other}}]}}}
  odd: {}
  eerie: {}
  monstrous: {}
gene_pools:
  brood:
    mutation: 0
    newcomers: 0
    selection: {wounds: 1000}
    aberrant: {trait: monstrous}
    loci:
      blood: {genes: {hot: {dominant: true}, sour: {dominant: true}}}
      mind: {genes: {odd: {rare: true}, eerie: {rare: true}}}
heroes:
  fireproof: {extends: cat, hp: 400, resist: {heat: 100%}}
  acidproof: {extends: cat, hp: 400, resist: {acid: 100%}}
enemies:
  blob:
    hp: 1
    triggers: {split: {when: died, do: [{summon: {enemy: moth, count: 2, unbound: true, inherits: true}}]}}
patch:
  campaigns:
    cellar: {heroes: [cat, fireproof, acidproof]}
  encounters:
    nest: {enemies: {$replace: {big_rat: 5}}}
  floors:
    top: {gene_pool: brood, traits: {hot: 4, sour: 4, odd: 1, eerie: 1}, trait_chance: 25%, max_traits: 2}
"""


@pytest.fixture
def bred(on_tiny):
    return lambda *settings: load_content(on_tiny(POOL), settings)


def crosses(content, mother, father, count=8000):
    pool, floor, rng = content.gene_pools["test:brood"], content.floors["tiny:top"], Rng(1)
    children = [gamete(pool, floor, mother, rng) + gamete(pool, floor, father, rng) for _ in range(count)]
    return pool, children


def shares(values):
    counts = Counter(values)
    return {key: count / counts.total() for key, count in counts.items()}


def test_two_carriers_give_one_two_one(bred):
    _, children = crosses(bred(), [ODD], [ODD])
    assert shares(map(len, children)) == pytest.approx({0: 1 / 4, 1: 1 / 2, 2: 1 / 4}, abs=0.015)


def test_two_loci_give_nine_three_three_one(bred):
    pool, children = crosses(bred(), [HOT, ODD], [HOT, ODD])
    ratios = {(HOT,): 9 / 16, (HOT, ODD): 3 / 16, (): 3 / 16, (ODD,): 1 / 16}
    assert shares(tuple(expressed(pool, each)) for each in children) == pytest.approx(ratios, abs=0.015)


def test_a_mutation_is_a_newcomers_gene_at_the_pools_rate(bred):
    _, children = crosses(bred("gene_pools.brood.mutation=10%"), [HOT, HOT], [HOT, HOT])
    wild = 1 - (1 - 0.2) ** 0.5
    assert fmean(each.count(HOT) / 2 for each in children) == pytest.approx(0.9 + 0.1 * wild, abs=0.01)


def test_newcomers_show_a_trait_as_often_as_the_floor_would_roll_it(bred):
    pool, children = crosses(bred("floors.top.traits.eerie=0", "floors.top.traits.sour=5"), None, None)
    for trait, share in ((HOT, 0.2), (ODD, 0.05)):
        assert fmean(trait in expressed(pool, each) for each in children) == pytest.approx(share, abs=0.012)


def test_rare_genes_that_meet_make_an_aberrant_where_the_floor_allows(bred):
    for allowed, more in (("true", ["test:monstrous"]), ("false", [])):
        game = start_run(content := bred(f"floors.top.aberrants={allowed}"))
        pool = content.gene_pools["test:brood"]
        assert shown(game, pool, [ODD, EERIE], 2) == [ODD, EERIE, *more]
        assert shown(game, pool, [ODD, HOT], 2) == [HOT]


def test_what_splits_has_its_parents_genome_and_a_kill_teaches_what_showed(bred):
    game = arena(bred(), "@b...\n.....", {"b": "blob"}, genomes={"b": [HOT, ODD]})
    play(game, "east")
    assert [(each.genome, each.traits) for each in game.stage.enemies] == [([HOT, ODD], [HOT])] * 2
    assert game.run.genes == [HOT]


def second_floors(content, hero, seeds=25):
    """For each seed, each gene's share on the first floor and on the second."""
    for seed in range(seeds):
        game = unlocked_run(content, "cellar", str(seed), hero=hero)
        first = game.stage
        bot_plays(game, 2000, "reckless")
        assert game.stage is not first
        yield shares_met(first), shares_met(game.stage)


def rises(content, hero):
    found = list(second_floors(content, hero))
    return {gene: fmean(b.get(gene, 0) - a.get(gene, 0) for a, b in found) for gene in (HOT, SOUR)}


def test_the_genes_that_hurt_a_hero_spread_and_differently_for_another(bred):
    content = bred()
    against_fireproof, against_acidproof = rises(content, "fireproof"), rises(content, "acidproof")
    assert against_fireproof[SOUR] > 0.08 and against_fireproof[HOT] < 0.02
    assert against_acidproof[HOT] > 0.08 and against_acidproof[SOUR] < 0.02


def test_with_selection_off_they_do_not(bred):
    found = rises(bred("gene_pools.brood.selection.wounds=0"), "fireproof")
    assert found == pytest.approx({HOT: 0, SOUR: 0}, abs=0.03)


def test_those_killed_first_leave_fewer_offspring(bred):
    content = bred("gene_pools.brood.selection.wounds=0", "gene_pools.brood.selection.outliving=1")
    for first, spreading in (("east", SOUR), ("west", HOT)):
        game = arena(content, "a@b", {"a": "moth", "b": "moth"}, genomes={"a": [SOUR], "b": [HOT]})
        play(game, f"attack {first}")
        assert trends(game)[0] == (spreading, 1 / 4, pytest.approx(1 / 3))


def test_a_wound_that_lands_after_its_owners_death_is_still_its_doing(bred):
    content = bred("enemies.rat.triggers.last_bite.if.chance=100%", "enemies.rat.hp=1")
    game = arena(content, "@r", {"r": "rat"}, genomes={"r": [ODD]})
    play(game, "east", "wait", "wait")
    assert [each.wounds for each in game.stage.lineages.values()] == [pytest.approx(2 / 24)]


def test_a_culled_line_is_never_born_again(on_tiny):
    content = load_content(on_tiny(POOL + "abilities: {weed: {do: [cull]}}\nitems: {shears: {use: weed}}"))
    game = arena(
        content, "@.a", {"a": "moth"}, genomes={"a": [HOT, HOT]}, setup=[{"give": {"item": "test:shears"}}]
    )
    assert events.Culled(HOT) in play(game, "use shears", "choose 1")
    game.run.single_floor, game.hero.hp = False, 9999
    go_to(game, "tiny:bottom")
    bot_plays(game, 500, "reckless")
    assert len(game.stage.lineages) >= 5 and HOT not in shares_met(game.stage)


def test_the_same_seed_and_commands_give_the_same_dungeon_across_a_save(bred):
    content, ends = bred(), []
    for reopens in (False, True):
        game = bot_plays(unlocked_run(content, "cellar", "7", hero="fireproof"), 60, "reckless")
        if reopens:
            game = type(game)(content, msgspec.json.decode(msgspec.json.encode(game.run), type=Run))
        bot_plays(game, 2000, "reckless")
        ends.append((game.run.parents, [each.genome for each in game.stage.lineages.values()]))
    assert ends[0] == ends[1] and gene_shares(ends[0][0]["test:brood"])


def test_maps_and_species_depend_on_the_seed_alone(bred, on_tiny):
    plain, content = load_content(on_tiny(POOL.replace("gene_pool: brood, ", ""))), bred()
    maps = [floor_json(each, whole_floor(each, "tiny:bottom", "3"), "3") for each in (plain, content)]
    assert maps[0] == maps[1]


def test_the_first_floor_stays_simple_and_elites_have_their_traits(base):
    genes = {trait for locus in base.gene_pools["base:the_deep"].loci.values() for trait in locus.genes}
    met = []
    for seed in range(4):
        game = unlocked_run(base, "descent", str(seed), floor="floor_1", single_floor=True)
        game.hero.bonus = {"max_hp": 900, "power": 20}
        game.restat(game.hero)
        bot_plays(game, 1500, "reckless", until=lambda game=game: met.extend(game.awake))
    assert all(len(genes.intersection(x.traits)) in ((2, 3) if x.elite else (0, 1)) for x in met)
    assert any(x.elite for x in met)
    assert not any("aberrant" in base.traits[trait].tags for each in met for trait in each.traits)


def test_inspecting_names_the_genes_that_were_learned_and_counts_the_rest(bred):
    game = arena(bred(), "@.a", {"a": "moth"}, genomes={"a": [HOT, HOT, ODD, EERIE]})
    game.awake[0].traits = [HOT]
    assert genome_rows(game, game.awake[0])[0].text == "Genes: Hot ×2, 2 that you have yet to learn"
    game.run.genes += [ODD, EERIE]
    assert "Odd ×1 (carried, not shown)" in genome_rows(game, game.awake[0])[0].text


def test_a_gene_has_one_locus(on_tiny):
    (problem,) = problems(on_tiny(POOL.replace("eerie: {rare: true}", "hot: {}")))
    assert "is a gene of both `blood` and `mind`" in problem.message
