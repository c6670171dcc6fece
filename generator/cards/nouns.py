"""What a game's things are called, so that nothing about dice says card, hand or deck.

>>> DICE.counted(3), DICE.verbed, DICE.draw
('3 dice', 'rolled', 'roll')
>>> nouns_for(["red", "blue"], "balls").kind("red")
('red ball', 'red balls')
>>> nouns_for(["women", "men"]).kind("women")
('woman', 'women')
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from generator.errors import BadInput
from generator.printing import NUMBER_WORDS, counted

COLOURS = frozenset({
    "red", "blue", "green", "yellow", "black", "white", "orange", "purple", "pink", "brown",
    "grey", "gray", "violet", "gold", "silver",
})  # fmt: skip
_PEOPLE = frozenset({
    "person", "man", "woman", "boy", "girl", "child", "adult", "student", "teacher", "pupil",
    "freshman", "sophomore", "junior", "senior", "male", "female", "lady", "gentleman", "doctor",
    "nurse", "democrat", "republican", "senator", "member", "voter", "employee", "worker",
    "manager", "parent", "husband", "wife", "professor", "engineer", "lawyer", "patient",
})  # fmt: skip
_VAGUE = ("card", "item", "result")  # after these, a word such as "dog" needs its quotes
_LEFT_OVER = ("other", "others", "rest", "neither", "none", "both")
_PLURALS = {
    "person": "people", "child": "children", "die": "dice", "man": "men", "woman": "women",
    "freshman": "freshmen", "gentleman": "gentlemen", "wife": "wives", "knife": "knives",
    "leaf": "leaves", "loaf": "loaves", "half": "halves", "elf": "elves", "wolf": "wolves",
    "mouse": "mice", "goose": "geese", "tooth": "teeth", "fish": "fish", "sheep": "sheep",
    "deer": "deer", "cookie": "cookies", "movie": "movies", "tie": "ties", "pie": "pies",
    "brownie": "brownies", "zombie": "zombies", "tomato": "tomatoes", "potato": "potatoes",
    "hero": "heroes", "bus": "buses", "quiz": "quizzes",
}  # fmt: skip
_SINGULARS = {many: one for one, many in _PLURALS.items()}


def singular(noun: str) -> str:
    """Return "red ball" for "red balls". What does not look like a plural is left alone."""
    start, space, last = noun.rpartition(" ")
    if last in _SINGULARS:
        return start + space + _SINGULARS[last]
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<=\w[^siu])s$", "", re.sub("ies$", "y", noun))


def plural(noun: str) -> str:
    start, space, last = noun.rpartition(" ")
    if last in _PLURALS:
        return start + space + _PLURALS[last]
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh")) else "s")


@dataclass(frozen=True)
class Nouns:
    """Each field is named after its word for cards."""

    one: str = "card"
    many: str = "cards"
    hand: str = "hand"  # what is drawn, as a whole
    deck: str = "deck"  # what it is drawn from
    verb: str = "deal"
    verbed: str = "dealt"
    draw: str = "card"  # what fills one place: "the second roll"
    rank: str = "rank"
    name: str = "name"  # what tells the kinds apart: "exactly one colour"
    holds: str = "hold"  # "the dice show a 6"
    result: str = ""  # what one draw gives, where that is not the thing itself

    @property
    def draws(self) -> str:
        return plural(self.draw)

    @property
    def hands(self) -> str:
        return plural(self.hand)

    @property
    def are_cards(self) -> bool:
        return self.one == "card"

    def counted(self, number: int) -> str:
        return counted(number, self.one, self.many)

    def whole(self, draws: int | None) -> str:
        """Return the word for all that is drawn: "hand", or "card" if that is only one."""
        return self.draw if draws == 1 else self.hand

    def group(self, by: str) -> str:
        """Return the word for a "rank", a "suit" or a "name"."""
        return {"rank": self.rank, "name": self.name}.get(by, by)

    @property
    def results(self) -> tuple[str, str]:
        """The singular and the plural for any member of a set: "number" for dice."""
        return (self.result, plural(self.result)) if self.result else (self.one, self.many)

    def kind(self, word: str) -> tuple[str, str]:
        """Return the singular and the plural for the things that `word` names."""
        one, many = self.results
        if adjective := self.adjective(word):
            return f"{adjective} {one}", f"{adjective} {many}"
        return singular(word), plural(word) if singular(word) == word else word

    def adjective(self, word: str) -> str:
        """Return a kind's word as it stands before a noun, or nothing if it is a noun itself."""
        if word in _LEFT_OVER or len(word) < 3:
            return f"“{word}”"
        if singular(word) != word or word in _PEOPLE or word.endswith(f" {self.one}"):
            return ""
        is_vague = self.results[0] in _VAGUE and not self.are_cards and word not in COLOURS
        return f"“{word}”" if is_vague else word

    def numbered(self, number: str) -> tuple[str, str]:
        """Return the singular and the plural for the things that bear a number."""
        one, many = self.results
        if one != "number":
            return f"{one} numbered {number}", f"{many} numbered {number}"
        is_short = number.isdecimal() and 0 < int(number) < len(NUMBER_WORDS)
        return number, plural(NUMBER_WORDS[int(number)]) if is_short else f"{number}s"


