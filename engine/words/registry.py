"""The one registry. A word is entered as its class is defined, so a new file here needs no other change."""

from importlib import import_module
from pkgutil import walk_packages
from typing import TypeVar

from engine import words
from engine.model.families.word import Word

_W = TypeVar("_W", bound=Word)

for _module in walk_packages(words.__path__, f"{words.__name__}."):
    import_module(_module.name)
import_module("engine.model.moments")


def words_of(family: type[_W]) -> dict[str, type[_W]]:
    return {word: cls for word, cls in sorted(family.words.items()) if issubclass(cls, family)}
