"""The page that says how a site's figures were checked."""

from fractions import Fraction

import numpy as np
from markupsafe import Markup

from generator.counting.checks.agreement import FALSE_ALARMS, unseen_error
from generator.document.grids import Grid
from generator.printing import decimal, one_in
from generator.report.run import Results
from generator.site.markdown.prose import render_markdown

_CHANCES = (Fraction(1, 2), Fraction(1, 10), Fraction(1, 1_000))


def checks_page(results: Results) -> Markup:
    figures = [figure for _, figure in results.figures]
    tested = [figure.inside_interval for figure in figures if figure.inside_interval is not None]
    answers = [answer for _, answer in results.every_table]
    answers += [solved.answer for solved in results.questions]
    answers += [a for solved in results.questions if solved.swept for a in solved.swept.answers]
    checks = [answer.checks for answer in answers]
    derived_alone = [check for check in checks if check.route and "enumerated" in check.skipped]
    trials = results.report.plan.trials
    errors = {chance: unseen_error(chance, trials, len(tested)) for chance in _CHANCES}
    return render_markdown(
        "pages/checks.md",
        cards=results.report.is_about_cards,
        figures=len(figures),
        all_three=sum(None not in (f.derived, f.enumerated, f.hits) for f in figures),
        answers=len(answers),
        derived_alone=len(derived_alone),
        derived_twice=sum(bool(check.second_route) for check in derived_alone),
        not_derived=sum(not check.route for check in checks),
        rejudged=sum(check.rejudged for check in checks),
        substituted=sum(check.substituted for check in checks),
        trials=trials,
        unseen=Grid(
            ["A chance of", "Could be off by this much of itself"],
            [[one_in(chance), f"{decimal(100 * error, 2)}%"] for chance, error in errors.items()],
        ),
        tested=len(tested),
        missed=tested.count(False),
        alarms=round(1 / FALSE_ALARMS),
        seed=results.report.plan.seed,
        numpy=np.__version__,
    )
