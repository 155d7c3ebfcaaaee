"""Hollowdeep's Python interface: load content, start a run, and step it.

>>> import engine
>>> game = engine.start_run(engine.load_content(), seed="hello")
>>> events = engine.step(game, "choose 1")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.checks.lint import load_content
    from engine.model.lookup import UsageError
    from engine.packs.reading.diagnostics import ContentError
    from engine.rules.stepping import start_run, step

__all__ = ["ContentError", "UsageError", "load_content", "start_run", "step"]

_HOMES = {
    "ContentError": "packs.reading.diagnostics",
    "UsageError": "model.lookup",
    "load_content": "checks.lint",
    "start_run": "rules.stepping",
    "step": "rules.stepping",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'engine' has no attribute '{name}'")
    return getattr(import_module(f"engine.{_HOMES[name]}"), name)
