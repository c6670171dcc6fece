"""The keys of a report file, format 1, and sentences for what is wrong with them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    create_model,
)

from generator.counting.methods import DEFAULT_SEED, DEFAULT_TRIALS, MOST_TRIALS
from generator.errors import did_you_mean
from generator.events.settings import SETTINGS, TYPES, Aces

FORMAT = 1


def _joined(value: object) -> object:
    """`wild = 2` and `known = ["AS", "KS"]` mean what the flags would."""
    items = value if isinstance(value, list) else [value]
    return ", ".join(map(str, items)) if all(type(item) in (str, int) for item in items) else value


def _lowered(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Cards = Annotated[str, BeforeValidator(_joined)]
Sections = list[dict[str, Any]]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


class RungKeys(Keys):
    name: Name
    when: str = ""


def _game_key(name: str) -> Any:
    about = SETTINGS[name]
    return Annotated[
        _SPELLINGS.get(name, TYPES[name]), Field(default=about.default, ge=about.least)
    ]


# What a report may write more loosely than Python may.
_SPELLINGS = dict.fromkeys(("wild", "known", "dead"), Cards) | {
    "aces": Annotated[Aces, BeforeValidator(_lowered)]
}

if TYPE_CHECKING:
    _SettingKeys = Keys
else:
    _SettingKeys = create_model("Game", __base__=Keys, **{n: _game_key(n) for n in SETTINGS})


class GameKeys(_SettingKeys):
    ladder: Sections = Field(default=[], max_length=40)


class QuestionKeys(GameKeys):
    name: Name
    ask: str
    note: str = ""
    sweep: str = ""


class TableKeys(GameKeys):
    name: Name
    of: str
    given: str | None = None
    note: str = ""


class PageKeys(Keys):
    file: str
    title: Name | None = None


class ReportKeys(Keys):
    format: Literal[1]
    title: Name = "Card odds"
    description: str = ""
    seed: int = Field(default=DEFAULT_SEED, ge=0)
    trials: int = Field(default=DEFAULT_TRIALS, ge=1, le=MOST_TRIALS)
    game: dict[str, Any] = {}
    question: Sections = []
    table: Sections = []
    page: Sections = []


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
    match error["type"]:
        case "extra_forbidden":
            hint = did_you_mean(key, model.model_fields, f"Use {', '.join(model.model_fields)}.")
            return f'Unknown key "{key}".{hint}'
        case "missing":
            return f'The key "{key}" is missing. Add {key} = {1 if key == "format" else "…"}'
        case "list_type" | "dict_type":
            return f'Write "{key}" as a section: {"[game]" if key == "game" else f"[[{key}]]"}'
        case "int_type":
            return f'"{key}" is {error["input"]!r}. Give a whole number, with no quotes.'
        case "string_type":
            return f'"{key}" is {error["input"]!r}. Give text, in quotes.'
    rule = error["msg"].partition(" ")[2]
    return f'"{key}" {rule}.'
