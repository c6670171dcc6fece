"""The keys of a report file, and sentences for what is wrong with them."""

import json
from collections.abc import Mapping
from decimal import Decimal
from string import ascii_lowercase
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    ValidationError,
    create_model,
)

from generator.counting.plan import DEFAULT_TRIALS, MOST_TRIALS
from generator.errors import did_you_mean
from generator.events.game.settings import SETTINGS, TYPES
from generator.events.ladder import MOST_RUNGS
from generator.report import spellings

FORMAT = 2
_LONGEST_QUOTED = 60
_TOP_KEYS = ("format", "title", "description", "seed", "trials", "practice", "ask", "setting")

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Cards = Annotated[str, PlainValidator(spellings.cards)]
Vary = Annotated[str, PlainValidator(spellings.vary)]
Quantities = Annotated[str | tuple[str, ...], PlainValidator(spellings.quantities)]
Sections = list[dict[str, Any]]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


class RungKeys(Keys):
    name: Name
    when: str = ""


def _game_key(name: str) -> Any:
    about = SETTINGS[name]
    if spelling := spellings.SPELLINGS.get(name):
        return Annotated[Any, PlainValidator(spelling), Field(default=None)]
    return Annotated[TYPES[name], Field(default=about.default, ge=about.least)]


if TYPE_CHECKING:
    _SettingKeys = Keys
else:
    _SettingKeys = create_model("Game", __base__=Keys, **{n: _game_key(n) for n in SETTINGS})


class GameKeys(_SettingKeys):
    ladder: Sections = Field(default=[], max_length=MOST_RUNGS)


class SharedKeys(GameKeys):
    """The section [game]."""

    vary: Vary = ""


class ProblemKeys(Keys):
    """What a question, a part of one and a table all take."""

    text: str = ""
    note: str = ""
    answer: Annotated[tuple[str, ...], PlainValidator(spellings.answer)] = ()
    marks: Annotated[Decimal | None, PlainValidator(spellings.marks)] = None


class PartKeys(ProblemKeys):
    ask: str | None = None
    of: Quantities | None = None
    given: str | None = None
    solution: str = ""


class QuestionKeys(ProblemKeys, SharedKeys):
    name: Name
    ask: str | None = None
    solution: str = ""
    part: Sections = Field(default=[], max_length=len(ascii_lowercase))
    sweep: str = ""
    pick: dict[str, Any] = Field(default={})
    setting: bool | None = None


class TableKeys(ProblemKeys, GameKeys):
    name: Name
    of: Quantities
    given: str | None = None
    pick: dict[str, Any] = Field(default={})
    setting: bool | None = None


class PageKeys(Keys):
    file: str
    title: Name | None = None
    subtitle: str = ""
    description: str = ""


def _page_names(value: object) -> list[str]:
    names = value if isinstance(value, list) else [value]
    if not (names and all(isinstance(name, str) for name in names)):
        raise ValueError('Give a list of files and names, such as ["notes.md", "A void"].')
    return list(map(str, names))


class ChapterKeys(Keys):
    title: Name
    description: str = ""
    pages: Annotated[list[str], PlainValidator(_page_names)]


class ReportKeys(Keys):
    format: Literal[1, 2]
    title: Name = "Card odds"
    description: str = ""
    seed: int | None = Field(default=None, ge=0)
    trials: int = Field(default=DEFAULT_TRIALS, ge=1, le=MOST_TRIALS)
    practice: bool = False
    ask: bool = True
    setting: bool | None = None
    game: dict[str, Any] = {}
    let: Annotated[dict[str, str], PlainValidator(spellings.names)] = {}
    question: Sections = []
    table: Sections = []
    showdown: Sections = []
    page: Sections = []
    chapter: Sections = []


Model = TypeVar("Model", bound=Keys)


def validated(model: type[Model], keys: Mapping[str, Any]) -> tuple[Model | None, list[str]]:
    """What is sound in `keys`, so that it can be checked further, and a sentence for each fault."""
    data = {key.lower(): value for key, value in keys.items()}
    faults = []
    if len(data) < len(keys):
        faults.append("A key is given twice, in different letter case. Remove one.")
    try:
        return model.model_validate(data), faults
    except ValidationError as invalid:
        errors = invalid.errors()
    faults += dict.fromkeys(_sentence(model, error) for error in errors)
    unsound = {error["loc"][0] for error in errors}
    if any(name in unsound and field.is_required() for name, field in model.model_fields.items()):
        return None, faults
    return model.model_validate({k: v for k, v in data.items() if k not in unsound}), faults


def _sentence(model: type[Keys], error: Mapping[str, Any]) -> str:
    key = str(error["loc"][0])
    given = f'"{key}" is {as_written(error["input"])}.'
    match error["type"]:
        case "extra_forbidden":
            return f'Unknown key "{key}".{_where_it_goes(key, model)}'
        case "missing":
            return f'The key "{key}" is missing. Add {key} = {FORMAT if key == "format" else "…"}'
        case "dict_type" if key == "pick":
            return f'{given} Give each name its values, such as pick.hand = "5..7".'
        case "list_type" | "dict_type" if key == "part":
            return "Write each part as a section: [[question.part]]"
        case "list_type" | "dict_type":
            return f'Write "{key}" as a section: {"[game]" if key == "game" else f"[[{key}]]"}'
        case "int_type":
            return f"{given} Give a whole number, with no quotes."
        case "string_type":
            return f"{given} Give text, in quotes."
        case "bool_type":
            return f"{given} Give true or false, with no quotes."
        case "value_error":
            return f"{given} {error['ctx']['error']}"
    rule = error["msg"].partition(" ")[2]
    return f'"{key}" {rule}.'


def as_written(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_QUOTED else f"{text[:_LONGEST_QUOTED]}…"


def _where_it_goes(key: str, model: type[Keys]) -> str:
    if model is TableKeys and key == "ask":
        return ' A table has "of".'
    if model in (QuestionKeys, TableKeys) and key == "title":
        return ' Did you mean "name"?'
    if model is ChapterKeys and key == "name":
        return ' Did you mean "title"?'
    if key == "chapter":
        return ' List it in the "pages" of a [[chapter]].'
    if model is PartKeys and key in QuestionKeys.model_fields:
        return " Parts share it, so it belongs to the question, above the first [[question.part]]."
    if model is ReportKeys and key == "part":
        return " Write [[question.part]], below its question."
    if key in _TOP_KEYS:
        return " It belongs at the top of the file, above the first section."
    if model is ReportKeys and key in SharedKeys.model_fields:
        return " It belongs under [game]."
    if model is TableKeys and key in QuestionKeys.model_fields:
        return " Only a [[question]] takes it."
    return did_you_mean(key, model.model_fields, f"Use {', '.join(model.model_fields)}.")
