"""The files that pages load: the style sheet, scripts and fonts."""

import re

from generator.files import TEMPLATES

_NEEDS = {"deal": ["judge"], "build": ["judge"], "answer": ["arithmetic"], "steps": [], "shift": []}


def scripts_for(body: str) -> list[str]:
    """Only the scripts that this page's widgets need."""
    widgets = dict.fromkeys(re.findall(r'<\w+ [^<>]*data-widget="(\w+)"', body))
    return list(dict.fromkeys(name for kind in widgets for name in ("page", *_NEEDS[kind], kind)))


def static_files() -> dict[str, bytes]:
    paths = sorted(path for path in (TEMPLATES / "static").rglob("*") if path.is_file())
    styles = sorted((TEMPLATES / "styles").glob("*.css"))
    return {"static/site.css": b"\n".join(path.read_bytes() for path in styles)} | {
        path.relative_to(TEMPLATES).as_posix(): path.read_bytes()
        for path in paths
        if not path.name.startswith(".")
    }
