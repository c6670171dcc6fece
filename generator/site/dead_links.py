"""Links of an author's pages that lead nowhere in the built site."""

import html
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote

from generator.report.pages import LINKED_FILES

_LOCAL_LINK = re.compile(r'<a [^>]*?href="([^"#?:/][^"#?:]*)["#?]')


def dead_links(files: Mapping[str, bytes], out: Path) -> Iterator[str]:
    """A notice for each. A file that the author put into the output folder is not dead."""
    for name, content in files.items():
        if name.endswith(".html") and "/" not in name:
            for link in dict.fromkeys(map(html.unescape, _LOCAL_LINK.findall(content.decode()))):
                target = posixpath.normpath(unquote(link))
                if target not in files and not (out / target).exists():
                    yield f'{name} links to "{link}", which is not in the site. {LINKED_FILES}'
