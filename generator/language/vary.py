"""A deck with more or fewer copies of some cards, while others give way to keep its size."""

from dataclasses import dataclass, replace

from generator.cards.deck import MOST_CARDS, Absent, CardSet, Face, members, set_of
from generator.errors import BadInput, about
from generator.events.game.game import Game
from generator.events.question import Question, roots_of
from generator.events.tree import (
    Among,
    Matches,
    Node,
    Ordered,
    Points,
    Run,
    groupings_in,
    nodes_in,
    sets_in,
    split,
    telling_sets,
    with_children,
)
from generator.language.english.set_words import NamedSet
from generator.language.questions import read_cards_named, read_question
from generator.printing import capital, listed

_BLANK = Face("(another card)")
_MOST_NAMED = 4  # of the cards that give way


@dataclass(frozen=True)
class Swap:
    """Turns spare cards into copies of the varied ones, or the other way round."""

    question: Question
    cards: NamedSet
    spare: CardSet
    spare_words: str  # empty unless the asker chose them
    blank_is_in: dict[CardSet, bool]  # whether each set would hold a card that nothing names
    changes_nothing: bool  # the question treats the varied cards as it does the spare ones

    @classmethod
    def of(cls, question: Question, varied: str, giving_way: str, copies: range) -> "Swap":
        """With no `giving_way`, the cards that the question does not mention are spare."""
        game = question.game
        _check_game(question)
        nodes = list(nodes_in(roots_of(question)))
        groups = [group for by in groupings_in(nodes) for group in game.deck.groups[by]]
        told_apart = telling_sets(game.deck, nodes)
        cards = _read_cards(varied, game)
        _check_alike(cards.cards, told_apart, game, f"{cards.many} are added. Vary")
        # A card is not mentioned if the question treats it as it would a blank one.
        sets, blank = _sets_with_a_blank(question), 1 << len(game.deck)
        alike = next(kind for kind in split(game.deck.cards | blank, sets) if kind & blank)
        chosen = _read_cards(giving_way, game) if giving_way else None
        spare = (chosen.cards if chosen else alike) & game.stock & ~cards.cards
        if chosen:
            if not spare:
                raise BadInput(f"vary: no {chosen.many} are left to give way. Name other cards.")
            _check_alike(spare, told_apart, game, f"{chosen.many} give way. After “for”, name")
        elif len(split(spare, groups)) > 1 or (groups and not spare):
            raise BadInput(
                "vary: the question looks at every card's rank, suit or name, so no cards can "
                f'make up the difference. Say which give way, as in "{varied}=… for NAME".'
            )
        changes_nothing = bool(spare) and len(split(spare | cards.cards, told_apart)) == 1
        blank_is_in = {s & game.deck.cards: bool(s & blank) for s in sets}
        words = chosen.many if chosen else ""
        words = f"other {words}" if chosen and chosen.cards & cards.cards else words
        swap = cls(question, cards, spare, words, blank_is_in, changes_nothing)
        swap._check_room(copies)
        return swap

    @property
    def words(self) -> str:
        """The sentences that say which cards give way."""
        game, many = self.question.game, self.question.game.nouns.many
        who = f"the {self.spare_words}"
        if not self.spare_words:
            names = list(dict.fromkeys(game.deck.faces[card].name for card in members(self.spare)))
            if len(names) > _MOST_NAMED:
                names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1:,} more"]
            who = f"the {many} that the question does not mention"
            who += f" ({listed(names)})" if names else ""
        said = f"{capital(who)} give way, so the {game.nouns.deck} keeps its size."
        if self.changes_nothing:
            said += f" The question treats {self.cards.many} as it does them, so nothing changes."
        return said

    def _check_room(self, copies: range) -> None:
        game = self.question.game
        held, spare = map(game.deck.weight_of, (self.cards.cards, self.spare))
        if copies[-1] > held + spare:
            others = f"{game.nouns.counted(spare)} that the question does not mention"
            mend = "" if self.spare_words else ' To let others give way, add "for NAME".'
            raise BadInput(
                f"vary: the deck has no room for {copies[-1]:,} {self.cards.many}. It has "
                f"{held:,}, and {f'{spare:,} that give way' if self.spare_words else others}, "
                f"so the most is {held + spare:,}.{mend}"
            )
        if copies[0] < (seen := (self.cards.cards & ~game.stock).bit_count()):
            raise BadInput(
                f"vary: the known and dead cards hold {seen} of them. Start from {seen} or more."
            )

    def with_copies(self, number: int) -> Question:
        game = self.question.game
        more = number - game.deck.weight_of(self.cards.cards)
        losing = self.spare if more > 0 else self.cards.cards & game.stock
        gaining = self.cards.cards if more > 0 else self.spare
        change = self._with_weights_moved if game.deck.weights else self._with_faces_changed
        question = change(losing, gaining, abs(more))
        holds = f"{number:,} {self.cards.one if number == 1 else self.cards.many}"
        changed = f"The {game.nouns.deck} is changed to hold {holds}."
        return replace(question, setting=f"{self.question.setting} {changed}")

    def _with_weights_moved(self, losing: CardSet, gaining: CardSet, moved: int) -> Question:
        """Return the question, read again in a deck whose kinds have other weights."""
        game = _with_a_blank(self.question.game)
        deck, weights = game.deck, [*game.deck.weights[:-1], 0]
        weights[members(gaining)[0] if gaining else -1] += moved
        for card in members(losing):
            taken = min(moved, weights[card])
            weights[card], moved = weights[card] - taken, moved - taken
        kinds = list(zip(deck.faces, weights, strict=True))
        gone = [face for face, weight in kinds if not weight]
        words = (
            w for face in gone for w in (face.name, *face.tags, *face.free_tags, *face.aliases)
        )
        deck = replace(
            deck,
            faces=tuple(face for face, weight in kinds if weight),
            weights=tuple(filter(None, weights)),
            absent=(*deck.absent, *(Absent(word, "") for word in words)),
        )
        asked = read_question(self.question.text, replace(game, deck=deck))
        return replace(asked, named_hands=())

    def _with_faces_changed(self, losing: CardSet, model: CardSet, how_many: int) -> Question:
        """Return the question with some of the losing cards made like the `model` ones."""
        question, game = self.question, self.question.game
        changed = set_of(members(losing)[:how_many])
        face = game.deck.faces[members(model)[0]] if model else _BLANK

        def moved(cards: CardSet) -> CardSet:
            joins = cards & model if model else self.blank_is_in.get(cards & game.deck.cards)
            return cards | changed if joins else cards & ~changed

        def rewritten(node: Node) -> Node:
            if isinstance(node, Points):
                return Points(tuple((moved(cards), worth) for cards, worth in node.worths))
            if isinstance(node, Matches):
                raise BadInput("vary changes the deck, and so the places that matches looks at.")
            if isinstance(node, Ordered):
                return replace(node, sets=tuple(map(moved, node.sets)))
            if isinstance(node, Run | Among):
                node = replace(node, cards=moved(node.cards))
            return with_children(node, rewritten)

        faces = tuple(face if changed >> n & 1 else old for n, old in enumerate(game.deck.faces))
        mulligan = question.mulligan
        return replace(
            question,
            game=replace(game, deck=replace(game.deck, faces=faces)),
            event=rewritten(question.event),
            given=rewritten(question.given),
            mulligan=mulligan and mulligan._replace(keep=rewritten(mulligan.keep)),
        )


