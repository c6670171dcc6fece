"""The rules for phrases, which importing this adds. `matching` explains their patterns.

Where two readings are one event, the formula of the earlier rule is shown, so their order is kept.
"""

# isort: off
from generator.language.phrases.grammar import sets, holdings, matches, subjects  # noqa: F401
from generator.language.phrases.grammar import quantities, verbs, clauses, groups  # noqa: F401
from generator.language.phrases.grammar import mixed, named_hands, order, pays  # noqa: F401
from generator.language.phrases.grammar import streaks, seating, drawing, questions  # noqa: F401
from generator.language.phrases.grammar import arithmetic, rolls  # noqa: F401
