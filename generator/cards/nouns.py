"""What a game's things are called, so that nothing about dice says card, hand or deck.

>>> DICE.counted(3), DICE.verbed, DICE.draw
('3 dice', 'rolled', 'roll')
>>> nouns_for(["red", "blue"], "balls").kind("red")
('red ball', 'red balls')
>>> nouns_for(["women", "men"]).kind("women")
('woman', 'women')
>>> nouns_for(["Leeds", "York"], "fan").kind("Leeds")
('“Leeds” fan', '“Leeds” fans')
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from generator.errors import BadInput
from generator.printing import NUMBER_WORDS, capital, counted, uncapital


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# The words that we know, model-labelled. Any other name is a label: quoted, and never inflected.
COLOURS = word_set(
    "red blue green yellow black white orange purple pink brown grey gray violet gold silver"
)
_ADJECTIVES = COLOURS | word_set(
    "defective faulty broken damaged flawed good bad sound fine perfect acceptable rotten ripe "
    "fresh stale spoiled new old used fair biased loaded genuine fake counterfeit marked correct "
    "incorrect right wrong true false positive negative ill sick healthy infected diseased "
    "well vaccinated late early present absent guilty innocent married single employed successful "
    "large medium small big tall short long heavy light dark plain striped spotted round empty "
    "full wet dry sunny rainy cloudy hot cold easy hard rare common blank winning losing "
    "left-handed right-handed"
)
SEXES = word_set("man woman boy girl male female lady gentleman")
JOBS = word_set(
    "teacher professor lecturer tutor doctor nurse dentist surgeon engineer technician scientist "
    "mathematician physicist chemist biologist statistician programmer analyst designer lawyer "
    "accountant manager director supervisor administrator secretary clerk assistant officer "
    "senator pilot driver coach"
)
CROWDS = word_set(
    "person child kid adult student pupil member voter employee worker parent patient player "
    "applicant guest candidate customer resident juror participant passenger visitor friend"
)
_PEOPLE = SEXES | JOBS | CROWDS | word_set(
    "infant freshman sophomore junior senior graduate undergraduate democrat republican husband "
    "wife delegate beginner expert learner athlete tourist smoker independent liberal conservative"
)  # fmt: skip
# Nouns so wide that they may take in the other kinds, as in "20 students, 12 girls".
WHOLES = CROWDS | word_set(
    "card item thing object ball marble piece part product ticket chip counter token tile bead "
    "sock bulb coin book fruit animal pet sweet candy chocolate vehicle staff entry battery fish "
    "square cell seat slot space spot egg tree plant house household family question answer email "
    "message day face pocket sector unit screw widget phone key door number letter"
)
_TRIED = word_set("test toss flip roll spin shot throw game attempt")
_RESULTS = word_set("head tail win loss tie hit miss success failure")
NOUNS = _PEOPLE | WHOLES | _RESULTS | word_set(
    "crew digit symbol vowel consonant prize apple banana pear peach plum lemon cherry mint toffee "
    "dog cat car van truck pen pencil novel penny nickel dime ace king queen jack heart diamond "
    "spade club land spell creature orange red black white blue green blank defective"
)  # fmt: skip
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


def is_an_adjective(word: str) -> bool:
    return word in _ADJECTIVES or re.sub("^(dark |light |non-?|un)", "", word) in _ADJECTIVES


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
        if self == LETTERS and len(word) == 1:
            return word, f"{word}’s"
        if adjective := self.adjective(word):
            return f"{adjective} {one}", f"{adjective} {many}"
        one = singular(uncapital(word))
        return (capital(one), capital(plural(one))) if word[0].isupper() else (one, plural(one))

    def adjective(self, word: str) -> str:
        """Return a kind's word as it stands before a noun, or nothing if it is a noun itself."""
        if self._is_a_noun(word):
            return ""
        return f"“{word}”" if self.is_a_label(word) else word

    def is_a_label(self, word: str) -> bool:
        """Whether we cannot tell how a kind's word fits into a sentence."""
        if self.result == "result":  # "an ill result" says something else
            return not (word in COLOURS or self._is_a_noun(word))
        is_a_type = self.are_cards and word in NOUNS  # "land cards"
        return not (is_a_type or is_an_adjective(word) or self._is_a_noun(word))

    def _is_a_noun(self, word: str) -> bool:
        """Whether it says what a thing is. A "car" household only has one."""
        if self == LETTERS and (len(word) == 1 or word in ("vowel", "consonant")):
            return True
        *before, last = uncapital(word).split() or [""]
        noun = singular(last)
        if before[1:] or (before and noun == last != self.one):
            return False
        if self.result == "result" and noun != last and noun not in _RESULTS:  # twin "girls"
            return False
        if noun in _PEOPLE or noun == self.one:
            return True
        if self.one in _PEOPLE:
            return False
        return noun in NOUNS and (noun != last or (noun in _RESULTS and not self.are_cards))

    def numbered(self, number: str) -> tuple[str, str]:
        """Return the singular and the plural for the things that bear a number."""
        one, many = self.results
        if one not in ("number", "digit"):
            return f"{one} numbered {number}", f"{many} numbered {number}"
        is_short = number.isdecimal() and 0 < int(number) < len(NUMBER_WORDS)
        return number, plural(NUMBER_WORDS[int(number)]) if is_short else f"{number}s"


CARDS = Nouns()
ITEMS = Nouns(
    "item", "items", "sample", "collection", "draw", "drawn", "draw", "number", "kind", "include"
)
NUMBERS = replace(ITEMS, one="number", many="numbers", hand="draw", deck="range")
LETTERS = replace(
    ITEMS, one="letter", many="letters", hand="selection", draw="letter", name="letter"
)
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


def names_its_things(name: str, are_several: bool, usual: Nouns) -> bool:
    """Whether a draw's name surely says what it draws: "patient" for shares, "balls" for an urn."""
    one = singular(name)
    known = WHOLES | _PEOPLE | _TRIED if usual.one == TRIALS.one else WHOLES - CROWDS | {"die"}
    return one in known and name == (plural(one) if are_several else one)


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
