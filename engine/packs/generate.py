"""Writes the files that are made from the model. Run with `make generate`."""

import json
from pathlib import Path

from engine.packs.generated.reference import all_pages
from engine.packs.generated.schemas import all_schemas
from engine.packs.locations import SCHEMA_FOLDER


def generated_files() -> dict[Path, str]:
    schemas = {
        SCHEMA_FOLDER / name: json.dumps(schema, indent=1) + "\n" for name, schema in all_schemas().items()
    }
    return schemas | {SCHEMA_FOLDER.parent / "docs" / name: page for name, page in all_pages().items()}


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
