"""A game in English: its deck, who holds what, its mulligans, its names and its named hands."""

from collections.abc import Iterator
from dataclasses import replace

from generator.cards.deck import Deck, members
from generator.cards.notation import show_cards
from generator.cards.nouns import DICE
from generator.cards.standard import STANDARD
from generator.cards.values import values_of
from generator.events.game.game import Game, Seat
from generator.events.ladder import ROYAL_FLUSH, Rung
from generator.language.english.draws import MOST_SPELLED, describe_draws
from generator.language.english.order import about_order
from generator.language.english.rolls import describe_rolls
from generator.language.english.sentences import English
from generator.language.meaning import terms
from generator.language.meaning.labels import seat_view
from generator.language.meaning.resolve import Findings
from generator.language.meaning.to_tree import read_rung
from generator.printing import capital, counted, listed, spelled

_ACES = {
    "high": "Aces are high only.",
    "low": "Aces are low only.",
    "both": "Aces are high or low.",
}


def describe_deck(game: Game) -> str:
    """A noun: "the standard deck with 2 jokers (54 cards)"."""
    deck, words = game.deck, game.deck_words or game.deck.title
    has_a_size = not deck.is_endless and len(game.sources) < 2
    return f"{words} ({deck.nouns.counted(deck.size)})" if has_a_size else words


def describe_rung(game: Game, rung: Rung) -> str:
    """Sentences that say what a hand needs to contain this one."""
    if rung == ROYAL_FLUSH:
        return "The hand holds the ten, jack, queen, king and ace of one suit."
    if not rung.when:
        return f"Any {game.nouns.hand} that makes none of those above."
    found = Findings()
    clause = English.of_any_hand(game).event(read_rung(rung, game, found))
    return " ".join([f"{capital(clause)}.", *glossary(game, found)])


def describe_game(
    game: Game, runs_matter: bool = False, found: Findings | None = None, keep: str = ""
) -> str:
    """`found` is what the question looks at, and `keep` the English of the event to keep."""
    deck, found = game.deck, found or Findings()
    if found.rolls and not (found.about_the_draws or found.about_a_deal):
        game, sentences = Game(replace(STANDARD, nouns=DICE), tries=game.tries), []
    elif game.nouns.are_cards and len(game.sources) < 2:
        sentences = list(_several(game, found) if game.several else _one_hand(game, found))
        sentences += [
            "Each card is put back before the next is drawn." for s in game.sources if s.put_back
        ]
    else:
        sentences = list(describe_draws(game, found))
    sentences += about_order(game, found.about_order)
    if found.about_places_in_hands:
        first = ", with its known cards first" if game.known else ""
        sentences.append(
            f"Each {game.nouns.hand}’s places count from its own first {game.nouns.one}{first}."
        )
    sentences += describe_rolls(found)
    if game.dead:
        sentences.append(f"Out of the {game.nouns.deck}: {show_cards(deck, members(game.dead))}.")
    if game.wild:
        sentences.append(f"Wild: {game.wild_words}.")
    if deck.ace is not None and (runs_matter or game.aces != "both"):
        sentences.append(_ACES[game.aces])
    if found.ranks_are_numbers:
        sentences += _rank_numbers(deck)
    sentences += dict.fromkeys([*game.wild_glossary, *glossary(game, found)])
    if keep:
        sentences.append(_mulligans(game, keep, found))
    return " ".join(sentences)


def glossary(game: Game, found: Findings) -> Iterator[str]:
    """A sentence for each name that was used, after those that it uses itself."""
    english = English.of_any_hand(game, alone=not found.about_a_deal)
    for name, meaning in found.names.items():
        if isinstance(meaning, terms.NamedEvent):
            yield f"“{name}” means that {english.event(meaning.event)}."
        elif isinstance(meaning, terms.NamedQuantity):
            yield f"“{name}” means {english.quantity(meaning.quantity)}."
        else:
            yield f"“{name}” means {meaning.with_article}."


