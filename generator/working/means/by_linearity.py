"""The mean by linearity of expectation, with a step for each addend."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from generator.cards.deck import CardSet
from generator.cards.nouns import Nouns
from generator.counting.tables.linearity import (
    Addend,
    Burst,
    Collection,
    Draw,
    Indicator,
    Row,
    Wait,
)
from generator.errors import Disagreement
from generator.events.game.game import Game
from generator.events.pay_table import PayTable
from generator.events.question import TableQuestion
from generator.events.tree import At, Compare, Matches, Node, Not, Number, at_least, count, negation
from generator.language.english.describe import Namer
from generator.printing import Exact, capital, in_full, so_often, with_article
from generator.working.budget import Abandoned
from generator.working.means.solution import amount, found, weighted_sum
from generator.working.notation import form_of, length, written
from generator.working.outcomes import Outcomes, chance_of
from generator.working.recipe import (
    CERTAIN,
    Chance,
    Product,
    Recipe,
    Series,
    Signed,
    SignedSum,
    added,
    hushed,
    introduced,
    less,
    one_of,
    product,
    ratio,
    value,
)
from generator.working.shares import typed_share
from generator.working.words.phrases import places_words

_IDEA = "The mean of a sum is the sum of the means, whether or not its parts are independent."
_LONGEST_SUM = 13  # terms that are written out


def by_linearity(table: TableQuestion, addends: Sequence[Addend]) -> Recipe:
    terms = []
    for addend in (addend for addend in _without_complements(addends) if addend.mean):
        saying, recipe = _step(addend, table)
        size = Fraction(1) if _is_in_its_worths(addend) else abs(addend.factor)
        if addend.where and not isinstance(addend, Indicator):
            saying = f"Look at {places_words(table.game, addend.where)}. {saying}"
        if size != 1 and type(addend) is not Addend:
            saying += f" Multiply by {in_full(size)}."
        step = Product((amount(size), recipe), saying)
        terms.append(Signed(1 if addend.factor > 0 else -1, step))
    is_a_sum = terms[1:] or any(addend.times > 1 for addend in addends)
    if len(terms) == 1 and terms[0].sign > 0:
        return introduced(_IDEA if is_a_sum else "", terms[0].part)
    return SignedSum(tuple(terms), _IDEA if is_a_sum else "")


def _without_complements(addends: Sequence[Addend]) -> Sequence[Addend]:
    """Return "6 less the numbers that are seen" as "the numbers that are not"."""
    match sorted(addends, key=lambda addend: addend.factor):
        case [Indicator() as events, whole] if type(whole) is Addend:
            if whole.mean == -events.factor * events.times:
                return [replace(events, factor=-events.factor, event=negation(events.event))]
    return addends


def _is_in_its_worths(addend: Addend) -> bool:
    """Whether the factor only brings worths that were typed as decimals back to what they were."""
    return isinstance(addend, Draw) and addend.factor.denominator > 1 and not _is_a_count(addend)


def _is_a_count(draw: Draw) -> bool:
    return [worth for worth, _ in draw.worths] == [0, 1]


def is_uniform(draw: Draw) -> bool:
    """Return whether its values are many whole numbers in a row, which are all as likely."""
    (low, _), (high, _) = draw.worths[0], draw.worths[-1]
    weights = {draw.game.deck.weight_of(cards) for _, cards in draw.worths}
    return len(weights) == 1 and high - low + 1 == len(draw.worths) > _LONGEST_SUM


def mean_of_a_draw(draw: Draw, power: int = 1, unit: Exact = 1) -> Recipe:
    """The mean of what one draw is worth, or of a power of that."""
    weight = draw.game.deck.weight_of
    every = sum(weight(cards) for _, cards in draw.worths)
    worths = [((worth * unit) ** power, weight(cards)) for worth, cards in draw.worths]
    if power == 1 and is_uniform(draw):
        ends = (draw.worths[n][0] * unit for n in (0, -1))
        return Chance(weighted_sum((end, one_of(1)) for end in ends), one_of(2))
    is_even = {n for _, n in worths} == {every // len(worths)}
    is_typed = draw.game.deck.sort == "shares"
    chances = [
        (w, typed_share(n, every, draw.game.deck) if is_typed else ratio(n, every))
        for w, n in worths
    ]
    if is_even and len(worths) > 2 and not is_typed:
        return product(
            weighted_sum((worth, one_of(1)) for worth, _ in worths), ratio(1, len(worths))
        )
    return chances[1][1] if _is_a_count(draw) and unit == 1 else weighted_sum(chances)


def _step(addend: Addend, table: TableQuestion) -> tuple[str, Recipe]:
    match addend:
        case Draw():
            return _of_draws(addend)
        case Indicator():
            return _of_indicators(addend, table)
        case Wait():
            return _of_a_wait(addend)
        case Burst():
            return _of_a_burst(addend)
        case Collection():
            return _of_a_collection(addend)
    return "This part is the same whatever is drawn.", one_of(addend.times)


def _each(times: int, one: str, many: str) -> str:
    return f"Each of the {times:,} {many}" if times > 1 else f"The {one}"


def _quoted(chance: Recipe) -> str:
    return f"chance {written(form_of(chance))}" if length(chance) <= 2 else "the same chance"


def _nouns(draw: Draw) -> Nouns:
    """Those of its own source, where there are several."""
    own = (source.deck.nouns for source in draw.game.sources if source.cards & draw.worths[0][1])
    return next(own, draw.game.nouns)


def _of_draws(draw: Draw) -> tuple[str, Recipe]:
    nouns = _nouns(draw)
    one = mean_of_a_draw(draw, unit=abs(draw.factor) if _is_in_its_worths(draw) else 1)
    to_come = " to come" if draw.game.known else ""
    each = _each(draw.times, nouns.draw + to_come, nouns.draws + to_come)
    if _is_a_count(draw):
        (_, misses), (_, hits) = draw.worths
        elsewhere = draw.game.stock & ~misses & ~hits  # the other decks, which share some names
        namer = Namer(replace(draw.game, dead=draw.game.dead | elsewhere))
        which = namer.name(hits).one
        if hits.bit_count() > 1 or (draw.game.supply(hits) > 1 and namer.has_a_name(hits)):
            which = with_article(which)
        saying = f"{each} is {which} with {_quoted(one)}."
    else:
        saying = f"For the mean of one {nouns.draw}, multiply each value by its chance, and add."
        if is_uniform(draw):
            saying = f"The values of one {nouns.draw} are evenly spread, so take their middle."
        if draw.times > 1:
            one = introduced(saying, one)
            saying = f"{each} has the same mean."
    return saying, product(one_of(draw.times), one)


def _of_indicators(indicator: Indicator, table: TableQuestion) -> tuple[str, Recipe]:
    game, event, times = indicator.game, indicator.event, indicator.times
    exact = indicator.mean_of_one
    chance = chance_of(game, event) or found(exact)
    if value(chance) != exact:
        raise Disagreement(f"A formula comes to {value(chance)}, but the chance is {exact}.")
    if isinstance(chance, Chance) and isinstance(chance.ways, SignedSum):
        fails = chance_of(game, negation(event))
        if fails and value(fails) == 1 - exact and length(fails) + 1 < length(chance):
            chance = less(CERTAIN, fails)
    recipe = product(one_of(times), product(chance) if length(chance) > 2 else hushed(chance))
    if indicator.by and (seen := _how_often(event, indicator.groups[0])):
        group, some = game.nouns.group(indicator.by), len(indicator.groups)
        each = _each(some, group, f"{group}s")
        if some < len(game.deck.groups[indicator.by]):
            each = f"Each of {some:,} of the {group}s" if some > 1 else f"One {group}"
        example = " Work it out for one of them." if some > 1 and length(chance) > 2 else ""
        return f"{each} is {seen} with {_quoted(chance)}.{example}", recipe
    if isinstance(indicator, Row):
        does = "holds its match" if isinstance(indicator.of, Matches) else "starts the pattern"
        if not isinstance(indicator.of, Matches):
            row = (Namer(game).name(cards).one for cards in indicator.of.sets)
            does += f" “{', '.join(row)}”"
        return f"{_each(times, 'place', 'places')} {does} with {_quoted(chance)}.", recipe
    placed = At(indicator.where, event) if indicator.where else event
    words = table.event_words if isinstance(table, PayTable) else {}
    whole = table.game if indicator.where else game
    what = f"that {words[placed]}" if placed in words else _event_words(placed, whole)
    if times == 1:
        return f"This part is 1 or 0, so its mean is the chance {what}.", recipe
    parts = f"{game.nouns.group(indicator.by)}s" if indicator.by else game.nouns.hands
    return (
        f"Each of the {times:,} {parts} adds 1 with the same chance, such as the chance {what}.",
        recipe,
    )


def _event_words(event: Node, game: Game) -> str:
    """Return words to follow "the chance"."""
    problem = Outcomes.of(game, [event]).problem(event)
    with suppress(Abandoned):
        if words := problem.phrase(event, "of", "that"):
            return words
    return "of its event"


def _how_often(event: Node, group: CardSet) -> str:
    """The words for an event that only counts a group's members, and nothing for any other."""
    match event:
        case Compare(quantity, sign, Number(times)) if quantity == count(group) and times > 0:
            often = f"{'at least' if sign == '>=' else 'exactly'} {so_often(times)}"
            return "seen" if (sign, times) == (">=", 1) else f"seen {often}"
        case Not(seen) if seen == at_least(count(group), 1):
            return "missed"
    return ""


