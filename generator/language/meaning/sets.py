"""Sets of cards as a question names them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.cards.deck import CardSet, Deck, members
from generator.cards.importers.boards import is_type
from generator.cards.notation import (
    alike,
    also_called,
    card_hint,
    fold,
    longer_name_hint,
    short_card,
    with_free_tag,
)
from generator.cards.nouns import LETTERS
from generator.cards.standard import (
    RANK_SPELLINGS,
    RANK_WORDS,
    STANDARD,
    SUIT_SPELLINGS,
    SUIT_SYMBOLS,
    plural_rank,
)
from generator.errors import did_you_mean
from generator.language.english.kinds import as_typed
from generator.language.english.set_words import (
    NamedSet,
    complement,
    described,
    of_the_kind,
    overlap,
    union,
)
from generator.language.parse.syntax import Misread, Syntax, typed, word
from generator.language.parse.vocabulary import JOKER_WORDS, PARITIES, WILD_WORDS
from generator.printing import listed

_COLOURS = {"red": ("diamonds", "hearts"), "black": ("clubs", "spades")}
_FACES = ("J", "Q", "K")
_MOST_OFFERED = 8


def read_set(
    tree: Syntax,
    deck: Deck,
    wild: CardSet,
    by_name: Callable[[Syntax], NamedSet | None] = lambda _: None,
    names: tuple[str, ...] = (),
) -> NamedSet:
    """`by_name` gives the set for a word that is one of the asker's own `names`."""
    if tree.label:
        mend = f"{tree.label.text}: has(…)"
        raise Misread(tree.label.column, f'A label goes before an event or a quantity: "{mend}".')
    match tree.kind:
        case "phrase" | "quoted":
            return by_name(tree) or _named(tree, deck, wild, names)
        case "span":
            return _shortest(_span(tree, deck), deck)
        case "union" | "overlap" | "complement":
            parts = [read_set(part, deck, wild, by_name, names) for part in tree.children]
            if tree.kind == "complement":
                return _shortest(complement(parts[0], deck.cards), deck)
            return _shortest((union if tree.kind == "union" else overlap)(parts), deck)
        case "parity":
            raise Misread(tree, "This asks about a number. If it is a name, put it in quotes.")
        case "total":
            raise Misread(
                tree, 'Sets take no "+", "-" or "*". Write "A | K", "spades & ~A" or "2..9".'
            )
    some = "aces, spades, 2..9 or AS" if deck.nouns.are_cards else listed(deck.names[:2], "or")
    raise Misread(tree, f"A set of {deck.nouns.results[1]} belongs here, such as {some}.")


def _shortest(made: NamedSet, deck: Deck) -> NamedSet:
    """`~red` is the black cards, and `A & spades` is the ace of spades."""
    if deck.sort == "coins" and made.cards.bit_count() == 1:
        return _by_its_name(made.cards, deck.faces[members(made.cards)[0]].name, deck)
    if not made.cards or not (deck.ranks or deck.suits):
        return made
    face = deck.faces[(made.cards & -made.cards).bit_length() - 1]
    usual = [_kind(kind, deck) for kind in (*_COLOURS, "face")]
    if face.rank is not None:
        usual.append(rank_set(deck, face.rank))
    if face.suit is not None:
        usual.append(suit_set(deck, face.suit))
    if face.rank is not None and face.suit is not None:
        usual.append(_card_of(deck, face.rank, face.suit))
    same = [found for found in usual if found and found.cards == made.cards]
    return min([*same, made], key=lambda found: len(found.one))


def rank_set(deck: Deck, rank: int) -> NamedSet:
    cards, name = deck.groups["rank"][rank], deck.ranks[rank]
    if not deck.nouns.are_cards and not name.isalpha():
        unique = cards.bit_count() == 1 and not deck.weights
        one, many = deck.nouns.numbered(name)
        one = f"number {one}" if unique and one == name else one
        return NamedSet(cards, one, many, unique, nouns=deck.nouns)
    if deck.ace is not None and name in RANK_WORDS:
        return NamedSet(cards, RANK_WORDS[name], plural_rank(RANK_WORDS[name]))
    return described(cards, f"of rank {name}", deck.nouns)


