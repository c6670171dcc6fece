"""Order: "tails on the first toss", "red and then blue", "the first ace is the fifth card"."""

import re
from collections.abc import Iterator

from generator.language.phrases import formulas as f
from generator.language.phrases.card_sets import Cards
from generator.language.phrases.formulas import BARE, Formula, call, joined
from generator.language.phrases.grammar.amounts import ALL, NONE, Amount
from generator.language.phrases.grammar.clauses import so_many_are
from generator.language.phrases.grammar.events import Events, events
from generator.language.phrases.grammar.subjects import LAST, at_places
from generator.language.phrases.lexicon import Lexicon, Unsuited, Who
from generator.language.phrases.matching import FINDERS, clause, rule


def _letters(g: Lexicon, start: int) -> Iterator[tuple[tuple[Cards | None, ...], int]]:
    word = g.words[start].text
    if g.deck.sort == "coins" and re.fullmatch("[ht]{2,60}", word):
        yield tuple(g.cards("heads" if letter == "h" else "tails") for letter in word), start + 1


def _in_turn(g: Lexicon, sets: tuple[Cards, ...]) -> Formula:
    """A shorter row than the hand could lie anywhere in it, so the two must be of one length."""
    g.check_size(len(sets), g.own)
    return joined("and", [g.about(at_places(g, n), cards.held) for n, cards in enumerate(sets, 1)])


def _at(g: Lexicon, cards: Cards, who: Who) -> list[Formula] | None:
    return so_many_are(g, (ALL, who), cards) if who.size == 1 else None


def _within(g: Lexicon, listed: Events, who: Who) -> list[Formula]:
    """In "two aces and a king in the first three", the place may be the king's alone."""
    if who.size == 1 and who.label:
        return []
    whole, items = [g.about(who, event) for event in events(g, listed)], listed.items
    if not (items[1:] and who.label and g.own_label) or all(e.bears("article") for e in items):
        return whole
    last_alone = listed._replace(items=(*items[:-1], g.about(who, items[-1])))
    return whole + [g.of_the_hand(event) for event in events(g, last_alone)]


def _wait(_: Lexicon, number: int, cards: Cards) -> Formula:
    return call("until", cards.held if number == 1 else cards.number.equals(number))


def _just_so_many_before(g: Lexicon, number: int, cards: Cards, wait: Formula) -> Formula | None:
    first, one_more = (_wait(g, n, cards) for n in (number, number + 1))
    return first.compared("<", wait) & one_more.compared(">", wait) if number > 0 else None


def _is_of_them_all(node: Formula) -> bool:
    match node:
        case f.Compared(_, "==" | "<", Formula(first=f.SIZE)):
            return True
    return False


def _until(g: Lexicon, event: Formula) -> Formula | None:
    """What is said of just so many cards, or of them all, is not said of the cards so far."""
    is_a_lack = isinstance(event.first, f.Not) and event.first.inner.starts_with("has")
    is_of_a_hand = is_a_lack or any(map(_is_of_them_all, event.nodes))
    if event.bears("fixed") or (is_of_a_hand and not event.bears("pronoun")):
        raise Unsuited(
            f"A wait looks at all the {g.game.nouns.draws} so far, and this is about just a few. "
            "It cannot be waited for."
        )
    is_placed = any(not label.is_typed for label in event.labels)
    return None if is_placed else call("until", event.without("loose", "pronoun"))


def _of_single_draws(g: Lexicon, wait: Formula) -> Formula:
    """With two dice, "the number of rolls" may be of both at once."""
    if g.deck.sort in ("dice", "coins") and g.size != 1 and not (g.deck.hand or g.game.several):
        raise Unsuited(
            f"A wait counts single {g.game.nouns.many}, and never several at once. "
            "If that is what you mean, leave out --hand."
        )
    return wait


