"""The base of every node of the event tree, and of every term of a question.

>>> class Pair(Value):
...     rank: int
>>> Pair(3), Pair(3) == Pair(3), Pair(3) == Pair(4)
(Pair(rank=3), True, False)
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Each subclass is a frozen dataclass. They share these methods, for a quick start."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would slowly make one up
        dataclass(frozen=True, eq=False, repr=False)(cls)

    @cached_property
    def _identity(self: Any) -> tuple[int, tuple[object, ...]]:
        """Trees are dictionary keys all the time, so each node works out its hash only once."""
        fields = (type(self), *(getattr(self, name) for name in self.__match_args__))
        return hash(fields), fields

    def __hash__(self) -> int:
        return self._identity[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and self._identity == other._identity

    def __repr__(self: Any) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.__match_args__)
        return f"{type(self).__name__}({fields})"
