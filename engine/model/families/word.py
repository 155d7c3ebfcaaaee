"""A word of the content language is one class. One that lacks a part cannot be imported."""

import re
from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, TypeAlias

import msgspec

from engine.model.families.lint import Lint, Site
from engine.model.values import Model

# Words act on what the layers above the model make. Each word names the real types.
SomeScope: TypeAlias = Any
SomeProse: TypeAlias = Any
SomeContent: TypeAlias = Any


def _is_abstract(part: object) -> bool:
    return getattr(part, "__isabstractmethod__", False)


@cache
def _asked_by(owner: type) -> list[str]:
    """Its own class variables and abstract methods. Many words share each base."""
    hints = get_annotations(owner)
    variables = [name for name, hint in hints.items() if "ClassVar[" in str(hint)]
    return variables + [name for name, part in vars(owner).items() if _is_abstract(part)]


def require_parts(cls: type) -> None:
    """Its docstring, every abstract method, and a value for every class variable."""
    owed = (name for each in cls.__mro__ for name in _asked_by(each))
    missing = [name for name in owed if not hasattr(cls, name) or _is_abstract(getattr(cls, name))]
    # `python -OO` strips every docstring, this function's too.
    if require_parts.__doc__ and not cls.__doc__:
        missing.append("a docstring")
    if missing:
        raise TypeError(f"The word {cls.__name__} lacks {', '.join(sorted(set(missing)))}.")


class Word(Model):
    """A one-key mapping, keyed by the class name in snake_case unless the class sets `word`.

    A word whose only field is `value` holds that value directly, as in `line: 3`.
    A word that needs no field may be written bare, as in `when: died`.
    """

    word: ClassVar[str]
    words: ClassVar[dict[str, Any]]
    """All of its family. A class that derives from `Word` itself starts a family."""
    is_base: ClassVar[bool] = False
    """Set on a class that only holds what several words share."""

    def __init_subclass__(cls) -> None:
        cls.word = vars(cls).get("word") or re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        if Word in cls.__bases__:
            cls.words = {}
        elif not vars(cls).get("is_base"):
            require_parts(cls)
            if cls.words.setdefault(cls.word, cls) is not cls:
                raise TypeError(f"There is already a word `{cls.word}` in this family.")

    @classmethod
    def default(cls, word: str, **fields: Any) -> Any:
        """A word of this family as a field's default. It is made later, as the model is imported first."""
        return msgspec.field(default_factory=cache(lambda: cls.words[word](**fields)))

    def check(self, lint: Lint, site: Site) -> None:
        """Reports its errors. A `KeyError` for a definition that has its own is let pass."""

    def advise(self, lint: Lint, site: Site) -> None:
        """Reports its warnings, once no definition has an error."""
