"""caesar."""

import json
import sys
from argparse import Namespace

from generator.printing import counted
from generator.textbook.caesar.cipher import BUNDLED_WORDS, checked_pairs, listing, read_words


def caesar(arguments: Namespace) -> None:
    words, left_out = read_words(arguments.words or BUNDLED_WORDS)
    if left_out:
        print(f"Left out {counted(left_out, 'word')} with more than a to z.", file=sys.stderr)
    pairs = checked_pairs(words)
    if arguments.json:
        print(json.dumps({"total": len(pairs), "pairs": [pair._asdict() for pair in pairs]}))
    else:
        print(listing(pairs), end="")
