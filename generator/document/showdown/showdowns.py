"""The sentences and the tables of a showdown."""

from collections.abc import Mapping
from fractions import Fraction

from generator.cards.deck import members
from generator.document import grids
from generator.document.grids import NO_VALUE, NOT_RUN, Grid
from generator.printing import capital, counted, decimal, fraction, listed, percent, rounded
from generator.showdown.lead import Leaders
from generator.showdown.players.holdings import HOLDEM, START_NAMES, Start, highest_first, written
from generator.showdown.question import HAND_TYPES, Player, Showdown
from generator.showdown.share import PotShare
from generator.showdown.verdict import Verdict

_STREETS = {0: "before the flop", 3: "on the flop", 4: "on the turn", 5: "on the river"}
_METHODS = ("derived", "enumerated", "simulated")


def setting(showdown: Showdown) -> str:
    game = "Hold'em" if showdown.size == HOLDEM else "Omaha"
    street = _STREETS.get(len(showdown.board), "with part of the flop seen")
    sentences = [f"{game} {street}: {showdown.players[0].short} against {opponents(showdown, 0)}."]
    if showdown.board:
        sentences.append(f"The board is {written(showdown.board, ' ')}.")
    if dead := highest_first(members(showdown.dead)):
        sentences.append(f"{written(dead, ' ')} {'are' if dead[1:] else 'is'} dead.")
    return " ".join(sentences)


def opponents(showdown: Showdown, seat: int) -> str:
    texts = [player.short for other, player in enumerate(showdown.players) if other != seat]
    named = [text for text in texts if text.lower() != "random"]
    if random := len(texts) - len(named):
        named.append(f"{random} random hands" if random > 1 else "a random hand")
    return listed(named)


def holds(verdict: Verdict, seat: int) -> str:
    """What there is to say of a player's cards, beyond the player's name."""
    player, name, made = verdict.showdown.players[seat], verdict.names[seat], verdict.made[seat]
    if made:
        return f"{name} has {made.name}."
    if player.range:
        hands = range_size(verdict.showdown, player)
        return (
            f"{name} is {hands}." if name == player.text else f"{name} is {player.short}: {hands}."
        )
    return "" if name == player.text or player.random else f"{name} holds {player.text}."


def range_size(showdown: Showdown, player: Player) -> str:
    if not player.range:
        return ""
    possible = list(filter(set(showdown.stock).issuperset, player.range))
    words = counted(len(player.range), "hand")
    if len(possible) < len(player.range):
        words += f", {len(possible):,} of them possible"
    weight = Fraction(sum(map(player.weight, possible)), player.full)
    return f"{words}, whose weights add up to {decimal(weight)}" if player.weights else words


def best_first(shares: Mapping[Start, PotShare]) -> dict[str, PotShare]:
    """Return the shares of some starting hands by name, the greatest equity first."""
    ranked = sorted(shares, key=lambda start: -(shares[start].likeliest or 0))
    return {START_NAMES[start]: shares[start] for start in ranked}


def equity_of(share: PotShare) -> str:
    """Return the exact percentage, or else the estimate, marked as one."""
    about = "about " if share.equity is None else ""
    return about + grids.share(share.likeliest)


def interval(share: PotShare) -> str:
    return " to ".join(map(percent, share.interval)) if share.interval else NO_VALUE


def results(verdict: Verdict) -> Grid:
    def row(share: PotShare) -> list[str]:
        if (equity := share.equity) is None:
            seen = (share.wins.estimate, share.ties.estimate, share.estimate)
            return [share.name, *map(grids.share, seen), interval(share)]
        if verdict.showdown.weighted:
            counts = map(grids.share, (share.wins.probability, share.ties.probability))
        else:
            counts = map(grids.whole, (share.wins.favourable, share.ties.favourable))
        return [share.name, *counts, fraction(equity), percent(equity)]

    last = ["Equity", "Percent"] if verdict.exact else ["Estimated equity", "95% interval"]
    return Grid(["Player", "Wins", "Ties", *last], list(map(row, verdict.shares)))


def footing(verdict: Verdict) -> str:
    if verdict.exact and verdict.showdown.weighted:
        out_of = "Each deal counts as the product of its hands' weights."
    elif verdict.exact:
        out_of = f"Out of {counted(verdict.total or 0, 'deal')}."
    else:
        out_of = f"From {counted(verdict.trials or 0, 'simulated deal')}."
    return f"{out_of} Equity is the share of the pot, with ties split."


