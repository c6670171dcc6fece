"""The page where visitors ask their own questions, and the files that only it loads."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from markupsafe import Markup

from generator.cards.nouns import COLOURS
from generator.cards.standard import NAMED_DECKS
from generator.document.writers.templating import render
from generator.events.game.game import Game
from generator.files import TEMPLATES, read_text
from generator.language.make_game import make_game
from generator.language.overlay import deck_files
from generator.language.parse.vocabulary import BARE_QUANTITIES, QUANTITY_CALLS, TABLE_WORDS
from generator.language.phrases.suggestions import words_for
from generator.report.report import Report
from generator.report.run import Results
from generator.site.addresses import Links
from generator.site.ask import bundle, runtime
from generator.site.ask.examples import LANDS, own_samples, samples_of_each_kind
from generator.site.ask.fields import PLAIN
from generator.site.ask.links import fields_in, site_fields

_FOLDER = "static/ask/"
_SCRIPTS = (
    "address.js",
    "elsewhere.js",
    "tree.js",
    "form.js",
    "faults.js",
    "suggest.js",
    "loader.js",
    "ask.js",
    "picker.js",
)
_CALLS = ("count(", "has(", "until(", "pay(")


def ask_page(results: Results, links: Links) -> Markup:
    report, decks = results.report, _deck_files(results.report)
    own = own_samples(report)
    kinds = samples_of_each_kind(report)
    games = _plain_games(report)
    data = {
        "site": site_fields(report),
        "plain": PLAIN,
        "files": decks,
        "named": list(NAMED_DECKS),
        "typedCards": [LANDS, *(deck for deck, game in games.items() if game.nouns.are_cards)],
        "colours": sorted(COLOURS),
        "words": _words(games),
        "ownQuestion": own[0].question if own else "",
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
        named_decks=NAMED_DECKS,
        folder=_FOLDER,
        scripts=_SCRIPTS,
        version=runtime.VERSION,
        is_copied=bool(report.runtime),
        megabytes=round(sum(runtime.FILES.values()) / 1e6),
    )


def _settings_in(report: Report) -> list[Mapping[str, Any]]:
    return [report.settings, *(section.settings for section in report.sections)]


def _plain_games(report: Report) -> dict[str, Game]:
    """Return a game for each built-in deck and each of the report's, by its name in an address."""
    own = (settings["deck"] for settings in _settings_in(report) if "deck" in settings)
    decks = {fields_in(report, {"deck": d})["deck"]: d for d in (*NAMED_DECKS, "d6", "coin", *own)}
    return {name: make_game(deck=deck) for name, deck in decks.items()}


def _words(games: Mapping[str, Game]) -> dict[str, list[str]]:
    """Return the words to suggest for each deck, and under "" those that suit any."""
    words = {deck: words_for(game) for deck, game in games.items()}
    common = [word for word in words["coin"] if word in words["standard"]]
    own = {deck: [word for word in some if word not in common] for deck, some in words.items()}
    return own | {"": [*common, *_CALLS]}


def _deck_files(report: Report) -> dict[str, str]:
    """The text of each deck file that the report uses, by the name that an address gives it."""
    paths = {
        fields_in(report, {"deck": path})["deck"]: Path(path)
        for settings in _settings_in(report)
        for path in deck_files(settings)
    }
    return {name: read_text(path) for name, path in paths.items()}


def ask_files(report: Report) -> dict[str, bytes]:
    files = {name: (TEMPLATES / "ask" / name).read_bytes() for name in (*_SCRIPTS, "ask.css")}
    files |= {"engine.js": bundle.engine_script(), "LICENSES.txt": bundle.licences()}
    return {_FOLDER + name: content for name, content in files.items()} | report.runtime
