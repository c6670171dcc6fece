"""What some cards hold, with no word yet of whose they are: "two aces", "all the same suit"."""

import re
from collections.abc import Iterator
from itertools import combinations

from generator.cards.deck import Grouping
from generator.events.ladder import Rung, hand_key
from generator.language.meaning.named_hands import rungs_by_name
from generator.language.phrases.formulas import (
    ARTICLE,
    BARE,
    NONE,
    SOME,
    Amount,
    Cards,
    Who,
    grouped,
    in_a_row,
    joined,
    labelled,
    negated,
    of_size,
    with_typed_labels,
)
from generator.language.phrases.grammar.amounts import list_of
from generator.language.phrases.grammar.sets import combined, is_a_rank
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import FINDERS, meanings, rule

Sorting = Grouping | tuple[Cards, ...]  # a way to sort the cards that has a word, or its sets


def events(g: Lexicon, items: tuple[str, ...]) -> list[str]:
    """Return the readings of a list of events."""

    def join(word: str, parts: list[str]) -> list[str]:
        plain = joined(word, [part.replace(ARTICLE, "") for part in parts])
        singles = [part for part in parts if part.startswith("has(") and part.endswith(ARTICLE)]
        sets = [cards for part in singles if (cards := g.cards(part[4:-2]))]
        shared = any(one.cards & other.cards for one, other in combinations(sets, 2))
        if word == "or" or not shared or g.size == 1:
            return [plain]
        return [plain, joined(word, [each(*sets), *(p for p in parts if p not in singles)])]

    readings = grouped(with_typed_labels(items), join)
    # In "at most two aces and two kings", the kings may be at most two as well.
    if (sign := re.search(" (<=?|>) [0-9]+$", items[0])) and any(BARE in item for item in items):
        readings += [reading.replace(BARE, sign[1]) for reading in readings]
    return readings


def each(*sets: Cards) -> str:
    return f"each({', '.join(cards.formula for cards in sets)})"


def all_are(cards: Cards, size: int | None = None) -> str:
    return SOME.held(cards) if size == 1 else f"{cards.number} == {size or 'size'}"


def _so_many(_: Lexicon, amount: Amount, items: tuple[Cards | str, ...]) -> list[str]:
    """ "Two aces or kings" may be two of them together, or two of one."""
    sets = [item for item in items if isinstance(item, Cards)]
    if len(sets) < 2 or amount in (SOME, NONE) or items[-2] not in ("or", ", or"):
        return []
    return [joined("or", [amount.held(cards) for cards in sets])]


def _every_one(g: Lexicon, cards: Cards) -> str | None:
    """Return the event that the whole set is held."""
    is_limited = not any(source.put_back for source in g.game.sources)
    return f"{cards.number} == {g.deck.weight_of(cards.cards)}" if is_limited else None


def _all(g: Lexicon, cards: Cards) -> list[str | None]:
    """ "All aces" is every card an ace or every ace, as far as each can happen."""
    supply, size = g.deck.weight_of(cards.cards), g.size or 0
    if not _every_one(g, cards) or (supply >= size > 0 and not g.game.several):
        return [all_are(cards)]
    return (
        [all_are(cards), _every_one(g, cards)]
        if not size or supply >= size
        else [_every_one(g, cards)]
    )


def _all_so_many(g: Lexicon, number: int, cards: Cards) -> str:
    event = f"{cards.number} == {number}"
    return event if event == _every_one(g, cards) else event + of_size(number)


def _the(g: Lexicon, cards: Cards) -> str:
    is_one_card = len({g.deck.labels[n] for n in range(len(g.deck)) if cards.cards >> n & 1}) == 1
    return SOME.held(cards) + ("" if is_one_card else of_size(1))


def _pair_of(g: Lexicon, cards: Cards) -> list[str]:
    exact = f"{cards.number} == 2"
    return [f"pair and {exact}" if is_a_rank(g, cards) else exact, f"{cards.number} >= 2"]


