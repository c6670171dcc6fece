"""From the flags of a command, or the keywords of a call, to the game and the question."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.errors import BadInput
from generator.events.game.game import Game
from generator.events.question import Question, TableQuestion
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.language.stories.either import plain_or_story
from generator.language.sweeps import Sweep, at_first_size, read_sweep, sizes_in

if TYPE_CHECKING:
    from generator.language.stories.reading import Told

ReportFile = str | PathLike[str] | None


def game_for(settings: Mapping[str, Any], report: ReportFile = None) -> Game:
    chosen = over_report(settings, report)
    if sizes_in(chosen) or settings.get("vary"):
        raise BadInput("Only count takes a range of sizes, or vary. Give hand one number.")
    chosen.pop("vary", None)
    return make_game(**chosen)


def question_for(
    text: str, settings: Mapping[str, Any], report: ReportFile = None
) -> Question | Sweep:
    chosen = over_report(settings, report)
    if (vary := chosen.pop("vary", None) or "") or sizes_in(chosen):
        return read_sweep(text, chosen, vary, lambda sized: make_game(**sized))
    return read_question(text, make_game(**chosen))


def question_or_story(
    text: str, settings: Mapping[str, Any], report: ReportFile = None
) -> "Question | Sweep | list[Told]":
    chosen = over_report(settings, report)
    given = at_first_size({name: value for name, value in chosen.items() if name != "vary"})
    asked = plain_or_story(text, given, lambda: question_for(text, chosen), game_for)
    if isinstance(asked, list) and (chosen.get("vary") or sizes_in(chosen)):
        raise BadInput(
            "A story is about one game. For a range of sizes, or vary, give the game as settings "
            f"and ask its formula: {asked[0].question.read_as}"
        )
    return asked


def over_report(settings: Mapping[str, Any], report: ReportFile) -> dict[str, Any]:
    """Return the settings that are given, laid over the report's as a section's would be."""
    given = {name: value for name, value in settings.items() if (name, value) != ("vary", None)}
    if report is None:
        return given
    from generator.language.overlay import overlaid
    from generator.report.load import read_game  # pydantic loads slowly

    return overlaid(read_game(Path(report)), given)


def check_has_working(asked: Question | TableQuestion) -> None:
    if isinstance(asked, TableQuestion) and asked.kind != "quantity":
        raise BadInput(
            "A table’s working is for its mean, and these rows are not numbers, so it has no mean. "
            'Ask for the working of one row with count, or give the rows worths with "pay(…)".'
        )
