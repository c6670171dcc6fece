"""From typed text to a question, or to a table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple, TypedDict

from generator.errors import BadInput
from generator.events.game.game import Game
from generator.events.ladder import Rung
from generator.events.pay_table import PayTable
from generator.events.placing import gathered
from generator.events.question import Key, Mulligan, NamedHand, Question, TableQuestion, shape_key
from generator.events.tree import ALWAYS, At, Function, Node, Number, Run, addends, nodes_in
from generator.language.english.game import describe_game
from generator.language.english.sentences import English
from generator.language.english.set_words import NamedSet, union
from generator.language.meaning import terms
from generator.language.meaning.decimals import scale_of, scaled
from generator.language.meaning.labels import own_seat
from generator.language.meaning.named_hands import require
from generator.language.meaning.pays import added_up
from generator.language.meaning.resolve import Findings, Reader
from generator.language.meaning.terms import Event
from generator.language.meaning.to_tree import Meaning
from generator.language.parse.quoting import pointing_at_names
from generator.language.parse.syntax import Misread, Syntax, check_text, parse
from generator.language.parse.vocabulary import SHAPE_WORDS
from generator.language.pay_tables import key_and_lines, lone_pay
from generator.language.phrased import in_either_form
from generator.language.sizes import how_many


def ladder_key(game: Game) -> Key:
    return (Meaning(game).place_on_ladder(),)


def read_question(text: str, game: Game) -> Question:
    """Return the question that a formula or a phrase asks."""
    check_text("The question", text)
    if game.deck.facts:
        from generator.language.given import read_as_in_a_book

        return read_as_in_a_book(text, game, game.deck.facts.venn, _question)
    return in_either_form(text, game, "event", _question)


def formula_of(event: str, game: Game) -> str:
    """Return the formula for a condition on the game's own hand, whose size no phrase changes."""
    sized = replace(game, sizing="given") if game.sizing == "usual" else game
    return read_question(event, sized).read_as


def read_count(text: str | None, game: Game) -> Question:
    """What to count the ways of: with no event, everything. The whole hand is drawn."""
    if text is None or (isinstance(text, str) and not text.strip()):
        return read_deal(None, game)
    check_text("The event", text)
    return in_either_form(text, game, "event", partial(_question, is_a_count=True))


def _question(text: str, game: Game, is_a_count: bool = False) -> Question:
    found = Findings(about_the_hand=is_a_count, is_a_count=is_a_count)
    event, *condition = _events(text, game, found)
    reading = _Reading.of(game, found, terms.Indicator(event), *condition)
    node, words = reading.event(event), reading.english.event(event)
    shared = reading.shared()
    # The remark on a named hand counts single hands, freshly dealt.
    named = () if reading.is_a_deal else dict.fromkeys(_named_hands([event, *condition]))
    return Question(
        reading.meaning.game,
        text,
        reading.setting(shared, node),
        reading.with_condition(words),
        node,
        tuple(named),
        event_words=words,
        given_words=reading.given_words,
        **shared,
    )


def read_deal(text: str | None, game: Game) -> Question:
    """What to deal: with no event, any hand."""
    if text is not None:
        return read_question(text, game)
    reading = _Reading.of(game, Findings(about_the_hand=True, about_the_draws=True), 0)
    shared = reading.shared()
    words = "the hands are any hands" if game.several else "the hand is any hand"
    words = words if game.nouns.are_cards else f"anything is {game.nouns.verbed}"
    game = reading.meaning.game
    return Question(game, "", reading.setting(shared), words, ALWAYS, event_words=words, **shared)


def read_table(text: str, game: Game, condition: str | None = None) -> TableQuestion:
    """Return the table of a quantity, which like its condition is a formula or a phrase."""
    check_text("The quantity", text)
    if condition is None:
        return in_either_form(text, game, "quantity", partial(_table, condition=None))
    check_text("given", condition)
    given = formula_of(condition, game)
    table = in_either_form(text, game, "quantity", partial(_table, condition=given))
    typed = f"{text} given {condition}"
    formula = "" if table.read_as == typed else table.read_as
    return replace(table, text=typed, formula=formula)


