"""Answers as JSON and CSV. The keys here are public."""

import csv
import io
import json
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from generator.counting.answer import Answer, PaidLine
from generator.counting.figure import Figure, title_of
from generator.counting.sweeps import SweepResult
from generator.printing import is_printable
from generator.solve import Result

RESULTS_FORMAT = 1
_COLUMNS = ("table", "name", "total", "derived", "enumerated", "hits", "trials", "probability")

Json = dict[str, Any]


def _exact(value: Fraction | None) -> str | None:
    return str(value) if value is not None and is_printable(value) else None


def _count(number: int | None) -> int | None:
    return number if number is not None and is_printable(number) else None


def _decimal(figure: Figure) -> float | None:
    """Return the chance, or the estimate where only simulation ran."""
    found = figure.probability is not None or figure.estimate is not None
    return float(figure.likeliest) if found else None


def figure_json(figure: Figure) -> Json:
    """If the total is too long to print, so that it is null, every count is null with it."""
    whole = figure
    if not is_printable(figure.total or 0):
        whole = replace(figure, total=None, derived=None, enumerated=None)
    return {
        "favourable": whole.favourable,
        "total": whole.total or None,
        "probability": _exact(whole.probability),
        "decimal": _decimal(figure),
        "derived": whole.derived,
        "enumerated": whole.enumerated,
        "hits": figure.hits,
        "trials": figure.trials,
    }


def _about(answer: Answer) -> Json:
    kept = {"kept": list(map(figure_json, answer.keeping))} if answer.keeping else {}
    return {
        "read_as": answer.read_as,
        "notes": answer.notes,
        "outcomes": answer.outcomes,
        "route": answer.checks.route or None,
        "second_route": answer.checks.second_route or None,
        **kept,
    }


def question_json(result: Result) -> Json:
    answer = result.answer
    given = {"independent": result.independent} if result.asked.is_conditional else {}
    return {"words": answer.words, **figure_json(answer.figure), **given, **_about(answer)}


def _plain(value: str | int | Fraction) -> str | float:
    return float(value) if isinstance(value, Fraction) else value


def _line_json(line: PaidLine) -> Json:
    part = None if line.figure.probability is None else _exact(line.part)
    pays = list(map(_plain, line.pays))
    return {"line": line.figure.value, "pays": pays, **figure_json(line.figure), "part": part}


def table_json(answer: Answer) -> Json:
    return {
        "words": answer.words,
        "total": _count(answer.total or None),
        "rows": [
            {"value": _plain(figure.value), **figure_json(figure)} for figure in answer.figures
        ],
        "mean": _exact(answer.mean) if answer.mean_is_exact else None,
        "variance": _exact(answer.variance) if answer.variance_is_exact else None,
        "mean_decimal": None if answer.mean is None else float(answer.mean),
        **({"lines": list(map(_line_json, answer.lines))} if answer.lines else {}),
        **_about(answer),
    }


def sweep_json(swept: SweepResult) -> Json:
    rows = [
        {
            "hand": point.hand,
            "copies": point.copies,
            **question_json(Result(point.question, answer)),
        }
        for point, answer in zip(swept.sweep.points, swept.answers, strict=True)
    ]
    return {"rows": rows}


def _rows(figures: Iterable[tuple[str, Figure]]) -> list[Json]:
    rows = ({"table": table, "name": title_of(f.value), **figure_json(f)} for table, f in figures)
    return [{column: row[column] for column in _COLUMNS} for row in rows]


def results_json(figures: Iterable[tuple[str, Figure]], seed: int, numpy: str) -> str:
    results = {"format": RESULTS_FORMAT, "seed": seed, "numpy": numpy, "results": _rows(figures)}
    return json.dumps(results, indent=1, ensure_ascii=False) + "\n"


def results_csv(figures: Iterable[tuple[str, Figure]]) -> str:
    """Without the fraction, which a spreadsheet would take for a date."""
    file = io.StringIO()
    writer = csv.DictWriter(file, _COLUMNS[:-1], extrasaction="ignore")
    writer.writeheader()
    for row in _rows(figures):
        writer.writerow(row | {column: _as_text(row[column]) for column in ("table", "name")})
    # A spreadsheet shows accents only after a byte-order mark.
    return text if (text := file.getvalue()).isascii() else f"\ufeff{text}"


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
