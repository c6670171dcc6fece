"""Names that the asker gives to sets, events and quantities."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.cards.deck import Deck
from generator.errors import BadInput
from generator.events.ladder import hand_key
from generator.language.parse.quoting import pointing_at_names
from generator.language.parse.syntax import (
    DEEPEST,
    LONGEST,
    Syntax,
    descendants,
    parse,
    pointing_into,
    word,
)
from generator.language.parse.vocabulary import NAME_RULE, is_name
from generator.printing import listed

_EXAMPLE = "'land = Forest | Island'"


class Runaway(BadInput):
    """Names that could not be written out, whatever the question."""


class Name(NamedTuple):
    spelling: str
    definition: str

    @property
    def body(self) -> Syntax:
        return parse(self.definition)[0]


def read_let(text: str) -> Name:
    """The two sides of 'land = Forest | Island'."""
    name, _, definition = (part.strip() for part in text.partition("="))
    if not name or not definition or definition.startswith("="):
        raise BadInput(f'let: "{text}" needs a name, "=" and a definition, as in {_EXAMPLE}.')
    return Name(name, definition)


def read_lets(texts: Iterable[str], setting: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for name, definition in map(read_let, texts):
        if name in names:
            raise BadInput(f'{setting} gives the name "{name}" twice. Remove one.')
        names[name] = definition
    return names


def checked_names(let: Mapping[str, str]) -> tuple[Name, ...]:
    if not isinstance(let, Mapping):
        raise BadInput('let: give a mapping, such as {"land": "Forest | Island"}.')
    names: dict[str, Name] = {}
    for typed, definition in let.items():
        name = Name(" ".join(str(typed).split()), str(definition))
        key, about = hand_key(name.spelling), f'let "{name.spelling}"'
        if not is_name(name.spelling):
            raise BadInput(f"{about}: this cannot be a name. {NAME_RULE}")
        if key in names:
            raise BadInput(f"{about}: the name is given twice. Rename one.")
        if not name.definition.strip():
            raise BadInput(f"{about}: the definition is empty. Write one like {_EXAMPLE}.")
        if len(name.definition) > LONGEST:
            raise BadInput(f"{about}: the definition is over the limit of {LONGEST:,} characters.")
        names[key] = name
    return tuple(names.values())


def check_definition(name: Name, deck: Deck) -> None:
    about = f'let "{name.spelling}"'
    with pointing_at_names(name.definition, deck, about):
        if parse(name.definition)[1:]:
            raise BadInput(f'{about}: a name cannot have a "given". Put that in the question.')


@dataclass(eq=False)
class Expansion:
    """The names of a game, as one text is read with each of them written out in its place."""

    names: dict[str, Name]
    length: int
    depth: int = 0
    open: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, names: tuple[tuple[str, str], ...], text: str) -> "Expansion":
        return cls({hand_key(name): Name(name, meaning) for name, meaning in names}, len(text))

    def find(self, tree: Syntax) -> Name | None:
        return self.names.get(hand_key(word(tree))) if self.names else None

    @contextmanager
    def written_out(self, name: Name, depth: int) -> Iterator[None]:
        """While the definition is read, for a use `depth` levels down. Faults point into it."""
        if name.spelling in self.open:
            others = self.open[self.open.index(name.spelling) + 1 :]
            through = ", through " + listed(f'"{other}"' for other in others) if others else ""
            raise Runaway(
                f'let "{name.spelling}": the name refers to itself{through}. '
                "Put a card’s own name or tag in quotes."
            )
        parts = list(descendants(name.body))
        # Thirty lands by name are one set to count, however long they are to write.
        listing = not any(part.kind in ("call", "comparison") or self.find(part) for part in parts)
        self.length += len(parts) if listing else len(name.definition) - len(name.spelling)
        self.depth += depth + 1
        self.open.append(name.spelling)
        written = f'With "{self.open[0]}" written out, the question'
        if self.length > LONGEST:
            raise Runaway(f"{written} is too long. The limit is {LONGEST:,} characters.")
        if self.depth + max(part.depth for part in parts) > DEEPEST:
            raise Runaway(f"{written} is nested too deeply. The limit is {DEEPEST} levels.")
        with pointing_into(name.definition, f'let "{name.spelling}"'):
            yield
        self.open.pop()
        self.depth -= depth + 1