def suit_set(deck: Deck, suit: int) -> NamedSet:
    cards, name = deck.groups["suit"][suit], deck.suits[suit]
    if name in SUIT_SYMBOLS:
        return NamedSet(cards, name[:-1], name)
    return described(cards, f"of the suit {name}", deck.nouns)


def find_set(name: str, deck: Deck, wild: CardSet) -> NamedSet | None:
    """What an unquoted word means, if it means a set."""
    if name in WILD_WORDS and (wild or not is_the_decks_own(name, deck)):
        aside = "" if wild else " (this game has none)"
        return NamedSet(wild, f"wild card{aside}", f"wild cards{aside}")
    if name in JOKER_WORDS and not _own(name, deck):
        return NamedSet(deck.jokers, "joker", "jokers")
    meanings = filter(None, _meanings(name, deck))
    if (found := next(meanings, None)) and deck.sort == "mixed":  # the `red` of cards and an urn
        return replace(found, cards=union([found, *meanings]).cards)
    return found


def is_the_decks_own(name: str, deck: Deck) -> bool:
    return bool(_own(name, deck) or _loosely(name, deck))


def _is_only_numbered(deck: Deck) -> bool:
    """Whether its ranks are just its names, so that "five" and "t" are free for other uses."""
    return not (deck.suits or deck.summary)


def _meanings(name: str, deck: Deck) -> Iterator[NamedSet | None]:
    is_taken = _is_only_numbered(deck) and name.isalpha() and _own(name, deck)
    if deck.sort == "mixed" or not is_taken:
        yield _rank_or_suit(name, deck)
    if cards := short_card(deck, name):
        yield _single_card(deck, cards)
    yield _own(name, deck) or _own(name.removesuffix("s"), deck)
    yield _spelled_out(name, deck)
    yield _loosely(name, deck)
    yield _of_parity(name, deck)


def _of_parity(name: str, deck: Deck) -> NamedSet | None:
    """The odd or the even ranks, among those that are whole numbers."""
    numbered = [(int(n), cards) for n, cards in _ranked(deck) if re.fullmatch("-?[0-9]{1,9}", n)]
    if name not in PARITIES or not numbered:
        return None
    cards = sum(cards for number, cards in numbered if PARITIES[number % 2] == name)
    one, many = deck.nouns.results
    adjective = name if one == "number" else f"{name}-numbered"
    return NamedSet(
        cards, f"{adjective} {one}", f"{adjective} {many}", colour=name, nouns=deck.nouns
    )


def _ranked(deck: Deck) -> Iterator[tuple[str, CardSet]]:
    return zip(deck.ranks, deck.groups["rank"], strict=True)


def neither_odd_nor_even(name: str, deck: Deck) -> Iterator[str]:
    """Yield a remark on the ranks that "odd" or "even" leaves out, if there are any."""
    lettered = [rank for rank in deck.ranks if rank.isalpha()]
    if lettered and not is_the_decks_own(name, deck):
        yield f"Only numbers are odd or even, so {name} leaves out {listed(lettered)}."


def one_card_not_a_plural(tree: Syntax, deck: Deck) -> Iterator[str]:
    """Yield a remark on a set such as "8s" or "Ks", which looks like a rank in the plural."""
    if tree.text.endswith("s") and short_card(deck, word(tree)):
        rank = RANK_WORDS[RANK_SPELLINGS[word(tree)[:-1]]]
        yield f'{tree.text} is the {rank} of spades. For any {rank}, write "{plural_rank(rank)}".'


def with_other_tags(name: str, deck: Deck) -> CardSet:
    """Return the "dog & cat" kinds that `dog` takes in, if "dog" is also a kind by itself."""
    words = {name, name.removesuffix("s")}.intersection(map(fold, deck.names))
    return deck.where(lambda face: bool(words & face.tags) and " & " in face.name) if words else 0


def beyond_its_kind(name: str, deck: Deck) -> Iterator[str]:
    """Yield a remark on a word that means more than the kind of that name."""
    if others := with_other_tags(fold(name), deck):
        kinds = listed(dict.fromkeys(f"“{deck.faces[card].name}”" for card in members(others)))
        yield f"“{name}” includes {kinds}."


def _spelled_out(name: str, deck: Deck) -> NamedSet | None:
    rank_name, _, suit_name = name.partition(" of ")
    rank, suit = _rank(rank_name, deck), _suit(suit_name, deck)
    if rank is not None and suit is not None:
        return _card_of(deck, rank, suit)
    return _kind(name.removesuffix("s").removesuffix(" card"), deck)


