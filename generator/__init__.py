"""Deckproof: the odds of a card hand, derived, enumerated and simulated.

The names in `__all__` are the public API. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from generator.errors import BadInput, Disagreement

if TYPE_CHECKING:
    from generator.frontends.api import count, deal, table, ways
    from generator.frontends.odds import Odds, Table, Tables, Ways
    from generator.frontends.showdown_api import Equity, equity

__all__ = [
    "BadInput",
    "Disagreement",
    "Equity",
    "Odds",
    "Table",
    "Tables",
    "Ways",
    "count",
    "deal",
    "equity",
    "table",
    "ways",
]

_MODULES = dict.fromkeys(("Odds", "Table", "Tables", "Ways"), "odds")
_MODULES |= dict.fromkeys(("Equity", "equity"), "showdown_api")


def __getattr__(name: str) -> Any:
    """Loads the API on first use, so that a command imports only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"generator.frontends.{_MODULES.get(name, 'api')}"), name)
