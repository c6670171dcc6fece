"""What a game keeps only to be described. Two games that differ in these alone are equal."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Words:
    deck_words: str = field(default="", compare=False)  # with its copies and jokers
    wild_words: str = field(default="", compare=False)
    wild_glossary: tuple[str, ...] = field(default=(), compare=False)  # on names in wild_words
    no_hand: str = field(default="", compare=False)  # why only places can be asked about
