"""The text written under the model's classes and fields, for schemas and the reference."""

import ast
import inspect
from functools import cache
from itertools import pairwise

from engine.model.values import Model
from engine.packs.reading.shapes import record_for


def class_text(cls: type) -> str:
    return " ".join(inspect.cleandoc(cls.__doc__ or "").split())


@cache
def field_texts(cls: type[Model]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for owner in reversed(cls.__mro__):
        if issubclass(owner, Model):
            (definition,) = ast.parse(inspect.getsource(owner)).body
            assert isinstance(definition, ast.ClassDef)
            for field, after in pairwise(definition.body):
                if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr):
                    texts[ast.unparse(field.target).rstrip("_")] = " ".join(
                        ast.literal_eval(after.value).split()
                    )
    return texts | {
        key: class_text(field.only) for key, field in record_for(cls).fields.items() if field.only
    }
