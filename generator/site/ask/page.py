"""The page where visitors ask their own questions, and the files that only it loads."""

from pathlib import Path

from markupsafe import Markup

from generator.cards.standard import NAMED_DECKS
from generator.document.writers.templating import render
from generator.files import TEMPLATES, read_text
from generator.language.overlay import deck_files
from generator.language.parse.vocabulary import BARE_QUANTITIES, QUANTITY_CALLS, TABLE_WORDS
from generator.report.report import Report
from generator.report.run import Results
from generator.site.addresses import Links
from generator.site.ask import bundle, runtime
from generator.site.ask.examples import own_samples, samples_of_each_kind
from generator.site.ask.fields import PLAIN
from generator.site.ask.links import fields_in, site_fields

_FOLDER = "static/ask/"
_SCRIPTS = ("address.js", "elsewhere.js", "form.js", "loader.js", "ask.js", "picker.js")


def ask_page(results: Results, links: Links) -> Markup:
    report, decks = results.report, _deck_files(results.report)
    own = own_samples(report)
    kinds = samples_of_each_kind(report)
    data = {
        "site": site_fields(report),
        "plain": PLAIN,
        "files": decks,
        "named": list(NAMED_DECKS),
        "report": Path(report.source).name,
        "quantities": [*BARE_QUANTITIES, *QUANTITY_CALLS, *TABLE_WORDS],
        "engine": f"{_FOLDER}engine.js",
        "runtime": runtime.FOLDER if report.runtime else runtime.CDN,
        "sizes": runtime.FILES,
    }
    return render(
        "ask/page.html",
        data=data,
        links=links,
        own=own,
        kinds=kinds,
        first=(own or kinds[1:])[0],
        named_decks=NAMED_DECKS,
        folder=_FOLDER,
        scripts=_SCRIPTS,
        version=runtime.VERSION,
        is_copied=bool(report.runtime),
        megabytes=round(sum(runtime.FILES.values()) / 1e6),
    )


def _deck_files(report: Report) -> dict[str, str]:
    """The text of each deck file that the report uses, by the name that an address gives it."""
    games = [asked.settings for asked in report.questions]
    games += [tabled.settings for tabled in report.tables]
    paths = {
        fields_in(report, {"deck": path})["deck"]: Path(path)
        for settings in [report.settings, *games]
        for path in deck_files(settings)
    }
    return {name: read_text(path) for name, path in paths.items()}


def ask_files(report: Report) -> dict[str, bytes]:
    files = {name: (TEMPLATES / "ask" / name).read_bytes() for name in (*_SCRIPTS, "ask.css")}
    files |= {"engine.js": bundle.engine_script(), "LICENSES.txt": bundle.licences()}
    return {_FOLDER + name: content for name, content in files.items()} | report.runtime
