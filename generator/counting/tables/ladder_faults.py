"""What is odd about a ladder's table: each row of 0%, and each hand that is out of place."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.counting.answer import Flag
from generator.counting.figure import Figure
from generator.counting.remarks import derived_chance
from generator.errors import OutOfReach
from generator.events.game.game import Game
from generator.events.ladder import NOTHING, Rung
from generator.events.question import TableQuestion
from generator.events.tree import At, all_of, negation
from generator.language.meaning.to_tree import Meaning
from generator.printing import capital, listed


def ladder_faults(table: TableQuestion, figures: Sequence[Figure]) -> Iterator[Flag]:
    is_plain = not (table.is_conditional or table.mulligan)
    (key,) = table.key
    game = table.game.at(key.places) if isinstance(key, At) else table.game
    empty = {figure.value for figure in figures if figure.favourable == 0}
    reasons: dict[str, list[Rung]] = {}
    for rung in (rung for rung in game.ladder if rung.key in empty):
        reason = _why_empty(game, rung, is_plain)
        if isinstance(reason, str):
            reasons.setdefault(reason, []).append(rung)
            continue
        always = f"whatever makes {rung.words} also makes {reason.words}, which ranks above it"
        yield Flag(rung.title, f"{rung.title} is never the best: {always}. Move it higher.", True)
    for why, rungs in reasons.items():
        titles = listed(rung.title for rung in rungs)
        yield Flag("", f"{titles} {'are' if rungs[1:] else 'is'} at 0%: {why}.", False)
    if is_plain:
        yield from _misranked(figures, "hand" if game.nouns.are_cards else "combination")


def _why_empty(game: Game, rung: Rung, is_plain: bool) -> Rung | str:
    """A hand above it that swallows it, or else the reason in words."""
    meaning, hand = Meaning(game), game.nouns.hand
    with suppress(OutOfReach):
        made = meaning.contains(rung)
        if rung.when and not derived_chance(game, made):
            return f"no {hand} can make such a combination"
        if not is_plain and derived_chance(game, meaning.best("==", rung)):
            return "the rest of the question rules that out"
        for above in game.own_ladder[: game.ladder.index(rung)] if rung.when else ():
            if not derived_chance(game, all_of([made, negation(meaning.contains(above))])):
                return above
        return f"every {hand} that makes that also makes something better"
    return f"no {hand} has that as its best"


def _misranked(figures: Sequence[Figure], noun: str) -> Iterator[Flag]:
    named = [(f.title, f.favourable) for f in figures if f.favourable and f.title != NOTHING.title]
    for place, (title, hands) in enumerate(named):
        if rarer := [lower for lower, fewer in named[place:] if fewer < hands]:
            what = f"rarer {noun}s" if rarer[1:] else f"a rarer {noun}"
            yield Flag(title, f"{capital(title)} ranks above {what}: {', '.join(rarer)}.", True)
