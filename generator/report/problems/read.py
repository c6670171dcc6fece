"""Reading a [[question]] or a [[table]] as a problem, with its parts, marks and versions."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from string import ascii_lowercase
from typing import Any

from generator.cards.deck import Deck
from generator.errors import BadInput, Unread, about
from generator.events.piles import WAYS
from generator.events.question import roots_of
from generator.language.comparisons import BadComparison
from generator.language.overlay import of_any_size
from generator.language.parse.syntax import parse, pointing_into
from generator.report.games import Games
from generator.report.problems.picks import Picks
from generator.report.problems.stories import chance_of, story_of, told_in
from generator.report.problems.things import noun_in
from generator.report.problems.versions import versions_of
from generator.report.problems.wording import formulas
from generator.report.report import Part, Problem, References, Section
from generator.report.schema import Model, PartKeys, QuestionKeys, TableKeys, validated
from generator.report.sections import question_section, table_section

# In double quotes, TOML takes the start of \binom, \frac, \times or \neq for one character.
_EATEN = re.compile(r"[\b\f]|[\t\r](?=[a-z]{2})|\n(?=eq?\b|eg\b|ot(in)?\b)")


@dataclass(frozen=True)
class ProblemReader:
    """Faults are noted under `place`. `scan` finds those of a formula, as it does in a page."""

    model: type[QuestionKeys] | type[TableKeys]
    place: str
    games: Games
    scan: Callable[[str], References]
    setting: bool | None  # the report's, for a problem that has none

    def versions(self, raw: Mapping[str, Any]) -> Callable[[int], Problem] | None:
        """Return what gives the problem for each seed, or None if it has a fault."""
        lowered = {key.lower(): value for key, value in raw.items()}
        with self.games.faults.noting(self.place):
            if isinstance(lowered.get("pick"), dict):
                picks = Picks(lowered, lambda: self._deck(lowered))
                return versions_of(picks, lambda filled: self._problem(_sound(self.model, filled)))
            if keys := self.games.faults.keys(self.model, raw, self.place):
                assert isinstance(keys, QuestionKeys | TableKeys)
                with self._grammar_too(keys.of if isinstance(keys, TableKeys) else keys.ask):
                    problem = self._problem(keys)
                return lambda _: problem
        return None

    @contextmanager
    def _grammar_too(self, text: object) -> Iterator[None]:
        """With no game to read it in, a question's grammar can still be checked."""
        try:
            yield
        except BadInput as fault:
            if isinstance(text, str) and not isinstance(fault, BadComparison):
                with self.games.faults.noting(self.place), pointing_into(text):
                    parse(text)
            raise

    def _deck(self, raw: dict[str, Any]) -> Deck:
        own = {"deck": raw["deck"]} if isinstance(raw.get("deck"), str) else {}
        settings = self.games.settings(own)
        kept = {key: settings[key] for key in {"deck", "draw"} & {*settings}}
        return self.games.game(of_any_size(kept)).deck

    def _problem(self, keys: Any) -> Problem:
        own = PartKeys.model_construct(**{k: v for k, v in keys if k in PartKeys.model_fields})
        setting = self.setting if keys.setting is None else keys.setting
        if not getattr(keys, "part", None):
            stem, parts = self._told(keys, own, self._part(keys, "", own), [])
            return Problem(keys.name, tuple(parts), stem, keys.marks, setting=setting)
        if keys.ask is not None or keys.solution:
            key = "solution" if keys.solution else "ask"
            raise BadInput(f'It has both parts and "{key}". Move "{key}" into a part.')
        self._check_formulas(keys.text)
        parts, faults, texts = [], [], []
        for letter, raw in zip(ascii_lowercase, keys.part, strict=False):
            try:
                with about(f"Part ({letter})"):
                    texts.append((own := _sound(PartKeys, raw)).text)
                    parts += self._told(keys, own, self._part(keys, letter, own), texts)[1]
            except BadInput as fault:
                faults.append(str(fault))
        if faults:
            raise BadInput("\n  ".join(faults))
        return Problem(
            keys.name, tuple(parts), keys.text, _total(keys.marks, parts), setting=setting
        )

    def _part(self, whole: QuestionKeys | TableKeys, letter: str, keys: PartKeys) -> Part:
        self._check_formulas(keys.text)
        self._check_formulas(keys.solution)
        answer = {kind.strip().lower() for kind in keys.answer or getattr(whole, "answer", ())}
        if answer and answer <= {*WAYS} and not (keys.ask or keys.of or keys.solution):
            keys = keys.model_copy(update={"ask": ""})  # every way counts
        given = [key for key in ("ask", "of") if getattr(keys, key) is not None]
        if given[1:]:
            raise BadInput('It has both "ask" and "of". Give each a part of its own.')
        if given and keys.solution:
            raise BadInput(f'"solution" is for a question with no "{given[0]}", which is solved.')
        if keys.given is not None and keys.of is None:
            raise BadInput('"given" goes with "of". In "ask", write "EVENT given CONDITION".')
        if not (given or keys.text.strip()):
            raise BadInput('The key "ask" is missing. Add ask = …, or a "text" and a "solution".')
        section: Section | None = None
        if given:
            name = f"{whole.name} ({letter})" if letter else whole.name
            settings = self.games.settings(self.games.own(whole, self.place))
            reader = question_section if keys.ask is not None else table_section

            def read(settings: dict[str, Any], formulas: dict[str, str]) -> Section:
                texts = {key: getattr(keys, key) for key in ("ask", "of", "given")}
                asked = keys.model_copy(update={k: formulas.get(t, t) for k, t in texts.items()})
                return reader(name, asked, whole, settings, self.games)

            if older := self.games.older:
                section = older.section(self.place, letter, settings, self.games.game, read)
            else:
                section = reader(name, keys, whole, settings, self.games)
                if noun := noun_in(f"{whole.text} {keys.text}", section.question.game, settings):
                    with suppress(BadInput):
                        renamed = reader(name, keys, whole, settings | {"noun": noun}, self.games)
                        if roots_of(renamed.question) == roots_of(section.question):
                            section = replace(renamed, settings=section.settings)
        return Part(letter, keys.text, section, keys.solution, keys.marks if letter else None)

    def _told(
        self, whole: QuestionKeys, keys: PartKeys, part: Part, texts: list[str]
    ) -> tuple[str, list[Part]]:
        """Return a stem and parts for a wording with no key, which may letter its own parts.

        `texts` are those of the question's parts, as far as this one.
        """
        if part.section or part.solution:
            return "", [part]
        own = self.games.own(whole, self.place)
        settings = self.games.settings(own)
        own = {key: settings[key] for key in own if key in settings}
        stem, parts = whole.text if texts else "", []
        try:
            story = told_in(story_of(whole.text, texts), own, settings, self.games, {})
            story, letters, wordings = story[-1:] if texts else story, [part.letter], [part.text]
            if story[1:]:
                letters = [told.label for told in story]
                stem, *wordings = re.split(rf"(?<![\w(])\(?(?:{'|'.join(letters)})\)\s", part.text)
                if len(wordings) != len(story):
                    raise Unread("It asks several things. Put (a), (b) and so on before them.")
            for letter, text, (_, game, asked) in zip(letters, wordings, story, strict=True):
                chance_of(asked, is_words=True)
                name = f"{whole.name} ({letter})" if letter else whole.name
                as_asked = keys.model_copy(update={"ask": asked.read_as, "text": text.strip()})
                # A `vary` of [game] is not for the story's deck.
                alone = whole.model_copy(update={"vary": whole.vary, "text": stem})
                section = question_section(name, as_asked, alone, game, self.games)
                asked = replace(asked, text=asked.read_as)
                section = replace(section, question=asked, is_told=True)
                parts.append(replace(part, letter=letter, text=text.strip(), section=section))
        except BadInput as fault:
            is_begun = not isinstance(fault, Unread) or fault.is_begun
            return "", [replace(part, unread=str(fault) if is_begun else "")]
        return stem.strip(), parts

    def _check_formulas(self, text: str) -> None:
        for formula in formulas(text):
            if _EATEN.search(formula.tex):
                advice = "Put the text in single quotes, or double each backslash."
                raise BadInput(f"A formula has lost a backslash to TOML. {advice}")
            for _, fault in self.scan(str(formula)).faults:
                raise BadInput(fault)


def _sound(model: type[Model], raw: Mapping[str, Any]) -> Model:
    keys, faults = validated(model, raw)
    if faults or not keys:
        raise BadInput(" ".join(faults))
    return keys


def _total(marks: Decimal | None, parts: list[Part]) -> Decimal | None:
    each = [part.marks for part in parts if part.marks is not None]
    if not each:
        return marks
    total = sum(each, Decimal())
    if marks not in (None, total):
        raise BadInput(f'"marks" is {marks}, but those of its parts come to {total}. Remove it.')
    return total
