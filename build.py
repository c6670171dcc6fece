"""`python build.py ARGS` is `deckproof ARGS`; with no command it builds the site."""

import sys

from generator.cli import main

if __name__ == "__main__":
    sys.exit(main())
