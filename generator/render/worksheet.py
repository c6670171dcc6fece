"""A sheet of problems and its key, as two pages to print."""

from generator.render.assets import static_files
from generator.render.problems import set_problems
from generator.render.templating import render
from generator.report.run import Results


def render_worksheet(results: Results) -> dict[str, bytes]:
    problem_set = set_problems(results, sweeps=True)
    pages = {
        name: render(
            "worksheet.html", report=results.report, problem_set=problem_set, key=key
        ).encode()
        for name, key in (("worksheet.html", False), ("key.html", True))
    }
    return pages | {name: file for name, file in static_files().items() if not name.endswith(".js")}
