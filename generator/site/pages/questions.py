"""The body of a question's page, and of a table's."""

from markupsafe import Markup

from generator.counts.counting import Counting
from generator.document import grids, ways
from generator.document.answers import Document
from generator.document.blocks import Block, Group, Heading
from generator.document.cards.faces import emblem_key
from generator.document.comparisons import Compared
from generator.document.solutions import solution_blocks
from generator.document.writers.templating import render
from generator.events.piles import WAYS
from generator.report.run import Results
from generator.site import widgets
from generator.site.addresses import Links
from generator.site.ask.links import ask_address
from generator.site.charts import lines, observed, runs
from generator.site.charts.sweeps import show_sweep
from generator.site.handouts.keys import page_solution
from generator.site.pages.decks import with_deck_link

_ROOT = "../"


def question_page(results: Results, links: Links, place: int) -> Markup:
    asked, solved = results.report.questions[place], results.questions[place]
    question, answer = asked.question, solved.answer
    if not question.text:  # every way counts, so there is no chance to show
        counting = Counting(question)
        found: ways.Found = {k: counting.ways(k) for k in WAYS if k in asked.wanted.kinds}
        blocks = [*ways.findings(counting, found), *ways.workings(counting, found)]
        return render("pages/ways.html", asked=asked, blocks=[*blocks, *ways.check(found)])
    game, figure, unit = question.game, answer.figure, answer.unit
    document = Document(
        question,
        answer,
        is_page=True,
        working=solution_blocks(page_solution(asked, answer, solved.solution)),
        dealt=solved.examples,
        simulation_charts=[runs.observed(figure, unit), runs.convergence(figure, unit)],
    )
    return render(
        "pages/question.html",
        asked=asked,
        document=document,
        words=with_deck_link(asked.words, game, results.report, links, _ROOT),
        change=ask_address(results.report, links, question.text, asked.settings),
        sweep=solved.swept and show_sweep(solved.swept),
        sweep_notes=[n for n in solved.swept.notes if n not in answer.notes]
        if solved.swept
        else [],
        dealer=None if answer.is_open else widgets.dealer(question, figure),
    )


def side_by_side(results: Results, place: int) -> list[Block]:
    """Return the blocks of a table that is a comparison, or none for any other."""
    if not (asked := results.report.tables[place].comparison):
        return []
    compared = Compared(asked, [own.answer for own in results.worked_tables[place].compared])
    return compared.blocks(lines.of_comparison(compared))


def table_page(results: Results, links: Links, place: int) -> Markup:
    tabled, answer = results.report.tables[place], results.tables[place]
    change = ask_address(results.report, links, tabled.asked, tabled.settings)
    if tabled.comparison:
        blocks = [*side_by_side(results, place), Heading("Each one’s working and check")]
        each = zip(*tabled.comparison, results.worked_tables[place].compared, strict=True)
        for name, table, own in each:
            working = solution_blocks(own.solution) if own.solution else []
            details = Document(table, own.answer, is_page=True, working=working).details
            blocks.append(Group(details, "folded", name))
        return render("pages/comparison.html", tabled=tabled, change=change, blocks=blocks)
    table, figures, solution = (
        tabled.question,
        answer.figures,
        results.worked_tables[place].solution,
    )
    game, heading = table.game, grids.heading_of(table)
    document = Document(
        table,
        answer,
        is_page=True,
        working=solution_blocks(solution) if solution else [],
        charts=[observed.of_table(answer, heading)],
        simulation_charts=[
            runs.running_average(answer),
            observed.deviations({"Observed": figures}, heading),
        ],
    )
    return render(
        "pages/table.html",
        tabled=tabled,
        document=document,
        words=with_deck_link(table.words, game, results.report, links, _ROOT),
        change=change,
        builder=widgets.can_build(table) and widgets.builder(game, figures, {}),
        key=emblem_key(game.deck),
    )
