"""Deckproof: the odds of a card hand, derived, enumerated and simulated.

The names in `__all__` are the public API. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from generator.errors import BadInput, Disagreement

if TYPE_CHECKING:
    from generator.api import Odds, Table, count, deal, table

__all__ = ["BadInput", "Disagreement", "Odds", "Table", "count", "deal", "table"]


def __getattr__(name: str) -> Any:
    """Loads the API on first use, so that a command imports only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("generator.api"), name)
