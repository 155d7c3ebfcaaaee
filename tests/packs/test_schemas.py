import json
import subprocess
import sys

import pytest

from engine.packs.generate import generated_files
from engine.packs.locations import BASE_FOLDER, EXAMPLE_MODS, SCHEMA_FOLDER
from engine.packs.starter import STARTER_FOLDER
from tests.support import content_files

SHIPPED = [BASE_FOLDER, STARTER_FOLDER, *(path.parent for path in EXAMPLE_MODS.glob("*/mod.yaml"))]


def check_jsonschema(schema, files):
    """The messages for each file that it refuses."""
    command = [sys.executable, "-m", "check_jsonschema", "--schemafile", SCHEMA_FOLDER / schema, *files]
    found = json.loads(subprocess.run([*command, "-o", "json"], capture_output=True, text=True).stdout)
    return {each["filename"]: str(each) for each in found["errors"] + found.get("parse_errors", [])}


def test_generated_files_are_up_to_date():
    stale = [path.name for path, text in generated_files().items() if path.read_text("utf-8") != text]
    assert not stale, "run `make generate`"


def test_an_independent_validator_accepts_every_shipped_manifest():
    assert check_jsonschema("mod.schema.json", [each / "mod.yaml" for each in SHIPPED]) == {}


def test_it_accepts_every_shipped_file_and_text_as_typed_and_refuses_a_misspelt_field(pack):
    """All in one go, as it takes seconds to check the schema itself."""
    good = pack("enemies: {a: {glyph: 0, hp: {$add: 1}}, b: {glyph: ~}}", "good") / "a.yaml"
    bad = pack("enemies: {a: {hpp: 1}}", "bad") / "a.yaml"
    shipped = [file for each in SHIPPED for file in content_files(each)]
    refused = check_jsonschema("content.schema.json", [*shipped, good, bad])
    assert list(refused) == [str(bad)] and "hpp" in refused[str(bad)]


@pytest.mark.parametrize("name", ["content", "mod", "resolved"])
def test_every_field_has_a_description(name):
    def bare_fields(schema):
        if isinstance(schema, dict):
            fields = schema.get("properties", {})
            yield from (key for key, field in fields.items() if not field.get("description"))
        for each in (
            schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
        ):
            yield from bare_fields(each)

    assert list(bare_fields(json.loads((SCHEMA_FOLDER / f"{name}.schema.json").read_bytes()))) == []