def _card_of(deck: Deck, rank: int, suit: int) -> NamedSet | None:
    cards = deck.groups["rank"][rank] & deck.groups["suit"][suit]
    return _single_card(deck, cards) if cards else None


def _kind(kind: str, deck: Deck) -> NamedSet | None:
    """The red, the black or the face cards."""
    if kind in _COLOURS:
        groups, wanted = zip(deck.suits, deck.groups["suit"], strict=True), _COLOURS[kind]
        cards = sum(group for suit, group in groups if suit in wanted)
        return NamedSet(cards, f"{kind} card", f"{kind} cards", colour=kind) if cards else None
    cards = sum(group for rank, group in _ranked(deck) if rank in _FACES) if kind == "face" else 0
    return NamedSet(cards, "face card", "face cards") if cards else None


def _named(tree: Syntax, deck: Deck, wild: CardSet, names: tuple[str, ...]) -> NamedSet:
    name = fold(typed(tree))
    if word(tree):
        found = find_set(name, deck, wild)
    else:
        found = _own(name, deck) or _rank_or_suit(name, deck) or _loosely(typed(tree), deck)
    if found:
        return found
    usual = find_set(name, STANDARD, 0)
    label = STANDARD.labels[usual.cards.bit_length() - 1] if usual and usual.unique else ""
    for card in deck.absent:
        if usual and card.name == label:
            return replace(usual, cards=0)
        if not card.board and alike(name, fold(card.name)):
            return _by_its_name(0, card.name, deck)
    raise Misread(tree, _not_a_set(typed(tree), deck, bool(word(tree)), names))


def _not_a_set(text: str, deck: Deck, usual: bool, names: tuple[str, ...]) -> str:
    name = fold(text)
    if not deck.nouns.are_cards:
        known = [*names, *dict.fromkeys(w for kind in deck.names for w in kind.split(" & "))]
        some = listed(known, "or") if len(known) <= _MOST_OFFERED else f'one such as "{known[0]}"'
        return f'There is no "{text}" in {deck.title}.{did_you_mean(text, known, f"Use {some}.")}'
    if usual and find_set(name, STANDARD, 0):
        is_suit = name in SUIT_SPELLINGS or name in _COLOURS
        if not (deck.suits if is_suit else deck.ranks):
            kind = "suits" if is_suit else "ranks"
            mend = longer_name_hint(deck, text) or " Use a card name or a tag."
            return f'"{text}" needs {kind}, and {deck.title} has none.{mend}'
        return f'There is no "{text}" in {deck.title}.'
    low, _, high = name.partition("-")
    if None not in (_rank(low, deck), _rank(high, deck)):
        return f'Write a range of ranks like "{text.replace("-", "..")}".'
    if " " in name and all(find_set(part, deck, 0) for part in name.split()):
        return f'"{text}" is several sets. Put "," or "|" between them.'
    tags = sorted({tag for face in deck.faces for tag in face.tags | face.free_tags})
    if is_type(name) and deck.summary and not did_you_mean(text, [*names, *tags]):
        return (
            f'Nothing in {deck.title} is marked "{text}". Give those cards a title or a tag, '
            f"or list them: --let '{text} = NAME | NAME'."
        )
    words = [
        *names,
        *deck.names,
        *tags,
        *deck.ranks,
        *deck.suits,
        "joker",
        "wild",
        "face",
        *_COLOURS,
    ]
    if deck.ace is not None:
        words += [spelling for spelling in RANK_SPELLINGS if len(spelling) > 2]
    otherwise = "Name a card, a rank, a suit or a tag."
    hint = card_hint(deck, text) or longer_name_hint(deck, text)
    hint = hint or did_you_mean(text, words, otherwise)
    if usual and re.search('"[^"]*[,&/][^"]*"[^.]*$', hint):
        hint += " Keep the quotes."
    return f'No cards are called "{text}" in {deck.title}.{hint}'


