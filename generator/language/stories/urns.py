"""A collection in a story: its kinds, what its things are called, and which may be drawn."""

from collections import Counter
from collections.abc import Sequence

from generator.cards.bare_names import HOLDERS
from generator.cards.counted_once import TRAIT
from generator.cards.nouns import (
    COLOURS,
    JOBS,
    NOUNS,
    WHOLES,
    is_an_adjective,
    plural,
    singular,
    word_set,
)
from generator.cards.typed import read_typed
from generator.errors import BadInput, Unsaid
from generator.language.stories.grammar.words import Clash, Entry, Name, Unlikely, one_of_them
from generator.language.stories.setups import Said, Setup, as_a_share, fullest, only, singular_names
from generator.language.stories.wording import stems

_FAULTY = word_set("defective faulty bad rotten broken damaged spoiled")
_ANY_THING = word_set("item object thing one unit")
ANYONE = word_set("person member individual name representative delegate volunteer")
GENERAL = (_ANY_THING | ANYONE) - {"one", "name"}
_CHILDREN = word_set("boy girl")
_FRUIT = word_set(
    "apple orange pear peach plum banana mango lemon lime apricot cherry kiwi grape strawberry "
    "raspberry"
)
_SEXES = word_set("boy girl male female man woman")
YEARS = word_set("freshman sophomore junior senior")
_PEOPLE = _SEXES | YEARS
SOME_ONLY = _PEOPLE | _FAULTY | COLOURS | word_set("old young good new")
_PUPILS = word_set("student pupil player employee worker applicant candidate")
_SORTS = {
    "child": _CHILDREN,
    "fruit": _FRUIT,
    "letter": word_set("vowel consonant"),
    "coin": word_set("penny nickel dime quarter shilling sovereign"),
    "nut": word_set("almond cashew hazelnut peanut pecan walnut"),
    "flower": word_set("rose tulip lily daisy carnation daffodil"),
    "vehicle": word_set("car van lorry truck bus motorcycle"),
    "animal": word_set("dog cat puppy kitten rabbit hamster cow sheep goat horse pig"),
}
WIDE_WORDS = _ANY_THING | _PUPILS | {*_SORTS}
_LOTS = word_set("couple twin triplet dozen suit")
_WHOLES = word_set("group lot collection")


def fill_urn(said: Said, setup: Setup) -> None:
    if len({*said.get("holder", ())} - _WHOLES) > 1 or said.get("listing", [])[1:]:
        raise Clash("The story seems to have two collections, and only one is read.")
    if "odds" in said or "palette" in said:
        _fill_with_odds(said, setup)
        return
    total, listing = only(said, "total", "the total"), only(said, "listing", "what there is")
    if "deck" in said.get("holder", ()) and not total:
        raise Clash('Is it the standard deck? If so, say "a standard deck". If not, give its size.')
    first, word = only(said, "first", "the numbers"), only(said, "word", "the word")
    numbers = (1, first) if first else only(said, "range", "the numbers")
    names = singular_names(said, "noun")
    drawn = singular_names(said, "drawn")
    marks = only(said, "marks", "the numbers")
    if marks and numbers and marks == tuple(map(str, range(numbers[0], numbers[1] + 1))):
        marks = None
    if sum(map(bool, (listing, numbers, word, marks))) != 1:
        raise Clash("The story does not say what kinds there are, in one way.")
    if numbers in ((0, 1), (0, 2)):
        raise Clash("Those numbers need not be whole. If they are, list them.")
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
        for *_, noun in said.get("noun", ())[:1] if "comma" in said else ():
            _check_is_a_total(noun, listing)
        kinds, names = _kinds(listing, names, drawn, total)
        size = sum(number for number, _ in kinds)
    if total not in (None, size):
        raise Clash(f"The story’s counts add up to {size:,}, and not to its total of {total:,}.")
    each = {singular(name) for _, name in kinds}
    _check_aims(said.get("aim", ()), each)
    noun = _noun(names, drawn, each)
    if kinds:
        is_a_family = any(each <= sort for sort in _SORTS.values())
        may_be_a_total = each & (WHOLES | JOBS | _PEOPLE) or kinds[0][0] * 2 == size
        are_apart = not total and bool(names or is_a_family or not may_be_a_total)
        setup.settings["deck"], are_called_cards = _typed(kinds, are_apart)
        is_a_deck = {"deck", "pack", "library"} & {*said.get("holder", ())}
        noun = noun or ("item" if are_called_cards and not is_a_deck else "")
    if noun and not word and noun != "number":
        setup.settings["noun"] = noun