def _and_the_rest(
    _: Lexicon, amount: Amount, some: Cards, size: int | None, rest: Cards
) -> str | None:
    if amount.sign not in (BARE, "==") or amount.numbers[1:] or some.cards & rest.cards:
        return None
    event = f"{some.number} == {amount.numbers[0]} and {all_are(combined('or', [some, rest]))}"
    return event + (of_size(amount.numbers[0] + size) if size else "")


def _against(g: Lexicon, sign: str, cards: Cards, who: Who) -> str:
    return in_a_row([cards.number, labelled(who.label or g.own_label, cards.number)], f" {sign} ")


def _by(g: Lexicon, word: str) -> Sorting | None:
    groups, nouns = g.deck.groups, g.game.nouns
    if word == "colour":
        is_a_name = sorted(cards.cards for cards in g.colours) == sorted(groups["name"])
        return "name" if is_a_name else g.colours or None
    if word == "sex":
        return "name" if nouns.one == "person" and len(groups["name"]) == 2 else None
    if word == "kind":  # a kind of card could be its name or any of its tags
        has_tags = nouns.are_cards and any(face.tags or face.free_tags for face in g.deck.faces)
        return "rank" if groups["rank"] else None if has_tags else "name"
    return next((by for by in ("rank", "suit", "name") if by == word and groups[by]), None)


def _kinds(by: Sorting, amount: Amount) -> str | None:
    """Return the event that so many different suits, say, are held."""
    return amount.of(f"{by}s") if isinstance(by, str) else None


def same(_: Lexicon, by: Sorting) -> str:
    return f"{by}s == 1" if isinstance(by, str) else joined("or", [*map(all_are, by)])


def different(_: Lexicon, by: Sorting) -> str:
    if isinstance(by, str):
        return f"{by}s == size"
    return joined("and", [f"{cards.number} <= 1" for cards in by])


def of_each(g: Lexicon, amount: Amount, by: Sorting) -> str:
    if not isinstance(by, str):
        return joined("and", [amount.held(cards) for cards in by])
    held = f"{by}s" if amount == SOME else f"{by}s({amount.of('size')})"
    return f"{held} == {len(g.deck.groups[by])}"


def alike(_: Lexicon, amount: Amount, by: Sorting) -> list[str]:
    """Return the event that so many cards are of one rank, say."""
    if not isinstance(by, str):
        return [joined("or", [amount.held(cards) for cards in by])]
    some = f"{by}s({amount.of('size')}) >= 1"
    if amount.sign == "==" and not amount.numbers[1:]:  # the others may have to differ
        return [some, f"{some} and {by}s == size - {amount.numbers[0] - 1}"]
    return [some] if amount.sign in (BARE, ">=", ">") else []


def _rung(g: Lexicon, start: int) -> Iterator[tuple[Rung, int]]:
    rungs = rungs_by_name(g.game)
    rungs |= {hand_key(rung.words): rung for rung in g.game.ladder}
    for typed, end in g.runs(start):
        rung = rungs.get(hand_key(typed)) or rungs.get(hand_key(typed.strip("\"'")))
        if rung and all(g.deck.groups[by] for by in rung.needs):
            yield rung, end


def name_of(rung: Rung) -> str:
    return rung.key if rung.key.isidentifier() else f'"{rung.title}"'


