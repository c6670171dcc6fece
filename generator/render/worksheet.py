"""A sheet of problems and its key, as two pages to print."""

from generator.render.assets import static_files
from generator.render.problems import problem_set
from generator.render.templating import render
from generator.report.run import Results


def render_worksheet(results: Results) -> dict[str, bytes]:
    posed = problem_set(results, sweeps=True)
    pages = {
        name: render("worksheet.html", report=results.report, posed=posed, key=key).encode()
        for name, key in (("worksheet.html", False), ("key.html", True))
    }
    return pages | {name: file for name, file in static_files().items() if not name.endswith(".js")}