def _check_game(question: Question) -> None:
    game = question.game
    if game.own_sources or game.deck.is_endless:
        what = "several decks" if game.own_sources else game.deck.sort
        raise BadInput(
            f"vary changes the counts of one deck, so it is not for {what}. Leave it out."
            + ("" if game.own_sources else " To vary how many are drawn, give --hand 1..6.")
        )
    if question.rewrites or (game.deck.weights and game.wild):
        raise BadInput("vary: a named hand with wild cards needs the deck as it is.")
    if game.deck.weights and (game.known or game.dead):
        raise BadInput(
            f"vary takes no known or dead things among over {MOST_CARDS:,}. Leave them out."
        )


def _check_alike(cards: CardSet, told_apart: list[CardSet], game: Game, what: str) -> None:
    if len(kinds := split(cards, told_apart)) > 1:
        first, second = (game.deck.labels[members(kind)[0]] for kind in kinds[:2])
        raise BadInput(
            f"vary: the question tells {first} from {second}, so it matters which {what} "
            "cards that it treats alike."
        )


def _with_a_blank(game: Game) -> Game:
    weights = (*game.deck.weights, 1) if game.deck.weights else ()
    deck = replace(game.deck, faces=(*game.deck.faces, _BLANK), weights=weights)
    return replace(game, deck=deck)


def _sets_with_a_blank(question: Question) -> list[CardSet]:
    return sets_in(nodes_in(roots_of(read_question(question.text, _with_a_blank(question.game)))))


def _read_cards(text: str, game: Game) -> NamedSet:
    with about("vary"):
        cards = read_cards_named(text, game)
        if not cards.cards:
            raise BadInput(f"the deck has no {cards.many}. Put one in, to show what they are.")
    return cards
