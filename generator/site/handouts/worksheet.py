"""A sheet of problems and its key, as two pages to print."""

from generator.document.writers.templating import render
from generator.report.run import Results
from generator.site.assets import static_files
from generator.site.handouts.problems import set_problems


def render_worksheet(results: Results) -> dict[str, bytes]:
    problem_set = set_problems(results, sweeps=True)
    pages = {
        name: render(
            "worksheet.html", report=results.report, problem_set=problem_set, key=key
        ).encode()
        for name, key in (("worksheet.html", False), ("key.html", True))
    }
    return pages | {name: file for name, file in static_files().items() if not name.endswith(".js")}
