"""What the server shows: the last good site, and the mistake that stops a newer one."""

import sys
from collections.abc import Callable
from secrets import token_hex
from threading import Condition, RLock
from typing import NamedTuple

from generator.errors import BadInput, Disagreement
from generator.files import FileStamps, noting_files
from generator.site.files import Site


class PreviewState(NamedTuple):
    build: str = ""  # a mark of the last good site, which no other run of the server repeats
    mistake: str = ""


class Preview:
    def __init__(self, make_site: Callable[[], Site]) -> None:
        self._make_site = make_site
        self._site: Site | None = None
        self._changed, self._drawing = Condition(), RLock()  # matplotlib is not thread-safe
        self.state = PreviewState()
        self.sources: FileStamps = {}

    def rebuild(self) -> bool:
        """Whether the site was built. If not, the last one stays."""
        with noting_files() as self.sources, self._drawing:
            try:
                site = self._make_site()
                site.written_pages()  # a page may quote a row that its table lacks
            except (BadInput, Disagreement) as mistake:
                self._fail(mistake)
                return False
            self._site = site
            self._announce(PreviewState(token_hex(8)))
        return True

    def file(self, name: str) -> tuple[bytes | None, PreviewState]:
        """The site's file, if it has one of that name, and the state that it belongs to."""
        with self._drawing:
            try:
                return self._site.file(name) if self._site else None, self.state
            except (BadInput, Disagreement) as mistake:
                self._fail(mistake)
                return None, self.state

    def state_after(self, seen: PreviewState, seconds: float) -> PreviewState:
        """The state, as soon as it differs from the one seen or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: self.state != seen, seconds)
            return self.state

    def _fail(self, mistake: Exception) -> None:
        print(f"error: {mistake}", file=sys.stderr)
        self._announce(self.state._replace(mistake=str(mistake)))

    def _announce(self, state: PreviewState) -> None:
        with self._changed:
            self.state = state
            self._changed.notify_all()
