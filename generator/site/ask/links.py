"""Links from a site's other pages to its asking page."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.report.report import Report
from generator.site.addresses import Links
from generator.site.ask.fields import Fields, fields_of, fragment

NAME = "ask"


def fields_in(report: Report, settings: Mapping[str, Any]) -> Fields:
    return fields_of(settings, Path(report.source).parent)


def site_fields(report: Report) -> Fields:
    """The game that the page starts from. A range of sizes would rule out tables."""
    fields = fields_in(report, report.settings)
    return fields | {"hand": fields["hand"].partition("..")[0].strip()}


def ask_address(report: Report, links: Links, question: str, settings: Mapping[str, Any]) -> str:
    """From the site's root, with the question filled in. Empty if the site has no such page."""
    if NAME not in links.built_in:
        return ""
    return links.built_in[NAME] + fragment(
        question, fields_in(report, settings), site_fields(report)
    )