def _own(name: str, deck: Deck) -> NamedSet | None:
    """A name or a tag from the deck's own file."""
    named = deck.where(lambda face: fold(face.name) == name)
    tagged = deck.where(lambda face: name in face.tags)
    if tagged and not deck.nouns.are_cards:
        return of_the_kind(named | tagged, as_typed(name, deck), deck.nouns)
    if tagged:
        how = "named or tagged" if named & ~tagged else "tagged"
        return described(named | tagged, f"{how} “{name}”", deck.nouns)
    if named == deck.jokers != 0:
        return NamedSet(named, "joker", "jokers")
    return _by_its_name(named, deck.faces[members(named)[0]].name, deck) if named else None


def _by_its_name(cards: CardSet, name: str, deck: Deck) -> NamedSet:
    """A name in lower case is a kind of card, as in "24 land". Other things share no own name."""
    is_alone = cards.bit_count() == 1 and not deck.weights
    if deck.nouns == LETTERS:
        return replace(of_the_kind(cards, name, LETTERS), unique=is_alone)
    if deck.is_written_out and name[0].isupper() and is_alone:
        return NamedSet(cards, name, f"copies of {name}", True, nouns=deck.nouns, is_proper=True)
    is_shared = not deck.nouns.are_cards and (deck.is_endless or deck.weight_of(cards) > 1)
    if is_shared or (name.islower() and name.replace(" ", "").isalpha()):
        return of_the_kind(cards, name, deck.nouns)
    return described(cards, f"named “{name}”", deck.nouns)


def _loosely(name: str, deck: Deck) -> NamedSet | None:
    """A printing, a free tag, or a name in the plural or without its accents."""
    if not (cards := also_called(deck, fold(name))):
        return None
    if tagged := with_free_tag(deck, fold(name)) & cards:
        how = "tagged" if tagged == cards else "named or tagged"
        return described(cards, f"{how} “{name}”", deck.nouns)
    spelling = deck.faces[members(cards)[0]].name
    if cards == deck.groups["name"][deck.names.index(spelling)]:
        return _by_its_name(cards, spelling, deck)
    return described(cards, f"listed as “{name}”", deck.nouns)


def _single_card(deck: Deck, copies: CardSet) -> NamedSet:
    face = deck.faces[members(copies)[0]]
    rank = deck.rank_of(face)
    name = f"{RANK_WORDS.get(rank, rank)} of {deck.suit_of(face)}"
    unique = copies.bit_count() == 1 and not deck.weights  # one that is put back may come again
    return NamedSet(copies, name, f"copies of the {name}", unique)


def _rank_or_suit(name: str, deck: Deck) -> NamedSet | None:
    if (rank := _rank(name, deck)) is not None:
        return rank_set(deck, rank)
    if (suit := _suit(name, deck)) is not None:
        return suit_set(deck, suit)
    return None


def _rank(name: str, deck: Deck) -> int | None:
    return _place(name, deck.ranks, RANK_SPELLINGS)


def _suit(name: str, deck: Deck) -> int | None:
    return _place(name, deck.suits, SUIT_SPELLINGS)


def _place(name: str, labels: tuple[str, ...], spellings: dict[str, str]) -> int | None:
    folded = [fold(label) for label in labels]
    if name in folded:
        return folded.index(name)
    return labels.index(spellings[name]) if spellings.get(name) in labels else None


def _span(tree: Syntax, deck: Deck) -> NamedSet:
    ends = []
    for end in tree.children:
        if (rank := _rank(fold(typed(end)), deck)) is None:
            one = deck.nouns.rank
            ranks = f"its {one}s are {' '.join(deck.ranks)}" if deck.ranks else f"it has no {one}s"
            raise Misread(end, f"This is not a {one} of {deck.title}: {ranks}.")
        ends.append(rank)
    low, high = ends
    if low > high and low != deck.ace:
        raise Misread(tree, f"Put the lower rank first: {deck.ranks[high]}..{deck.ranks[low]}.")
    inside = range(low, high + 1) if low <= high else [low, *range(high + 1)]
    cards = sum(deck.groups["rank"][rank] for rank in inside)
    spelled = RANK_WORDS if deck.ace is not None and deck.nouns.are_cards else {}
    lowest, highest = (spelled.get(deck.ranks[end], deck.ranks[end]) for end in ends)
    is_plain = deck.nouns.are_cards or deck.nouns.results[0] == "number"
    span = f"{'' if is_plain else 'numbered '}from {lowest} to {highest}"
    return described(cards, span, deck.nouns)
