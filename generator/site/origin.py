"""Where this copy of Deckproof came from, and which repository is being built."""

import json
import os
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from typing import NamedTuple
from urllib.parse import urlsplit


class Origin(NamedTuple):
    repository: str
    commit: str


def installed_from() -> Origin | None:
    """Return what pip noted of a git install, if others could reach that address too."""
    with suppress(PackageNotFoundError, KeyError):
        origin = json.loads(distribution("deckproof").read_text("direct_url.json") or "{}")
        if _is_public(origin["url"]):
            return Origin(origin["url"], origin["vcs_info"]["commit_id"])
    return None


def repository_being_built() -> str:
    """Return its address as GitHub Actions gives it, or nothing."""
    server = os.environ.get("GITHUB_SERVER_URL") or "https://github.com"
    name = os.environ.get("GITHUB_REPOSITORY")
    return f"{server.rstrip('/')}/{name}" if name and _is_public(server) else ""


def _is_public(address: str) -> bool:
    parts = urlsplit(address)
    return parts.scheme == "https" and not parts.username