FINDERS.update(letters=_letters)
rule("on", "[$appears] on/at/as/for/with")
clause("[$be] <choice> $on <place>", _at)
clause("$shows <choice> $on <place>", _at)
clause("$shows <choice> <often>", lambda g, cards, share: so_many_are(g, share, cards))
clause("[it] not $shows <being>", lambda g, cards: NONE.held(cards) if g.size == 1 else None)
clause("$shows <beings>", lambda g, cards: cards.held if g.size == 1 else None)
clause("[$be] <choice> [$appears] in <place>", _at)
clause("<choice> [$appears] <ordinal>", lambda g, cards, n: _at(g, cards, at_places(g, n) or g.own))
clause("<choice> [$appears] last", lambda g, cards: _at(g, cards, LAST))
clause("<place> a/an <sets>", lambda g, who, cards: _at(g, cards, who))
clause("<place> <named>", lambda g, who, c: None if c.numerals or g.deck.ranks else _at(g, c, who))
clause("<choice> $on <place>", lambda g, cards, who: so_many_are(g, (ALL, who), cards))
clause("a/an <sets> $on <place>", lambda g, cards, who: g.about(who, cards.held))
clause("<choice> [$appears] <often>", lambda g, cards, share: so_many_are(g, share, cards))
# "A six in three rolls" and "a six with two dice" say how many dice there are, and not sixes.
rule("often", "on <share>", lambda _, s: None if s[1].is_a_pronoun or s[0].sign == BARE else s)
rule("often", "[in] <share>", lambda _, s: s if s[0] == ALL and not s[1].is_a_pronoun else None)
clause("[there $be] <holding_list> [$appears] in/among/within/from <within>", _within)
clause(
    "<holding_list> [$appears] {out of; on/with} <within>",
    lambda g, items, who: None if who.label else _within(g, items, who),
)
clause("<range> <sets> $on <place>", lambda g, amount, cards, who: g.about(who, amount.held(cards)))

rule("then", "[,] {[and] then; followed by}")
rule("row", "<choice> [first] $then [$gets] {<choice>; another <set>}", lambda _, *two: two)
rule("row", "one <set> $then one <set>", lambda _, *two: two)
rule("row", "<choice> first [,] [and] <choice> second", lambda _, *two: two)
rule("row", "<choice> {$then; ,} <row>", lambda _, first, rest: (first, *rest))
rule("listed", "<being> [,] [and] <being>", lambda _, *two: two)
rule("listed", "<being> [,] <listed>", lambda _, first, rest: (first, *rest))
rule("sequence", "the sequence/outcome/result [is]")
clause("[first] <row>; [$sequence] <letters>; $sequence <listed>", _in_turn)
rule("commas", "<named> , <named>", lambda g, *two: two if g.deck.sort == "coins" else None)
rule("commas", "<named> , <commas>", lambda _, first, rest: (first, *rest))
clause("<commas>; i/you/we/he/she [will] $gets <row>", _in_turn)
clause("<listed> [,] in [that/this] order", _in_turn)

rule("arrival", "[the] <ordinal> <set> [$drawn]", _wait)
rule(
    "arrival",
    "the <set>",
    lambda g, cards: _wait(g, 1, cards) if g.game.supply(cards.cards) == 1 else None,
)
rule("awaited", "<arrival>")
rule("awaited", "<choice>", lambda g, cards: _wait(g, 1, cards))
rule("awaited", "<number> <set>", lambda g, n, cards: _wait(g, n, cards) if n > 0 else None)
rule("comes", "$be [$drawn]; $appears; come/comes")
rule("when", "[on/at/as/with] [exactly] the <ordinal> [$things]", lambda _, n: Amount("==", (n,)))
rule("when", "[on/at] $thing [number] <exact>")
rule("when", "in/among/within [the first] <number> $things", lambda _, n: Amount("<=", (n,)))
rule("when", "{by; on or before} the <ordinal> [$things]", lambda _, n: Amount("<=", (n,)))
rule("when", "before the <ordinal> $things", lambda _, n: Amount("<", (n,)))
rule("when", "after the <ordinal> $things", lambda _, n: Amount(">", (n,)))
rule("when", "on an <property> [numbered] $things", lambda _, p: p if p.sign != "prime" else None)
clause("<arrival> [$comes] <when>", lambda _, wait, amount: amount.of(wait))
clause("<arrival> {is not; does not $comes} <when>", lambda _, wait, n: ~n.of(wait))
clause("<awaited> [$comes] before <awaited>", lambda _, one, other: one.compared("<", other))
clause("<number> <set> [$comes] before <arrival>", _just_so_many_before)
clause("<arrival> [$comes] after <arrival>", lambda _, one, other: one.compared(">", other))
rule("needed", "[$be] needed/required/necessary")
rule(
    "to_get",
    "{to/until [i/you/we] $gets; for/until; up to [and including]} <awaited> [[to] $appears]",
)
rule("wait_of", "<range>; <exact>")
clause(
    "it takes <wait_of> $things <to_get>; <wait_of> $things $needed <to_get>",
    lambda g, amount, wait: amount.of(_of_single_draws(g, wait)),
)
rule("wait", "$number_of $things [$needed] <to_get>")
rule("wait", "$number_of $things before <arrival>", lambda _, wait: wait - 1)
rule("wait", "$number_of $things [turned up] until <enclosed>", _until)
rule("term", "<wait>", _of_single_draws)
rule("term", "the place/position of <arrival>")
rule("term", "until ( <event> )", _until)
