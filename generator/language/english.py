"""A question read back in plain English, so that its asker sees what was counted."""

from dataclasses import dataclass, replace
from itertools import combinations

from generator.cards.deck import members
from generator.cards.notation import show_cards
from generator.events.game import Game
from generator.language.meaning import GROUP_WORDS, SHAPE_WORDS, Meaning, shape_sizes, sides
from generator.language.sets import NamedSet, read_set
from generator.language.syntax import Syntax, called, number, word
from generator.printing import counted, listed

_AMOUNTS = {
    "==": "exactly",
    "!=": "other than",
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "fewer than",
}
_RELATIONS = _AMOUNTS | {"==": "equal to", "!=": "different from", "<": "less than"}
_RANKINGS = {
    "==": "{}",
    "!=": "not {}",
    ">=": "{} or better",
    "<=": "{} or worse",
    ">": "better than {}",
    "<": "worse than {}",
}
_ACES = {
    "high": "Aces are high only.",
    "low": "Aces are low only.",
    "both": "Aces are high or low.",
}


def describe_game(game: Game, runs_matter: bool = False) -> str:
    deck = game.deck
    source = f"{game.deck_words or deck.title} ({counted(len(deck), 'card')})"
    sentences = [f"A hand of {counted(game.hand, 'card')} from {source}."]
    if game.known:
        sentences.append(f"It already holds {show_cards(deck, members(game.known))}.")
    if game.dead:
        sentences.append(f"Out of the deck: {show_cards(deck, members(game.dead))}.")
    if game.wild:
        sentences.append(f"Wild: {game.wild_words}.")
    if deck.ace is not None and (runs_matter or game.aces != "both"):
        sentences.append(_ACES[game.aces])
    return " ".join(sentences)


@dataclass(frozen=True)
class English:
    """Reads syntax trees that `Meaning` has already accepted."""

    game: Game
    subject: str = "the hand"

    def event(self, tree: Syntax) -> str:
        match tree.data:
            case "either" | "both":
                joiner = ", or " if tree.data == "either" else ", and "
                return joiner.join(map(self._enclosed, tree.children))
            case "negation":
                return f"it is false that {self._enclosed(tree.children[0])}"
            case "comparison":
                return self._comparison(*sides(tree))
            case "between":
                low, high = map(number, tree.children[1].children)
                return self._amount(tree.children[0], f"from {low} to {high}", plural=True)
            case "call" if called(tree) == "has":
                sets = [self._set(part) for part in tree.children[1:]]
                shared = any(a.cards & b.cards for a, b in combinations(sets, 2))
                wanted = listed(
                    s.with_article if s.unique else f"at least one {s.one}" for s in sets
                )
                aside = " (one card may serve more than once)" if shared else ""
                return f"{self.subject} holds {wanted}{aside}"
            case "call":
                rung = Meaning(self.game).rung(tree.children[1])
                return f"{self.subject} contains {rung.words} (whatever else it is)"
        return f"{self._best} is {Meaning(self.game).rung(tree).words}"

    def quantity(self, tree: Syntax) -> str:
        if (value := number(tree)) is not None:
            return f"{value:,}"
        if tree.data == "total":
            return " plus ".join(map(self.quantity, tree.children))
        if word(tree) == "best":
            return "the best hand"
        if word(tree) in SHAPE_WORDS:
            return f"the split of the cards by {SHAPE_WORDS[word(tree)]}"
        if word(tree) == "run":
            return "the length of the longest run of ranks"
        if called(tree) == "points":
            worths = (
                f"{number(part.children[2])} for each {self._set(part.children[0]).one}"
                for part in tree.children[1:]
            )
            return f"the point total ({', '.join(worths)})"
        return f"the number of {self._things(tree)[1]}"

    @property
    def _best(self) -> str:
        return "the best hand" if self.subject == "the hand" else f"the best hand in {self.subject}"

    def _enclosed(self, tree: Syntax) -> str:
        text = self.event(tree)
        return f"({text})" if tree.data in ("either", "both") else text

    def _comparison(self, left: Syntax, sign: str, right: Syntax) -> str:
        if word(left) == "best":
            ranking = _RANKINGS[sign].format(Meaning(self.game).rung(right).words)
            return f"{self._best} is {ranking}"
        if word(left) in SHAPE_WORDS:
            verb = "splits" if sign == "==" else "does not split"
            shape = "-".join(map(str, shape_sizes(right))) or "0"
            return f"{self.subject} {verb} {shape} by {SHAPE_WORDS[word(left)]}"
        value = number(right)
        if value is None or not self._things(left)[0]:
            relation = "exactly" if sign == "==" and value is not None else _RELATIONS[sign]
            return f"{self._owned(left)} is {relation} {self.quantity(right)}"
        amount = "no" if (sign, value) == ("==", 0) else f"{_AMOUNTS[sign]} {value:,}"
        return self._amount(left, amount, plural=value != 1)

    def _amount(self, quantity: Syntax, amount: str, plural: bool) -> str:
        if things := self._things(quantity)[plural]:
            return f"{self.subject} holds {amount} {things}"
        return f"{self._owned(quantity)} is {amount}"

    def _owned(self, quantity: Syntax) -> str:
        text = self.quantity(quantity)
        return text if self.subject == "the hand" else f"{text} in {self.subject}"

    def _things(self, tree: Syntax) -> tuple[str, str]:
        """What a quantity counts, as one and as many; empty if it does not count things."""
        if word(tree) == "size":
            return "card", "cards"
        if by := GROUP_WORDS.get(word(tree)):
            return by, f"different {by}s"
        if by := GROUP_WORDS.get(called(tree)):
            inner = replace(self, subject=f"that {by}").event(tree.children[1])
            return f"{by} (where {inner})", f"{by}s (where {inner})"
        if called(tree) == "count":
            cards = self._set(tree.children[1])
            return cards.one, cards.many
        return "", ""

    def _set(self, tree: Syntax) -> NamedSet:
        return read_set(tree, self.game.deck, self.game.wild)
