"""Building a site, serving it, and building it again when a file that it read has changed."""

import sys
from collections.abc import Callable
from threading import Thread
from time import perf_counter

from watchfiles import watch

from generator.errors import check_whole
from generator.files import FileStamps, stamp_of
from generator.frontends.serving.preview import Preview
from generator.frontends.serving.server import HOST, PreviewServer
from generator.site.files import Site

_SETTLING = 20  # milliseconds with no more changes, so that a save by renaming is over
_LOOKING = 500  # milliseconds between looks, for a folder that is gone or sends no events


def serve_site(make_site: Callable[[], Site], port: int) -> None:
    """Runs until Ctrl-C."""
    check_whole("--port", port, 0, 65_535)
    preview = Preview(make_site)
    with PreviewServer(port, preview) as server:
        preview.rebuild()  # before there are threads, so that it can fork
        Thread(target=server.serve_forever, daemon=True).start()
        print(f"Serving at http://{HOST}:{server.server_port}/ until Ctrl-C.", flush=True)
        while True:
            _wait_for_a_change(preview.sources)
            start = perf_counter()
            if preview.rebuild():
                print(f"Built again in {perf_counter() - start:.2f} s.", file=sys.stderr)


def _wait_for_a_change(sources: FileStamps) -> None:
    """Folders are watched, since an editor may replace a file rather than write to it."""

    def changed() -> bool:
        return any(stamp_of(path) != stamp for path, stamp in sources.items())

    folders = {next(filter(lambda up: up.is_dir(), path.resolve().parents)) for path in sources}
    for _ in watch(
        *folders,
        watch_filter=None,
        step=_SETTLING,
        rust_timeout=_LOOKING,
        yield_on_timeout=True,
        recursive=False,
        ignore_permission_denied=True,
    ):
        if changed():
            return