def _table(text: str, game: Game, condition: str | None) -> TableQuestion:
    found = Findings()
    reader = Reader.of(text, game, found)
    with pointing_at_names(text, game.deck):
        tree, *conditions = reader.parts(text)
        subject = _subject(tree, reader)
        given = list(map(reader.event, conditions))
    if condition is not None:
        with pointing_at_names(condition, game.deck):
            if len(given) + len(parse(condition)) > 1:
                raise Misread(0, 'Give one condition. Join its parts with "and".')
        given = _events(condition, game, found)
        text = f"{text} given {condition}"
    reading = _Reading.of(game, found, 0 if isinstance(subject, _Sorting) else subject, *given)
    table = reading.table(subject)
    shared = reading.shared()
    setting, words = reading.setting(shared, *table.key), reading.with_condition(table.words)
    fields = (
        reading.meaning.game,
        text,
        setting,
        words,
        table.kind,
        table.key,
        table.never,
        table.cap,
    )
    return (
        PayTable(*fields, **shared, **table.pays)
        if table.pays
        else TableQuestion(*fields, **shared)
    )


def read_cards_named(text: str, game: Game) -> NamedSet:
    """A set, or several with commas between them. The game's names hold."""
    with pointing_at_names(text, game.deck):
        return union(list(map(Reader.of(text, game).cards, parse(text, "items"))))


class _Sorting(NamedTuple):
    """A table of `best` or of a shape."""

    word: str
    of: terms.Looking


class _Table(NamedTuple):
    kind: Literal["best", "shape", "quantity"]
    key: Key
    words: str
    never: int | None = None
    pays: dict[str, Any] | None = None  # the fields of a PayTable
    cap: int | None = None


class _Shared(TypedDict):
    """The fields that a question and a table both have."""

    given: Node
    mulligan: Mulligan | None
    rewrites: tuple[NamedHand, ...]
    remarks: tuple[str, ...]


def _events(text: str, game: Game, found: Findings, about: str = "") -> list[Event]:
    reader = Reader.of(text, game, found)
    with pointing_at_names(text, game.deck, about):
        return list(map(reader.event, reader.parts(text)))


def _subject(tree: Syntax, reader: Reader) -> _Sorting | terms.Quantity:
    if (word := reader.keyword(tree)) == "best":
        return _Sorting("best", terms.Looking(reader.best(tree)))
    if word in SHAPE_WORDS:
        require(tree, SHAPE_WORDS[word], reader.game)
        return _Sorting(word, terms.Looking(reader.view(tree)))
    return reader.number(tree)