CARDS = Nouns()
ITEMS = Nouns(
    "item", "items", "sample", "collection", "draw", "drawn", "draw", "number", "kind", "include"
)
NUMBERS = replace(ITEMS, one="number", many="numbers", hand="draw", deck="range")
PEOPLE = Nouns(
    "person", "people", "committee", "group", "choose", "chosen", "person", "number", "kind",
    "include",
)  # fmt: skip
DICE = Nouns(
    "die", "dice", "roll", "die", "roll", "rolled", "roll", "number", "number", "show", "number"
)
COINS = Nouns(
    "coin", "coins", "toss", "coin", "toss", "tossed", "toss", "number", "side", "give", "toss"
)
TRIALS = Nouns(
    "trial", "trials", "sample", "list of chances", "draw", "drawn", "trial", "number", "result",
    "give", "result",
)  # fmt: skip


def nouns_for(names: Collection[str], noun: str = "", otherwise: Nouns = CARDS) -> Nouns:
    """Return the nouns for kinds with these names, which the asker may have called `noun`.

    `noun` is "ball", "balls" or "person, people".
    """
    nouns, numbers = otherwise, all(map(str.isdecimal, names))
    tagged = any(" & " in name and name.islower() for name in names)
    if noun:
        nouns = _renamed(otherwise, *_both_forms(noun))
    elif otherwise != TRIALS and names and all(singular(n.casefold()) in _PEOPLE for n in names):
        nouns = PEOPLE
    elif otherwise == CARDS and names and (numbers or tagged):
        nouns = ITEMS
    if names and all(name.casefold() in COLOURS for name in names):
        return replace(nouns, name="colour")
    return nouns


def _renamed(usual: Nouns, one: str, many: str) -> Nouns:
    if one == usual.one:
        return usual
    if usual == DICE:  # people with birthdays: each still gives a number
        return replace(usual, one=one, many=many, draw=one, hand="group", holds="give")
    like = PEOPLE if one in _PEOPLE else CARDS if one == CARDS.one else ITEMS
    if usual in (COINS, TRIALS):
        return replace(like, one=one, many=many, draw=one, hand="sample")
    return replace(like, one=one, many=many, draw=one if like.draw == like.one else like.draw)


def _both_forms(noun: str) -> tuple[str, str]:
    forms = [" ".join(form.split()) for form in noun.split(",")]
    if len(forms) > 2 or not all(re.fullmatch(r"[^\W\d_][\w '’-]{0,39}", form) for form in forms):
        raise BadInput('noun: give a word, and its plural if you like, such as "person, people".')
    one = forms[0] if forms[1:] else singular(forms[0])
    return one, forms[1] if forms[1:] else plural(one)