FINDERS.update(rung=_rung)
rule("holding", "<amount> <sets>", lambda _, amount, cards: amount.held(cards))
rule("holding", "<amount> <set_list>", _so_many)
rule("holding", "<range> <thing>", lambda _, amount, cards: amount.held(cards))
rule("holding", "no <thing>", lambda _, cards: NONE.held(cards))
rule("holding", "{<amount>; <none>} of the <sets>", lambda _, amount, cards: amount.held(cards))
meanings("none", {NONE: "none/neither"})
rule("holding", "<number> <sets> <or_so>", lambda _, n, cards, sign: Amount(sign, (n,)).held(cards))
rule("holding", "[a/an] <sets> [$appears] <times>", lambda _, cards, amount: amount.held(cards))
rule("holding", "a/an <sets>", lambda _, cards: SOME.held(cards) + ARTICLE)
rule("holding", "at least a/an <sets>", lambda g, c: None if is_a_rank(g, c) else SOME.held(c))
rule("holding", "the <set>", _the)
rule("holding", "all <sets>", _all)
rule("holding", "{only; nothing but} <sets_together>", lambda _, cards: all_are(cards))
rule("holding", "{all [of] the; every} <set>", _every_one)
rule("holding", "all [of] [the] <number> <set>", _all_so_many)
rule("holding", "both [[of] the] <set>", lambda g, cards: _all_so_many(g, 2, cards))
rule("holding", "double <named>", lambda _, cards: f"{cards.number} == 2{of_size(2)}")
rule(
    "holding",
    "snake eyes",
    lambda g: f"count(1) == 2{of_size(2)}" if g.deck.sort == "dice" else None,
)
rule("holding", "a pair of <set>", _pair_of)
rule(
    "holding",
    "<number> <set> in a row",
    lambda _, n, cards: f"{cards.number} == {n}{of_size(n)}",
)
rule(
    "holding",
    "<amount> [[of the] $things; of them] [$is] [a/an] <set> [,] and [all] the"
    " rest/other/others/remaining [<number>] [$things] [$is] <being>",
    _and_the_rest,
)
meanings(
    "as_many",
    {
        ">": "more", "<": "fewer/less", ">=": "at least as many; no fewer",
        "<=": "at most as many; no more",
        "==": "[exactly/just] as many; the same number of; an equal number of; equal numbers of",
    },
)  # fmt: skip
rule(
    "holding",
    "<as_many> <set> than/as/and <set>",
    lambda _, sign, these, those: f"{these.number} {sign} {those.number}",
)
rule("holding", "<as_many> <sets> than/as <who> [do/does/has/have]", _against)
rule(
    "holding",
    "twice as many <set> as <set>",
    lambda _, these, those: f"{these.number} == 2 * {those.number}",
)
rule(
    "holding",
    "<number> more <set> than <set>",
    lambda _, n, these, those: f"{these.number} {BARE} {those.number} + {n}",
)

# Our own way to say `each(…)`.
rule("part", "<parts> $is <beings>", lambda _, n, cards: (cards,) * n if n < 60 else None)
meanings("parts", {1: "another"})
rule("parts", "<number> [more]")
rule(
    "part_list",
    "<part> , [and] <part_list>; <part> , and <part>",
    lambda _, first, rest: first + rest,
)
rule("holding", "$number separate $thing , of which <part_list>", lambda _, sets: each(*sets))

