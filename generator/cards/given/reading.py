"""From typed facts to a deck of shares, with a kind for each region of their Venn diagram.

Where the facts leave regions open, the shares are just one way to meet them. So whatever shows a
figure must first ask `Deck.facts` whether it is settled.

>>> deck = read_given("P(A) = 1/3, P(B) = 1/4, A and B are independent")
>>> deck.names, deck.weights
(('not A & not B', 'A & not B', 'not A & B', 'A & B'), (6, 3, 2, 1))
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from generator.cards.deck import Branch, Deck, Face
from generator.cards.given.facts import Fact, Facts, Related, Stated
from generator.cards.given.notation import CHANCE, names_in, read_chance
from generator.cards.given.venn import Venn
from generator.cards.notation import fold
from generator.cards.nouns import TRIALS
from generator.cards.shares import share_value
from generator.errors import BadInput
from generator.printing import listed

MOST_EVENTS, MOST_FACTS, _LONGEST = 4, 30, 2_000

_INSIDE = rf"{CHANCE}([^=;\n]*?)[)\]}}] ?= ?"
_NUMBER = r"(?:[0-9]{0,9}\.[0-9]{1,12}|[0-9]{1,12}(?: ?/ ?[0-9]{1,12})?)(?: ?%)?"
_HOW = (
    r"(?:(?:mutually|pairwise) )?(?:independent|exclusive|disjoint)|(?:collectively )?exhaustive"
    r"|a partition"
)
_FACT = re.compile(
    rf"(?:(?P<chances>(?:{_INSIDE})+)(?P<number>{_NUMBER})"
    rf"|(?:(?:the )?events )?(?P<events>[^=;.\n]*?) ?\b(?:(?:are|is|form) )?"
    rf"(?P<how>(?:{_HOW})(?:(?:,| and) (?:exhaustive))?)(?: events)?(?: (?:of|from) (?P<of>\w+))?)"
    r"(?:\.?$|(?: ?[;\n]| ?,(?![0-9])|\. | (?=and |with |where |P ?\())"
    r"[ ,\n]*(?:and |with |where )?)",
    re.I,
)
_EXAMPLE = '"P(A) = 0.4", "P(B | A) = 1/3" or "A and B are independent"'


def read_given(text: str) -> Deck:
    found = list(_sentences(text))
    venn = _venn(found)
    facts = Facts(venn, tuple(dict.fromkeys(f for each in found for f in _facts(each, venn))))
    if len(facts.each) > MOST_FACTS:
        raise BadInput(f"it has {len(facts.each)} facts. The limit is {MOST_FACTS}.")
    if not facts.corners:
        raise BadInput(_contradiction(facts))
    if unused := facts.unused:
        alone = [f"P({venn.names[n]})" for n in unused.events if not facts.chance(venn.circles[n])]
        raise BadInput(
            f"that {unused.words} can be used only once the chances of all but one of them are "
            f"known. Give {listed(alone, 'or')}."
        )
    weights, faces, paths = facts.blend(), [], []
    for region in venn.regions:
        inside = [name for n, name in enumerate(venn.names) if region >> n & 1]
        name = " & ".join(name if name in inside else f"not {name}" for name in venn.names)
        chance = Fraction(weights[region], sum(weights))
        faces.append(Face(name, tags=frozenset(map(fold, inside))))
        is_decimal = not any("/" in fact.typed for fact in facts.stated)
        paths.append((Branch(name, chance, facts.written(chance) if is_decimal else "/"),))
    return Deck(
        f"the events {venn.listed(tuple(range(len(venn.names))))}",
        tuple(faces),
        weights=weights,
        paths=tuple(paths),
        sort="shares",
        nouns=TRIALS,
        facts=facts,
    )


def _sentences(text: str) -> Iterator[re.Match[str]]:
    if len(text) > _LONGEST:
        raise BadInput(f"it has {len(text):,} characters. The limit is {_LONGEST:,}.")
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    while text:
        if not (found := _FACT.match(text)):
            unread = re.split(r"[;\n]|, (?![^(]*\))", text)[0]
            raise BadInput(f'"{unread}" is not understood. Write each fact like {_EXAMPLE}.')
        yield found
        text = text[found.end() :]


def _venn(sentences: list[re.Match[str]]) -> Venn:
    """Return the events that the facts name. Beside A and B, AB is their overlap."""
    names: dict[str, str] = {}
    for found in sentences:
        for text in re.findall(_INSIDE, found["chances"] or "") or _subjects(found):
            for name in names_in(text):
                names.setdefault(fold(name), name)
    for key, name in list(names.items()):
        if name.isupper() and name[1:] and set(key) <= set(names):
            del names[key]
        elif (
            not re.fullmatch(r"[^\W\d_][\w -]{0,39}", name)
            or re.search(r"\b(?:exactly|least|most|none|all)\b", key)
            or (key[1:] and key[0] in names and re.fullmatch(r" \w|c| ?bar", key[1:]))
        ):
            raise BadInput(
                f'"{name}" is not the name of an event. Use a letter or a word for each, '
                'and join them with "and", "or" and "not".'
            )
    if not 0 < len(names) <= MOST_EVENTS:
        has = f"{len(names)} events: {listed(names.values())}" if names else "no event"
        raise BadInput(f"it names {has}. Name from 1 to {MOST_EVENTS}.")
    return Venn(tuple(names.values()))


def _subjects(found: re.Match[str]) -> list[str]:
    """Return the events that are said to be related. With none, it is said of them all."""
    subjects = [*re.split(r"(?i),? and |, ?| & ", found["events"] or ""), found["of"] or ""]
    return [name for name in subjects if name.lower() not in ("", "they", "all", "the events")]


def _facts(found: re.Match[str], venn: Venn) -> Iterator[Fact]:
    if found["chances"]:
        typed = found["number"].replace(" ", "")
        for text in re.findall(_INSIDE, found["chances"]):
            event, *given = read_chance(text, venn)
            words = f"P({' | '.join(each.words for each in (event, *given))}) = {typed}"
            if (chance := share_value(typed)) > 1:
                raise BadInput(f"{words} is over 1. Write a chance like 0.4, 40% or 2/5.")
            yield Stated(
                words, event.regions, given[0].regions if given else venn.whole, chance, typed
            )
        return
    folded, how = list(map(fold, venn.names)), found["how"].lower()
    named = list(map(fold, _subjects(found))) or folded
    if not set(named) <= set(folded) or len(set(named)) < max(len(named), 2):
        raise BadInput(
            f'"{found[0].strip(" ,;")}" must list two or more events by name, as in '
            '"A and B are independent".'
        )
    events = tuple(sorted(map(folded.index, named)))
    if "independent" in how:
        # "A is independent of B" says no more than that, whatever else is listed beside A.
        pairs = [(folded.index(one), folded.index(named[-1])) for one in named[:-1]]
        groups = (
            combinations(events, 2) if "pairwise" in how else pairs if found["of"] else [events]
        )
        for group in map(tuple, map(sorted, groups)):
            yield Related(f"{venn.listed(group)} are independent", "independent", group)
    if re.search("exclusive|disjoint|partition", how):
        yield Related(f"{venn.listed(events)} are mutually exclusive", "mutually exclusive", events)
    if re.search("exhaustive|partition", how):
        yield Related(f"{venn.listed(events)} are exhaustive", "exhaustive", events)


def _contradiction(facts: Facts) -> str:
    """Return which facts clash, with none that is not needed for it, and by how much."""
    venn, clash = facts.venn, facts.each
    for fact in facts.each[::-1]:
        if not Facts(venn, others := tuple(f for f in clash if f != fact)).corners:
            clash = others
    if not clash[1:]:
        return f"{clash[0].words} cannot hold. Mend it."
    said = f"these facts contradict each other: {'; '.join(fact.words for fact in clash)}."
    for last in Facts(venn, clash).stated[-1:]:
        rest = Facts(venn, tuple(fact for fact in clash if fact != last))
        if rest.chance(last.given) != 0:
            low, high = rest.span(last.event, last.given)
            if not low <= last.chance <= high:
                limit = "" if low == high else "at least " if last.chance < low else "at most "
                end = facts.written(low if last.chance < low else high)
                said += f" By the rest, {venn.symbol(last.event, last.given)} is {limit}{end}."
    return f"{said} Mend one, or leave it out."
