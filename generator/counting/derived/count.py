"""The former home of `derive` and `count_hands`."""

from generator.counting.derived.routes import count_hands, derive

__all__ = ["count_hands", "derive"]
