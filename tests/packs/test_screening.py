"""The quick reading of the schema never passes what jsonschema refuses."""

import copy
import random

from jsonschema import Draft202012Validator

from engine.model.content import KINDS
from engine.packs.validating.screening import is_surely_valid
from engine.packs.validating.validation import _definitions

STRAYS = [
    None,
    True,
    -1,
    0,
    0.5,
    2.0,
    1e9,
    "",
    "x",
    "No Name",
    "1-2",
    "#12",
    "x" * 3000,
    [],
    [1],
    {},
    {"x": 1},
]


def definitions(base):
    return [
        (_definitions()[KINDS[kind].__name__], body)
        for kind in KINDS
        for body in base.resolved[kind].values()
    ]


def holders(value):
    if isinstance(value, dict | list) and value:
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from holders(each)


def test_it_passes_all_of_the_base_pack_by_itself(base):
    assert all(is_surely_valid(body, schema) for schema, body in definitions(base))


def test_it_passes_nothing_that_jsonschema_refuses(base):
    rng, pool, verdicts = random.Random(0), [each for each in definitions(base) if each[1]], []
    for _ in range(6000):
        schema, body = rng.choice(pool)
        holder = rng.choice(list(holders(body := copy.deepcopy(body))))
        key = rng.choice(list(holder)) if isinstance(holder, dict) else rng.randrange(len(holder))
        if (roll := rng.random()) < 0.2:
            del holder[key]
        elif roll < 0.35 and isinstance(holder, dict):
            holder[rng.choice(["Stray Key", "stray"])] = holder[key]
        else:
            holder[key] = rng.choice(STRAYS)
        verdicts.append(is_surely_valid(body, schema))
        assert not verdicts[-1] or Draft202012Validator(schema).is_valid(body), body
    assert 1000 < sum(verdicts) < 5000