meanings(
    "sorting",
    {
        "rank": "rank/ranks/number/numbers/value/values/denomination/denominations;"
        "face value/values; birthday/birthdays",
        "suit": "suit/suits",
        "name": "name/names",
        "colour": "colour/colours/coloured",
        "sex": "sex/sexes/gender/genders",
        "kind": "kind/kinds/type/types/face/faces/side/sides/result/results/outcome/outcomes",
    },
)
rule("by", "<sorting>", _by)
rule("unsaid", "", lambda g: None if g.deck.suits else _by(g, "kind"))
rule("same", "[of/in/from/with] {the same; one; a single; matching/identical} <by>")
rule("same", "{the same; alike/equal/identical/matching} <unsaid>; the same in <by>")
rule("different", "[of/in/from/with] [a] different/distinct <by>; different/distinct <unsaid>")
rule("holding", "[all [$things]] <same>", same)
rule("holding", "all [$things] <different>", different)
rule("holding", "both [$things] <same>", lambda g, by: same(g, by) + of_size(2))
rule("holding", "both [$things] <different>", lambda g, by: different(g, by) + of_size(2))
rule("holding", "<different>", lambda g, by: [different(g, by), negated(same(g, by))])
rule(
    "holding",
    "doubles; a double/doublet",
    lambda g: f"ranks == 1{of_size(2)}" if g.deck.sort == "dice" else None,
)
rule("holding", "<amount> [different/distinct] <by>", lambda _, n, by: _kinds(by, n), cost=-1)
rule(
    "holding",
    "<number> [$thing] of different/distinct <by>",
    lambda g, n, by: different(g, by) + of_size(n),
)
rule("holding", "every/each <by>; all [the] <by>", lambda g, by: of_each(g, SOME, by))
rule(
    "holding",
    "all <number> <by>",
    lambda g, n, by: (
        of_each(g, SOME, by) if n == len(g.deck.groups[by] if isinstance(by, str) else by) else None
    ),
)
rule("holding", "<amount> [$thing] of/in/from each/every {<by>; <unsaid>}", of_each)
rule("holding", "a/an $thing of/in/from each/every <by>", lambda g, by: of_each(g, SOME, by))
rule("holding", "<amount> [$things] <same>", alike)
rule("holding", "no two [$things] <same>", different)
rule("holding", "a shared/repeated <by>", lambda g, by: negated(different(g, by)))
rule("holding", "no shared/repeated <by>", different)
rule(
    "holding",
    "a void [in a/some suit]",
    lambda g: negated(of_each(g, SOME, "suit")) if g.deck.suits else None,
)
rule("holding", "a void in <set>", lambda _, cards: NONE.held(cards))
rule("holding", "a run of <amount> $by", lambda _, amount: amount.of("run"))
rule("holding", "no run of <number> $by", lambda _, n: f"run < {n}")

rule("hand", "[a/an] <rung>", lambda _, rung: name_of(rung))
rule("holding", "[exactly/only/just] <hand> [and nothing better; as the best $whole]")
rule("holding", "<hand> or better/higher", lambda _, hand: f"best >= {hand}")
rule("holding", "<hand> or worse/lower", lambda _, hand: f"best <= {hand}")
meanings(
    "ranking",
    {
        ">": "[something/anything; a hand] better/higher than",
        "<": "[something; a hand] worse/lower than; nothing as good as",
        "<=": "at most; no/nothing better than",
    },
)
rule("holding", "<ranking> <hand>", lambda _, sign, hand: f"best {sign} {hand}")
rule("holding", "at least a/an <rung>", lambda _, rung: f"best >= {name_of(rung)}")
rule(
    "holding", "at least <rung>", lambda _, r: [f"best >= {name_of(r)}", f"contains({name_of(r)})"]
)
rule("holding", "no <rung>", lambda _, r: [f"not {name_of(r)}", f"not contains({name_of(r)})"])
rule("holding", "no pairs", lambda g: "not contains(pair)" if g.deck.ranks else None)

rule("holding", "( <holdings> )")
rule("holding", "either <holdings>", lambda _, event: event if " or " in event else None)
rule(
    "holding", "both <holding> and <holding>", lambda g, one, other: events(g, (one, "and", other))
)
rule("holding", "neither <holding> <nor_holding>", lambda _, *two: negated(joined("or", two)))
rule("holding", "neither <set> nor <set>", lambda _, *two: NONE.held(combined("or", [*two])))
rule("nor_holding", "[,] nor <holding>")
rule("nor_holding", "{[,] nor; ,} <holding> <nor_holding>", lambda _, *two: joined("or", two))
rule("holding", "not <holding>", lambda _, event: negated(event))
list_of("holding", cost=2)
rule("holdings", "<holding_list>", events)
rule(
    "holdings",
    "<holding_list> ( one $thing may serve more than once )",
    lambda g, items: events(g, tuple(item.replace(ARTICLE, "") for item in items)),
)
rule("holding", "$thing of/in/from <amount> [different] <by>", lambda _, n, by: _kinds(by, n))
rule("holding", "{a majority of; mostly} <set>", lambda _, cards: f"2 * {cards.number} > size")
rule("holding", "without <holding>", lambda _, event: negated(event))