def equity_by_method(shares: Mapping[str, PotShare], heading: str) -> Grid:
    def row(name: str, share: PotShare) -> list[str]:
        pot = share.pot
        exact = (
            NOT_RUN if parts is None else percent(Fraction(parts, pot.total or 1))
            for parts in (pot.derived, pot.enumerated)
        )
        simulated = NOT_RUN if share.estimate is None else percent(share.estimate)
        return [name, *exact, simulated, interval(share)]

    rows = [row(name, share) for name, share in shares.items()]
    return Grid([heading, *map(capital, _METHODS), "95% interval"], rows)


def methods(verdict: Verdict) -> Grid:
    return equity_by_method({share.name: share for share in verdict.shares}, "Equity")


def dealt(verdict: Verdict) -> str:
    """On the simulation beside an exact answer."""
    if not (verdict.exact and verdict.trials):
        return ""
    sentence = f"The simulation played {counted(verdict.trials, 'deal')}."
    if all(share.inside_interval for share in verdict.shares):
        return sentence
    return f"{sentence} An interval misses the exact value, as about one in twenty should."


def _wins_by_type(share: PotShare) -> list[int]:
    endings = share.derived or share.enumerated or share.simulated or []
    return [row[1] for row in endings]


def _tenths(part: Fraction) -> str:
    """A percentage to one place, so that a column of them lines up. The part is not 0."""
    shown = rounded(100 * part, 1)
    if not shown or (shown == 100 and part < 1):
        return ">99.9%" if shown else "<0.1%"
    return f"{shown}%"


def wins_by_type(verdict: Verdict) -> Grid:
    """How each player's wins divide. A type of hand that never wins is left out."""
    wins = [_wins_by_type(share) for share in verdict.shares]

    def cell(own: list[int], hand_type: int) -> str:
        if not own[hand_type]:
            return NO_VALUE
        part = _tenths(Fraction(own[hand_type], sum(own)))
        return f"{own[hand_type]:,} ({part})" if _has_counts(verdict) else part

    rows = [
        [rung.title, *(cell(own, hand_type) for own in wins)]
        for hand_type, rung in reversed(list(enumerate(HAND_TYPES)))
        if any(own[hand_type] for own in wins)
    ]
    return Grid(["Wins with" if verdict.exact else "Simulated wins with", *verdict.names], rows)


def _has_counts(verdict: Verdict) -> bool:
    """Return whether the table of wins has room for counts, and they are counts of deals."""
    return verdict.exact and len(verdict.shares) <= 3 and not verdict.showdown.weighted


def wins_in_words(verdict: Verdict) -> str:
    if _has_counts(verdict):
        return (
            "Each count is of deals won outright, and the percent in brackets is its share of all "
            "that player's wins."
        )
    return "Each percent is a share of all the deals that the player wins outright."


def _named(verdict: Verdict, leaders: Leaders) -> str:
    return listed(verdict.names[seat] for seat in leaders)


def lead_now(verdict: Verdict) -> str:
    if not (lead := verdict.lead):
        return ""
    now = _named(verdict, lead.ahead) + (" are level" if lead.ahead[1:] else " is ahead")
    if lead.ahead[1:] and len(lead.ahead) < len(verdict.names):
        now += " in front"
    if not all(player.cards for player in verdict.showdown.players):
        now += ", going by the share of the pot if no more cards came"
    changing = sum(map(len, lead.changes.values()))
    change = {0: "none changes", 1: "1 changes"}.get(changing, f"{changing} change")
    if lead.next_cards == 1:
        return f"{now}. The only card that can come next {'changes' if changing else 'keeps'} that."
    return f"{now}. Of the {lead.next_cards} cards that can come next, {change} that."


def lead_changes(verdict: Verdict) -> dict[str, list[int]]:
    """From what the next card does to the cards that do it."""
    changes = verdict.lead.changes if verdict.lead else {}
    return {
        f"{_named(verdict, leaders)} {'are level' if leaders[1:] else 'is ahead'} after": cards
        for leaders, cards in changes.items()
    }


def methods_run(verdict: Verdict) -> list[str]:
    return [name for name, pots in zip(_METHODS, verdict.found, strict=True) if pots is not None]


def exact_wins_by_type(share: PotShare) -> dict[str, int] | None:
    if share.total is None:
        return None
    by_type = zip(HAND_TYPES, _wins_by_type(share), strict=True)
    return {rung.key: wins for rung, wins in reversed(list(by_type))}
