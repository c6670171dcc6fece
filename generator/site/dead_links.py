"""Links of an author's pages that lead nowhere in the built site."""

import html
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from urllib.parse import unquote

from generator.report.pages import LINKED_FILES

_LOCAL_LINK = re.compile(r'<a [^>]*?href="([^"#?:/][^"#?:]*)["#?]')


def dead_links(files: Mapping[str, bytes], exists: Callable[[str], bool]) -> Iterator[str]:
    """Yield a notice for each link whose target is not among the files, and does not exist."""
    for name, content in files.items():
        if name.endswith(".html") and "/" not in name:
            for link in dict.fromkeys(map(html.unescape, _LOCAL_LINK.findall(content.decode()))):
                target = posixpath.normpath(unquote(link))
                if target not in files and not exists(target):
                    yield f'{name} links to "{link}", which is not in the site. {LINKED_FILES}'
