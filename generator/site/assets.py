"""The files that pages load: the style sheet, scripts and fonts."""

import re
from functools import cache

from generator.files import TEMPLATES, read_text

_NEEDS = re.compile(r"^// Needs: (.+)$", re.M)


def scripts_for(body: str) -> list[str]:
    """Only the scripts that this page's widgets need, each after those that it needs itself."""
    widgets = re.findall(r'<\w+ [^<>]*data-widget="([\w-]+)"', body)
    return list(dict.fromkeys(name for kind in widgets for name in ("page", *_with_needs(kind))))


@cache
def _with_needs(script: str) -> list[str]:
    """A script names the others that it uses in a line such as `// Needs: judge.js`."""
    lines = _NEEDS.findall(read_text(TEMPLATES / "static" / f"{script}.js"))
    needs = re.findall(r"([\w-]+)\.js", " ".join(lines))
    return [*(name for need in needs for name in _with_needs(need)), script]


def static_files() -> dict[str, bytes]:
    paths = sorted(path for path in (TEMPLATES / "static").rglob("*") if path.is_file())
    styles = sorted((TEMPLATES / "styles").glob("*.css"))
    return {"static/site.css": b"\n".join(path.read_bytes() for path in styles)} | {
        path.relative_to(TEMPLATES).as_posix(): path.read_bytes()
        for path in paths
        if not path.name.startswith(".")
    }
