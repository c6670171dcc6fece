"""A deck of given chances: `30% hit, rest miss`, or a tree of them in brackets.

>>> deck = read_shares("1% ill (95% positive, rest negative), rest well")
>>> deck.names, deck.weights
(('ill & positive', 'ill & negative', 'well'), (19, 1, 1980))
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import lcm, prod

from generator.cards.bare_names import check_names
from generator.cards.counted_once import check_overlaps
from generator.cards.deck import MOST_KINDS, Branch, Deck
from generator.cards.kinds import Kind, deck_of_kinds, words_in
from generator.cards.notation import fold
from generator.cards.nouns import TRIALS
from generator.errors import BadInput
from generator.printing import decimal, listed

MOST_LEVELS = 20  # of brackets
_MOST_DIGITS = 30  # in one share
_FINEST = 200  # digits in the shares' common denominator
_MOST_IN_TITLE = 6

_NUMBER = r"(?:[0-9]*\.[0-9]+|[0-9]+)"
SHARE = rf"(?:{_NUMBER}(?: ?/ ?[0-9]+)? ?%|[0-9]+ ?/ ?[0-9]+|[0-9]*\.[0-9]+|(?i:(?:the )?rest\b))"
_ENTRY = re.compile(rf"(?P<share>{SHARE}|[0-9]+(?= |$))(?:(?<=%)| |$)(?P<name>.*)")
_TOKEN = re.compile(
    rf'\s*(?:(?P<mark>[(),;\n]|and (?={SHARE}))|(?P<text>(?:"[^"]*"|(?! and {SHARE})[^(),;\n])+))'
)
_EXAMPLE = '"30% hit, rest miss"'

_Leaf = tuple[tuple[str, ...], tuple[Branch, ...]]  # its words, and the branches that lead to it


def read_shares(text: str) -> Deck:
    if text.count('"') % 2:
        raise BadInput("a quote is never closed. Close it.")
    bare = re.sub('"[^"]*"', "", text)
    if comma := re.search(r"(?<![\w.])[0-9]+,[0-9]+ ?%|(?<![\w.])0,[0-9]+|/[0-9]+,[0-9]{3}", bare):
        raise BadInput(f'"{comma[0]}" has a comma. Write numbers like 0.5%, 0.25 and 1/1000.')
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
    tokens = [(found["mark"] or found["text"]).strip() for found in _TOKEN.finditer(lines)]
    leaves = list(_leaves(tokens[::-1], ()))
    chances = [prod((branch.chance for branch in path), start=Fraction(1)) for _, path in leaves]
    total = lcm(*(chance.denominator for chance in chances))
    _check_fineness(total)
    kinds = [
        Kind(words, int(chance * total), path)
        for (words, path), chance in zip(leaves, chances, strict=True)
    ]
    deck = deck_of_kinds(kinds, TRIALS)
    check_names(kinds)
    branches = [branch for _, path in leaves for branch in path]
    # Where "neither" has a share of its own, they add up to one in only one reading.
    is_closed = any(
        fold(b.name) in ("neither", "none", "other") and not b.is_rest for b in branches
    )
    if len(branches) == len(kinds) and not is_closed:
        typed = [branch.typed for branch in branches]
        check_overlaps(
            kinds,
            lambda k: (
                "rest" if k.path[0].is_rest else written_like(Fraction(k.weight, total), typed)
            ),
        )
    first = dict.fromkeys(f"{path[0].typed} {path[0].name}" for _, path in leaves)
    shown = list(first)
    if len(shown) > _MOST_IN_TITLE:
        shown[_MOST_IN_TITLE - 1 :] = [f"{len(shown) - _MOST_IN_TITLE + 1:,} more"]
    title = f"the chances {listed(shown)}"
    return replace(deck, title=title, sort="shares")


def _leaves(tokens: list[str], above: tuple[str, ...]) -> Iterator[_Leaf]:
    """Yield the leaves of one list, taking its tokens off the end. It branches from `above`."""
    if len(above) > MOST_LEVELS:
        raise BadInput(f"the brackets nest too deep. The limit is {MOST_LEVELS}.")
    entries: list[tuple[str, tuple[str, ...], list[_Leaf]]] = []
    while tokens and tokens[-1] != ")":
        if (token := tokens.pop()) in ("", ",", ";", "and"):
            continue
        share, words = _entry(token)
        below: list[_Leaf] = [((), ())]
        if tokens and tokens[-1] == "(":
            tokens.pop()
            below = list(_leaves(tokens, (*above, " & ".join(words))))
        entries.append((share, words, below))
        if len(entries) > MOST_KINDS:
            raise BadInput(f"it has over {MOST_KINDS:,} kinds, which is the limit.")
    if bool(tokens) != bool(above):
        raise BadInput(
            f'the bracket after "{above[-1]}" is never closed. Close it.'
            if above
            else 'a ")" closes nothing. Remove it.'
        )
    del tokens[-1:]
    where = f' after "{above[-1]}"' if above else ""
    branches = _branches([(share, " & ".join(words)) for share, words, _ in entries], where)
    for branch, (_, words, below) in zip(branches, entries, strict=True):
        for more, path in below:
            yield (*words, *more), (branch, *path)


def _entry(text: str) -> tuple[str, tuple[str, ...]]:
    """Return the share and the words of `30% hit`."""
    if not (entry := _ENTRY.fullmatch(text)):
        raise BadInput(
            f'"{text}" does not start with a share. Write the deck like {_EXAMPLE}, with '
            "double quotes round a name that has a comma or a bracket."
        )
    share, name = entry["share"].replace(" ", ""), entry["name"].strip()
    if len(share) > _MOST_DIGITS:
        raise BadInput(f"a share is too long. The limit is {_MOST_DIGITS} digits.")
    if not all(word.strip('" ') for word in words_in(name) or [""]):
        raise BadInput(f'"{text}" has no name. Write the deck like {_EXAMPLE}.')
    if re.search(rf" (?!rest|the){SHARE} \S", re.sub('"[^"]*"', "_", name)):
        raise BadInput(f'"{text}" has two shares. Put a comma between them.')
    return share, words_in(name)


def _branches(entries: list[tuple[str, str]], where: str) -> list[Branch]:
    """Return the branches of one list of shares and names, which must add up to one."""
    given = [share for share, _ in entries if not share.isalpha()]
    names = [fold(name) for _, name in entries]
    for share, name in entries:
        # Nought is a share too, and so is a one that stands beside nothing but noughts.
        if share.isdigit() and int(share) > all(other.isdigit() for other, _ in entries):
            raise BadInput(
                f'"{share} {name}" is a count, but the deck has shares too. '
                "Give every kind a count, or every kind a share."
            )
        if names.count(fold(name)) > 1:
            raise BadInput(f'"{name}" has two shares{where}. Add them up, or rename one.')
    rests, total = len(entries) - len(given), sum(map(share_value, given), Fraction(0))
    if rests > 1:
        raise BadInput(f'"rest" is used twice{where}. Give all but one a share.')
    _check_fineness(total.denominator)
    if total > 1 or (total < 1 and not rests):
        come, whole = (written_like(chance, given) for chance in (total, Fraction(1)))
        if rests:
            raise BadInput(f"the shares{where} come to {come}, which is over {whole}. Lower one.")
        raise BadInput(
            f"the shares{where} come to {come}, not {whole}. "
            'Mend one, or let "rest" take what is left, as in "rest other".'
        )
    return [
        Branch(name, 1 - total, written_like(1 - total, given), is_rest=True)
        if share.isalpha()
        else Branch(name, share_value(share), share)
        for share, name in entries
    ]


def _check_fineness(denominator: int) -> None:
    if denominator >= 10**_FINEST:
        raise BadInput(f"the shares need a denominator of over {_FINEST} digits. Round them.")


def share_value(share: str) -> Fraction:
    above, _, below = share.removesuffix("%").partition("/")
    if below and not int(below):
        raise BadInput(f'"{share}" divides by nought.')
    return Fraction(above) / int(below or 1) / (100 if share.endswith("%") else 1)


def written_like(chance: Fraction, shares: list[str]) -> str:
    """Return a chance in the style of the shares beside it: 70%, 0.7 or 7/10."""
    if any("/" in share for share in shares):
        return str(chance)
    in_percent = all(share.endswith("%") for share in shares)
    digits = decimal(chance * (100 if in_percent else 1), 3 * _MOST_DIGITS).replace(",", "")
    return str(chance) if "e" in digits else digits + ("%" if in_percent else "")