def _rank_numbers(deck: Deck) -> Iterator[str]:
    numbers = dict(zip(map(deck.rank_of, deck.faces), values_of(deck, "rank"), strict=True))
    lettered = [f"{rank} is {numbers[rank]}" for rank in deck.ranks if rank.isalpha()]
    if lettered:
        yield f"As a number, {listed(lettered)}."


def _cards_in(seat: Seat, game: Game) -> str:
    span = dict(game.spans).get(seat.name)
    return f"{span} cards" if span else counted(seat.places.bit_count(), "card")


def _one_hand(game: Game, found: Findings) -> Iterator[str]:
    (seat,) = game.seats
    if found.about_places and not found.about_the_hand:
        yield f"Cards are dealt in order from {describe_deck(game)}."
        if game.known:
            are = "card is" if len(seat.known) == 1 else f"{len(seat.known)} cards are"
            yield f"The first {are} {_known(game, seat, found)}."
        return
    dealt = f"A hand of {_cards_in(seat, game)}" if game.hand > 1 else "One card is dealt"
    yield f"{dealt} from {describe_deck(game)}."
    if game.known:
        yield f"It already holds {_known(game, seat, found)}."
    if found.about_places:
        first = ", its known cards first" if game.known else ""
        yield f"Places count from the top of the deck, starting with the hand{first}."


def _several(game: Game, found: Findings) -> Iterator[str]:
    seats, deck = game.seats, describe_deck(game)
    names = [seat_view(seat, game).subject for seat in seats]
    sizes = [_cards_in(seat, game) for seat in seats]
    hands = f"{capital(spelled(len(seats), MOST_SPELLED))} hands"
    numbered = names == [f"hand {number + 1}" for number in range(len(seats))]
    if len(seats) == 1:
        yield f"One hand of {sizes[0]} from {deck}{'' if numbered else f': {names[0]}'}."
    elif len(set(sizes)) == 1:
        people = all(name[0].isupper() for name in names)
        who = (
            f" to {listed(names)}"
            if people
            else f": {listed(seat_view(s, game).noun for s in seats)}"
        )
        who = "" if numbered else who
        yield f"{hands} of {sizes[0]} each are dealt from {deck}{who}."
    else:
        who = listed(f"{size} to {name}" for name, size in zip(names, sizes, strict=True))
        yield f"{hands} are dealt from {deck}: {who}."
    for seat in seats:
        if seat.known:
            view = seat_view(seat, game)
            holds = "hold" if view.plural else "holds"
            yield f"{capital(view.subject)} already {holds} {_known(game, seat, found)}."
    if found.about_places:
        first = ", each with its known cards first" if game.known else ""
        yield f"Places count from the top of the deck, through one whole hand after another{first}."


def _known(game: Game, seat: Seat, found: Findings) -> str:
    is_in_order = found.about_places or found.about_places_in_hands or found.about_order
    if is_in_order and len(seat.known) > 1:
        return f"{listed(game.deck.labels[card] for card in seat.known)}, in that order"
    return show_cards(game.deck, seat.known)


def _mulligans(game: Game, keep: str, found: Findings) -> str:
    if game.tries == 1:
        return "There is only one try, so there is no mulligan."
    end = " until one is kept"
    if game.tries:
        end = f", for up to {game.tries:,} tries in all; the last try is always kept"
    if not game.nouns.are_cards:
        return f"A try is kept if {keep}. Otherwise it is made afresh{end}."
    kept = f"The deal is kept if {keep}."
    if not game.several and keep.startswith("the hand ") and keep.count("the hand") == 1:
        kept = f"The hand is kept if it{keep.removeprefix('the hand')}."
    later = " Later draws come from the deck of the try that is kept." if found.about_places else ""
    return f"{kept} Otherwise it is shuffled back, and another is dealt{end}.{later}"
