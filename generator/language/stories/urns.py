"""A collection in a story: its kinds, what its things are called, and which may be drawn."""

from collections import Counter
from collections.abc import Sequence

from generator.cards.counted_once import TRAIT
from generator.cards.nouns import COLOURS, JOBS, plural, singular, word_set
from generator.language.stories.grammar import Clash, Entry, Name, one_of_them
from generator.language.stories.setups import Said, Setup, only

_FAULTY = word_set("defective faulty bad rotten broken damaged spoiled")
_ANY_THING = word_set("item object thing one unit")
ANYONE = word_set("person member individual name representative delegate volunteer")
GENERAL = (_ANY_THING | ANYONE) - {"one", "name"}
_CHILDREN = word_set("boy girl")
_FRUIT = word_set("apple orange pear peach plum banana mango lemon lime apricot cherry kiwi grape")
_SEXES = word_set("boy girl male female man woman")
_YEARS = word_set("freshman sophomore junior senior")
_PEOPLE = _SEXES | _YEARS
SOME_ONLY = _PEOPLE | _FAULTY | COLOURS | word_set("old young good new")
_WHOLES = word_set("group lot collection")


def fill_urn(said: Said, setup: Setup) -> None:
    if len({*said.get("holder", ())} - _WHOLES) > 1 or said.get("listing", [])[1:]:
        raise Clash("The story seems to have two collections, and only one is read.")
    total, listing = only(said, "total", "the total"), only(said, "listing", "what there is")
    if "deck" in said.get("holder", ()) and not total:
        raise Clash('Is it the standard deck? If so, say "a standard deck". If not, give its size.')
    first, word = only(said, "first", "the numbers"), only(said, "word", "the word")
    numbers = (1, first) if first else only(said, "range", "the numbers")
    names = {*map(one_of_them, said.get("noun", ()))}
    drawn = {*map(one_of_them, said.get("drawn", ()))}
    marks = only(said, "marks", "the numbers")
    if sum(map(bool, (listing, numbers, word, marks))) != 1:
        raise Clash("The story does not say what kinds there are, in one way.")
    kinds: list[tuple[int, str]] = []
    if word and said.get("distinct") and len({*word}) < len(word):
        raise Clash('It is not clear whether "different" letters may be the same one, twice.')
    if word:
        setup.settings["deck"], drawn = f"letters of {word}", drawn - {("letter",)}
        names = names or {("letter",)}
        size = len(word)
    elif marks:
        setup.settings["deck"], size = marked_deck(marks), len(marks)
        drawn -= {("number",)}
    elif numbers:
        setup.settings["deck"], size = f"{numbers[0]}..{numbers[1]}", numbers[1] - numbers[0] + 1
        drawn -= {("number",), ("integer",)}
    else:
        kinds, names = _kinds(listing, names, drawn, total)
        size = sum(number for number, _ in kinds)
    if total not in (None, size):
        raise Clash(f"The story’s counts add up to {size:,}, and not to its total of {total:,}.")
    noun = _noun(names, drawn, {singular(name) for _, name in kinds})
    if kinds:
        setup.settings["deck"] = ", ".join(f"{number} {name}" for number, name in kinds)
    if noun and not word and noun != "number":
        setup.settings["noun"] = noun


def _kinds(
    listing: Sequence[Entry], names: set[Name], drawn: set[Name], total: int | None
) -> tuple[list[tuple[int, str]], set[Name]]:
    """Return each kind without the noun that they share, and all that the things are called."""
    ends = {singular(name[-1]) for _, name in listing if name[1:]}
    alone = {singular(name[0]) for _, name in listing if not name[1:]}
    shared = [name for _, name in listing if name[1:]]
    are_nouns = any(not name[1:] and singular(name[0]) != name[0] for _, name in listing)
    known = {name[-1] for name in names | drawn}
    is_a_noun = len(ends) == 1 and not are_nouns and not ends & alone
    is_a_noun &= bool(ends & known) or any(singular(name[-1]) != name[-1] for name in shared)
    length = 0
    if is_a_noun:
        tails = {(*name[-2:-1], *ends) if name[2:] else () for name in shared}
        is_long = len(tails) == 1 and () not in tails and (shared[1:] or tails & (names | drawn))
        length = (
            2 if is_long or (len(tails) == 1 and shared[0][0] in COLOURS and () not in tails) else 1
        )
        names = names | (tails if length == 2 else {tuple(ends)})
    entries = [
        (n, " ".join(name[: len(name) - length] if name[1:] else name)) for n, name in listing
    ]
    kinds, rests = (
        [(n, name) for n, name in entries if n is not None],
        [k for n, k in entries if n is None],
    )
    left = (total or 0) - sum(n for n, _ in kinds)
    if rests[1:] or (rests and left <= 0) or len({name for _, name in entries}) < len(entries):
        raise Clash("The story’s counts do not say how many there are of each kind.")
    each = {singular(name) for _, name in kinds}
    if kinds[1:] and (total or each & _PEOPLE) and _may_overlap(each, left > 0):
        raise Clash("Some of the story’s kinds may overlap.")
    if left > 0 and not rests:
        rests = ["good" if kinds[0][1] in _FAULTY else "other"]
    elif len(entries) == 1 and not total:
        raise Clash("The story gives one kind, and no total.")
    return [*kinds, *((left, name) for name in rests)], names


def _may_overlap(kinds: set[str], are_some_left: bool) -> bool:
    """Colours exclude one another. Other words are trusted only if they make up the total."""
    if any(
        kinds <= sort
        for sort in (COLOURS, _SEXES, _YEARS, word_set("man woman child"), _FAULTY | {"good"})
    ):
        return False
    return are_some_left or any(kind in SOME_ONLY or TRAIT.fullmatch(kind) for kind in kinds)


def _covers(word: str, kinds: set[str]) -> bool:
    """Return whether this word is known to be true of all these kinds."""
    if word in ("student", "pupil", "player"):
        return kinds <= _CHILDREN or kinds <= _PEOPLE - _CHILDREN
    if word in ANYONE:
        return not kinds & _PEOPLE or kinds <= _PEOPLE | JOBS | {"child", "adult", "other"}
    return word in _ANY_THING or set() < kinds <= {"child": _CHILDREN, "fruit": _FRUIT}.get(
        word, set()
    )


def _noun(names: set[Name], drawn: set[Name], kinds: set[str]) -> str:
    """Return what the things are called. What is drawn must be any of them, and not one kind."""
    names = {name for name in names if name[-1] not in _ANY_THING} or names
    longest = max(names, key=len, default=())
    if any(name != longest[-len(name) :] for name in names):
        raise Clash("The story speaks of different things, and only one sort is read.")
    for name in drawn:
        is_general = _covers(name[-1], kinds)
        is_one_kind = {" ".join(name), *name} & (kinds | SOME_ONLY) - {*longest}
        is_general &= not name[1:] or name[-1] == "member"
        if is_one_kind or not (name == longest[-len(name) :] or is_general):
            raise Clash(f"It is not clear which of the things are {plural(' '.join(name))}.")
    return " ".join(longest or min(drawn - {("one",)}, default=())[-1:])


def marked_deck(marks: Sequence[str]) -> str:
    """Return the deck of one thing for each of these marks."""
    if all(mark.isdecimal() for mark in marks):
        first = int(marks[0])
        if [*map(int, marks)] == [*range(first, first + len(marks))]:
            return f"{first}..{marks[-1]}"
        marks = [f'"{mark}"' for mark in marks]
    return ", ".join(f"{n} {mark}" for mark, n in Counter(marks).items())
