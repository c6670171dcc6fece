"""The command line: its arguments and its exit codes."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Callable, Container, Iterable, Sequence
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from generator.cores import show_progress
from generator.errors import BadInput, Disagreement, did_you_mean
from generator.events.game.settings import SETTINGS, is_all

_COMMANDS = {
    "build": "count the hands and write the site (the default)",
    "serve": "show the site in a browser, and again after each edit",
    "count": "the odds of an event, three ways",
    "table": "the distribution of a quantity, best, shape or suit_shape",
    "ways": "the number of ways, with or without order, and with copies alike or not",
    "deal": "uniform random hands that have an event",
    "classify": "name a hand, with its kickers",
    "equity": "who wins: each player's share of the pot",
    "caesar": "pairs of words that a Caesar shift joins",
    "new": "start a report of your own",
    "worksheet": "sheets of fresh problems with their keys, or a quiz",
}
_OF_A_DEAL = ("hand", "hands", "draw", "keep", "tries")  # `classify` is given its cards


def _size(text: str) -> int | str:
    """A range such as 7..12 is read later, where a sweep is."""
    try:
        return text if ".." in text or not text or is_all(text) else int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{text}" is not a size like 7, or 7..12') from None


_READERS: dict[str, Callable[[str], object]] = {"aces": str.lower, "hand": _size}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f'{message}. See "{self.prog} --help".')


class _Last(argparse.Action):
    """For a flag that might be thought to add up."""

    def __call__(
        self, parser: object, given: argparse.Namespace, value: object, flag: str | None = None
    ) -> None:
        if (earlier := getattr(given, self.dest)) not in (None, value):
            notice = f'{flag} is given again, so "{earlier}" is not used. Only the last counts.'
            print(notice, file=sys.stderr)
        setattr(given, self.dest, value)


class _Version(argparse.Action):
    """Argparse's own would look the version up for every command, which is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from generator.site.origin import this_release

        print(f"deckproof {this_release().version}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="deckproof", description="The odds of a card hand, found three ways.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    build, serve, count, table, ways, deal, classify, equity, caesar, new, worksheet = (
        commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        for name, about in _COMMANDS.items()
    )
    for command in (build, serve):
        about = "a report file (default: the poker site)"
        command.add_argument("report", nargs="?", type=Path, help=about)
        about = "copy Pyodide from this folder into the site, which then needs no other host"
        command.add_argument("--pyodide", type=Path, metavar="DIR", help=about)
    serve.add_argument("--port", type=int, default=8000, metavar="N", help="(default: 8000)")
    about = 'such as "count(aces) >= 2 given has(ace)", or the whole text of an exercise'
    count.add_argument("question", help=about)
    ways.add_argument("event", nargs="?", help="count only the ways that have this")
    about = "count, orders, selections or arrangements (default: all four)"
    ways.add_argument("--answer", action=_Last, metavar="KIND", help=about)
    for command in (count, table, ways):
        command.add_argument("--explain", action="store_true", help="add the working and the check")
    about = 'such as "best" or "count(spades)", or several to set side by side: 2d6 1d12'
    table.add_argument("quantity", nargs="+", help=about)
    about = "count only the hands with this event"
    table.add_argument("--given", action=_Last, metavar="EVENT", help=about)
    deal.add_argument("event", nargs="?", help="(default: any hand)")
    deal.add_argument("-n", type=int, default=1, help="how many hands (default: 1)")
    classify.add_argument("cards", nargs="+", help="such as AS KD 10h")
    equity.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help='two cards, four cards (Omaha), random, or a range such as "QQ+,AKs,AQs:0.5"',
    )
    equity.add_argument("--board", action=_Last, metavar="CARDS", help="up to five cards")
    about = "give the equity of each starting hand of a range"
    equity.add_argument("--by-hand", action="store_true", help=about)
    caesar.add_argument(
        "words", nargs="?", type=Path, help="a word file (default: our English list)"
    )
    worksheet.add_argument(
        "report", nargs="?", type=Path, help="a report file (default: our own problems)"
    )
    formats = ("html", "latex", "markdown", "docx", "moodle", "qti")
    about = "(default: html); moodle and qti give a quiz, the second for Canvas"
    worksheet.add_argument("--format", type=str.lower, choices=formats, default="html", help=about)
    about = "so many different sheets, or versions of each question of a quiz"
    worksheet.add_argument("--versions", type=int, metavar="N", help=about)
    for command in (count, table):
        about = "with --explain, print the solution alone in this format"
        command.add_argument("--format", type=str.lower, choices=formats[1:3], help=about)
    new.add_argument("folder", type=Path, help="where to put it")
    for command, folder in ((build, "site"), (worksheet, "worksheet")):
        about = f"where to write (default: {folder})"
        command.add_argument("--out", type=Path, default=Path(folder), metavar="DIR", help=about)
    for command in (count, table, ways, equity):
        methods = ("derive", "enumerate", "simulate", "all")
        command.add_argument("--method", type=str.lower, choices=methods, help="(default: all)")
    for command in (build, serve, count, table, ways, deal, equity, worksheet):
        command.add_argument("--seed", type=int, metavar="N", help="the same seed, the same result")
    for command in (build, serve, count, table, ways, equity):
        command.add_argument("--trials", type=int, metavar="N", help="hands to simulate")
    for command in (count, table, ways, classify, equity, caesar):
        command.add_argument("--json", action="store_true", help="print JSON")
    for command in (count, table, ways, deal):
        _add_game(command, SETTINGS)
    _add_game(classify, [name for name in SETTINGS if name not in _OF_A_DEAL])
    _add_game(equity, SETTINGS, shown=["dead"])  # the others are taken, to be refused in words
    for command in (count, table, ways, deal, classify):
        about = "take the game, the ladder and the names from a report"
        command.add_argument("--report", type=Path, metavar="FILE", help=about)
    about = 'an answer for each number of copies, such as "land=20..28"'
    count.add_argument("--vary", action=_Last, metavar="SET=A..B", help=about)
    return parser


