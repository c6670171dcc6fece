"""From a syntax tree to terms, and from terms to the event tree."""
