"""The clauses that set up a game, which importing this adds. Each means a few facts.

They use the parser of phrases, and by the same rule: every word is accounted for. The only words
that they do not know are names, for things, their kinds, what holds them and what may happen.
"""

# isort: off
from generator.language.stories.grammar import words, devices, collections, playing  # noqa: F401
from generator.language.stories.grammar import draws, sentences, shares, chances  # noqa: F401
from generator.language.stories.grammar import portions, tries, guesses  # noqa: F401