def _fill_with_odds(said: Said, setup: Setup) -> None:
    """Colours exclude one another, and one that has no chance of its own takes the rest."""
    odds, palette = said.get("odds", []), only(said, "palette", "the colours") or ()
    chances, colours = {name[0]: chance for chance, name in odds}, [name[0] for name in palette]
    rest, left = [colour for colour in colours if colour not in chances], 1 - sum(chances.values())
    fits = not palette or (len(rest) == bool(left) and {*chances} <= {*colours})
    is_counted = said.keys() & {"total", "listing", "range", "word", "marks", "first"}
    if is_counted or not fits or left < 0 or not 0 < len(chances) == len(odds):
        raise Clash("The story’s chances do not say how likely each colour is.")
    if (said.get("size", [1]) != [1] or said.keys() & {"next", "known", "until"}) and said.get(
        "replace"
    ) != [True]:
        raise Clash("A share of a few things is not read. Give their counts.")
    names = [
        *said.get("noun", ()),
        *(name[1:] for name in (*palette, *(name for _, name in odds)) if name[1:]),
    ]
    shares = [f"{as_a_share(chance)} {colour}" for colour, chance in chances.items()]
    setup.settings.update(
        deck=", ".join([*shares, *[f"rest {min(rest, default='other')}"] * bool(left)]), hand=1
    )
    if noun := _noun({*map(one_of_them, names)}, singular_names(said, "drawn"), {*chances}):
        setup.settings["noun"] = noun


def _check_is_a_total(noun: str, listing: Sequence[Entry]) -> None:
    """In "5 apples, 3 pears and 2 plums" the first count is no total, though it could be."""
    ends = {name[-1] for _, name in listing}
    nouns = {singular(end) for end in ends if singular(end) != end or end in NOUNS - COLOURS}
    are_single = all(number == 1 for number, _ in listing) and not all(map(is_an_adjective, ends))
    is_wide = nouns <= {singular(noun)} and not are_single
    if (
        singular(noun) == noun
        or singular(noun) in COLOURS
        or not (is_wide or covers(singular(noun), nouns))
    ):
        raise Unlikely(f'Are the others among the "{noun}"? If so, put a colon after that word.')


def _check_aims(aims: Sequence[str], kinds: set[str]) -> None:
    """A choice for "the girls' team" is not made from them all."""
    for aim in aims:
        if {*stems(aim)} & {*stems(" ".join(kinds | SOME_ONLY - {"new", "good"}))}:
            raise Clash(f'It is not clear which of the things may be drawn for "{aim}".')


def _typed(kinds: Sequence[tuple[int, str]], are_apart: bool) -> tuple[str, bool]:
    """Return their deck, and whether it takes them for cards.

    Quotes settle that a large count is no total, where the story has settled that.
    """
    deck = ", ".join(f"{number} {name}" for number, name in kinds)
    try:
        return deck, read_typed(deck).nouns.are_cards
    except BadInput as fault:  # which the game tells in its turn
        word = fault.word if isinstance(fault, Unsaid) else ""
    is_a_noun = word.isalpha() and singular(word) not in {word, *HOLDERS, *_LOTS}
    quoted = [(number, f'"{name}"' if name == word else name) for number, name in kinds]
    return (
        _typed(quoted, are_apart) if are_apart and is_a_noun and quoted != kinds else (deck, False)
    )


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
    is_within = any(
        " " in kind and kind.split()[-1] in each for kind in each
    )  # boys, and tall boys
    is_within |= len({kind.split()[0] in ("brand", "type", "grade") for kind in each}) > 1
    if is_within or (
        kinds[1:] and (total or each & _PEOPLE) and _may_overlap(each, left > 0 and not rests)
    ):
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
        for sort in (
            COLOURS,
            _SEXES,
            YEARS,
            word_set("man woman child"),
            _FAULTY | {"good"},
            _FRUIT,
            word_set("milk dark white plain"),
        )
    ):
        return False
    return are_some_left or any(kind in SOME_ONLY or TRAIT.fullmatch(kind) for kind in kinds)


def covers(word: str, kinds: set[str]) -> bool:
    """Return whether this word is known to be true of all these kinds."""
    if word in _PUPILS:
        return kinds <= _CHILDREN or kinds <= _PEOPLE - _CHILDREN
    if word in ANYONE:
        return not kinds & _PEOPLE or kinds <= _PEOPLE | JOBS | {"child", "adult", "other"}
    return word in _ANY_THING or set() < kinds <= _SORTS.get(word, set())


def _noun(names: set[Name], drawn: set[Name], kinds: set[str]) -> str:
    """Return what the things are called. What is drawn must be any of them, and not one kind."""
    names = {name for name in names if name[-1] not in _ANY_THING} or names
    longest = fullest(names, (), "The story speaks of different things, and only one sort is read.")
    for name in drawn:
        is_general = covers(name[-1], kinds) or (not longest and set() < kinds <= COLOURS)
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
