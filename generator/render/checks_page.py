"""The page that says how a site's figures were checked."""

import numpy as np
from markupsafe import Markup

from generator.counting.agreement import FALSE_ALARMS
from generator.render.templating import render_markdown
from generator.report.run import Results


def checks_page(results: Results) -> Markup:
    figures = [figure for _, figure in results.figures]
    tested = [figure.inside_interval for figure in figures if figure.inside_interval is not None]
    return render_markdown(
        "pages/checks.md",
        figures=len(figures),
        all_three=sum(None not in (f.derived, f.enumerated, f.hits) for f in figures),
        tested=len(tested),
        missed=tested.count(False),
        alarms=round(1 / FALSE_ALARMS),
        seed=results.report.plan.seed,
        numpy=np.__version__,
    )
