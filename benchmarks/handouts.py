"""Thirty versions of ten questions, all checked, against one version."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import ROOT, Measured, Work, measure
from benchmarks.ours import run

VERSIONS = 30


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    """Whole commands, on the ten questions about cards in the homework example."""
    for format_name in ("html", "latex", "moodle"):
        one, many = (measure("handouts.command", format_name, n) for n in (1, VERSIONS))
        yield f"{VERSIONS} versions, `--format {format_name}`", "one version", one, many


def command(format_name: str, versions: int) -> Work:
    homework = (ROOT / "examples" / "homework" / "report.toml").read_text(encoding="utf-8")

    def work() -> object:
        with TemporaryDirectory() as folder:
            report = Path(folder, "report.toml")
            report.write_text("[[question]]".join(homework.split("[[question]]")[:11]), "utf-8")
            flags = ("--format", format_name, "--versions", str(versions))
            return len(run("worksheet", report, *flags, "--out", Path(folder, "out")))

    return work