def _of_a_wait(wait: Wait) -> tuple[str, Recipe]:
    (wanted, every), nouns, times = wait.sizes, wait.game.nouns, wait.times
    name = Namer(wait.game).name(wait.cards)
    if wait.put_back:
        chance = typed_share(wanted, every, wait.game.deck)
        again = f" We wait {times:,} times." if times > 1 else ""
        saying = (
            f"Each {nouns.draw} is {with_article(name.one)} with {_quoted(chance)}, "
            f"and the mean wait for one is 1 over that.{again}"
        )
        return saying, product(one_of(times), Chance(one_of(1), chance))
    gaps = "the first gap" if times == 1 else f"the first {times:,} gaps"
    awaited = capital(Namer(wait.game).counted(wait.cards))
    saying = (
        f"{awaited} {'cuts' if wanted == 1 else 'cut'} the other "
        f"{nouns.counted(every - wanted)} into {wanted + 1:,} gaps, and each {nouns.one} is as "
        f"likely to be in one gap as in another. Count {gaps}, and the "
        f"{nouns.one if times == 1 else nouns.counted(times)} that we wait for."
    )
    return saying, added([one_of(times), product(one_of(times), ratio(every - wanted, wanted + 1))])


def _of_a_burst(burst: Burst) -> tuple[str, Recipe]:
    sides, again = len(burst.faces), ratio(*burst.again.as_integer_ratio())
    one = ratio(sum(burst.faces), sides, f"One roll has the mean of its {sides:,} faces.")
    saying = (
        f"A die is rolled again with chance {burst.again}, so it is rolled 1 + {burst.again} + "
        f"({burst.again})² + … times on average. Add up this geometric series."
    )
    rolls = Chance(one_of(1), less(CERTAIN, again), saying)
    each = _each(burst.times, "die", "dice")
    return f"{each} has the mean of one roll, times its mean number of rolls.", product(
        one_of(burst.times), one, rolls
    )


def _of_a_collection(wait: Collection) -> tuple[str, Recipe]:
    nouns, every = wait.game.nouns, len(wait.game.deck.groups[wait.by])
    group = nouns.group(wait.by)
    saying = (
        f"While k of the {every:,} {group}s are unseen, each {nouns.draw} is a new one with chance "
        f"k/{every}, so the mean wait for it is {every}/k. Add these waits, from k = {every} down."
    )

    def term(seen: int) -> Signed:
        return Signed(1, ratio(every, every - seen))

    if wait.wanted > _LONGEST_SUM:
        return saying, product(
            one_of(wait.times), Series(term, range(wait.wanted), wait.mean_of_one)
        )
    return saying, product(one_of(wait.times), SignedSum(tuple(map(term, range(wait.wanted)))))