@dataclass(frozen=True)
class _Reading:
    """The texts of one question. A label in any of them makes all of them about a deal."""

    found: Findings
    meaning: Meaning
    english: English
    condition: Event | None
    keep: Event | None
    cap: int | None  # for the table of a quantity that exploding dice give no highest value

    @classmethod
    def of(
        cls, game: Game, found: Findings, asked: terms.Quantity, condition: Event | None = None
    ) -> "_Reading":
        keep = None
        if game.keep:
            keep, *given = _events(game.keep, game, found, "keep")
            if given:
                raise BadInput('keep: it cannot have a "given". Join the parts with "and".')
        needs_a_size = found.about_the_hand or not (found.about_places or found.rolls)
        if game.sizing == "unknown" and needs_a_size:
            raise how_many(game.deck)
        is_a_deal, seat = found.about_a_deal or bool(game.several), own_seat(game.seats)
        english, cap = English.of(game, is_a_deal), None
        if found.rolls:
            from generator.language.rolls import cap_for, with_rolls  # cards start sooner without

            cap = cap_for(asked, found)
            game = with_rolls(game, found, filter(None, [condition, keep]), asked, cap)
        has_labels = is_a_deal or found.about_order or found.rolls
        here = (seat.places if seat else 0) if has_labels else None
        return cls(found, Meaning(game, here), english, condition, keep, cap)

    @property
    def is_a_deal(self) -> bool:
        return self.meaning.here is not None

    @property
    def given_words(self) -> str:
        return self.english.event(self.condition) if self.condition else ""

    def with_condition(self, words: str) -> str:
        return f"{words}, given that {self.given_words}" if self.condition else words

    def event(self, term: Event) -> Node:
        return self._placed(self.meaning.event(term))

    def shared(self) -> _Shared:
        """Asked for last, when every named hand has been met."""
        given, mulligan = self.event(self.condition) if self.condition else ALWAYS, None
        if self.keep:
            tries, words = self.meaning.game.tries, self.english.event(self.keep)
            mulligan = Mulligan(self.event(self.keep), tries, words)
        return _Shared(
            given=given,
            mulligan=mulligan,
            rewrites=tuple(self.meaning.rewrites.values()),
            remarks=tuple(dict.fromkeys(self.found.remarks)),
        )

    def setting(self, shared: _Shared, *key: Node) -> str:
        mulligan = shared["mulligan"] or Mulligan(ALWAYS, None)
        stages = (node for stage in self.meaning.game.stages for node in (stage.which, stage.size))
        nodes = nodes_in([*key, shared["given"], mulligan.keep, *stages])
        runs_matter = any(isinstance(node, Run) for node in nodes)
        if runs_matter and self.english.game.own_sources:
            _check_runs(self.english.game)
        return describe_game(self.english.game, runs_matter, self.found, mulligan.words)

    def table(self, subject: _Sorting | terms.Quantity) -> _Table:
        meaning, english = self.meaning, self.english
        if not isinstance(subject, _Sorting):
            return self._of_a_quantity(subject)
        view = subject.of.view
        if subject.word == "best":
            key: Key = (meaning.at(view, Meaning.place_on_ladder),)
            best = "hand" if meaning.game.nouns.are_cards else "combination"
            return _Table("best", key, f"the best {best}{english.within(view, 'made from')}")
        by = SHAPE_WORDS[subject.word]
        if where := view.places if view else meaning.here:
            key = tuple(At(where, node) for node in shape_key(meaning.game.at(where), by))
        else:
            key = shape_key(meaning.game, by)
        seen = view or english.here
        cards = f"the {seen.nouns.many}" if english.alone else seen.noun
        return _Table("shape", key, f"the split of {cards} by {seen.nouns.group(by)}")

    def _of_a_quantity(self, quantity: terms.Quantity) -> _Table:
        words, scale = self.english.quantity(quantity), scale_of(quantity)
        whole = scaled(quantity, scale)
        pays: dict[str, Any] = {"scale": scale} if scale > 1 else {}
        if any(pay.lines[0].source for pay in added_up(whole, terms.Pay)):
            pays["is_a_bet"] = True
        if self.cap is None and (pay := lone_pay(whole)):
            key, pays["lines"] = key_and_lines(whole, pay, self.meaning, self.english, self._placed)
            return _Table("quantity", key, words, pays=pays)
        if events := [term.event for term in added_up(whole, terms.Indicator)]:
            pays["event_words"] = {self.event(e): self.english.event(e) for e in events}
        node = self.meaning.quantity(whole)
        if (cap := None if self.cap is None else self.cap * scale) is not None:
            node = Function("min", node, Number(cap))
        return _Table("quantity", (self._placed(node),), words, self._never(node), pays, cap)

    def _placed(self, node: Node) -> Node:
        return gathered(node, self.meaning.game) if self.is_a_deal else node

    def _never(self, quantity: Node) -> int | None:
        """The value that the quantity has when its wait never ends."""
        parts, endless = list(addends(quantity)), self.meaning.endless
        typed = [source for wait, source in endless.items() if any(wait == p for _, p in parts)]
        if not typed:
            return None
        if len({part for _, part in parts if not isinstance(part, Number)}) > 1:
            raise BadInput(
                f"{typed[0]} may never end, so a table can add only numbers to it. "
                "Ask for its table alone, or compare the sum with a number."
            )
        never = self.meaning.game.never
        return sum(n * (part.value if isinstance(part, Number) else never) for n, part in parts)


def _check_runs(game: Game) -> None:
    from generator.cards.kinds import keeps_its_runs

    for source in game.sources:
        if not keeps_its_runs(source.deck, game.deck):
            raise BadInput(
                f"The decks share one row of ranks, which changes the runs of {source.deck.title}. "
                "Ask about its runs, or its poker hands, in a game of its own."
            )


def _named_hands(events: list[Event]) -> Iterator[Rung]:
    """The hands asked for by name, either alone or in `contains`."""
    for event in events:
        match event:
            case terms.Joined(_, parts):
                yield from _named_hands(list(parts))
            case terms.Denied(inner) | terms.NamedEvent(_, _, inner):
                yield from _named_hands([inner])
            case terms.Contains(_, rung) | terms.Ranked(_, "==", rung):
                yield rung