def _add_game(
    command: argparse.ArgumentParser, names: Iterable[str], shown: Container[str] = SETTINGS
) -> None:
    add = command.add_argument_group("the game").add_argument
    for name in names:
        about = SETTINGS[name]
        about_it = about.help if name in shown else argparse.SUPPRESS
        if about.default is False:
            add(f"--{name}", action=argparse.BooleanOptionalAction, help=about_it)
            continue
        add(
            f"--{name}",
            action="append" if name in ("let", "draw") else _Last,
            type=_READERS.get(name, str if about.least is None else int),
            metavar=about.shown_as,
            help=about_it,
        )


def _module_for(arguments: argparse.Namespace) -> ModuleType:
    """Return the module that holds the command. Only that one is imported, for a quick start."""
    module: ModuleType
    match arguments.command:
        case "count" | "table" | "ways" | "deal":
            import generator.frontends.commands.ask as module
        case "classify" | "equity":
            import generator.frontends.commands.showdown as module
        case "new":
            import generator.frontends.commands.starter as module
        case "caesar":
            import generator.textbook.caesar.command as module
        case "build" | "serve" | "worksheet" if not arguments.report:
            import generator.textbook.commands as module
        case "worksheet":
            import generator.frontends.commands.worksheet as module
        case _:
            import generator.frontends.commands.publish as module
    return module


def _run(words: list[str]) -> None:
    first = words[0] if words else "-"
    if first not in (*_COMMANDS, "-h", "--help", "--version"):
        if not (first.startswith("-") or first.lower().endswith(".toml")):
            hint = did_you_mean(first, _COMMANDS, f"The commands are {', '.join(_COMMANDS)}.")
            raise BadInput(f'Unknown command "{first}".{hint}')
        words = ["build", *words]
    arguments = _parser().parse_args(words)
    getattr(_module_for(arguments), arguments.command)(arguments)
    sys.stdout.flush()


def main(argv: Sequence[str] | None = None) -> int:
    # We do no linear algebra, and its idle threads slow NumPy's start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(1_000_000)  # we make many small objects, and few cycles
    atexit.register(gc.freeze)  # so that Python does not search them for cycles as it stops
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    show_progress()
    try:
        _run(list(sys.argv[1:] if argv is None else argv))
    except (BadInput, Disagreement) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1 if isinstance(error, Disagreement) else 2
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader has all that it wants. Python's last flush must not fail either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
