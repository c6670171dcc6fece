"""From a question in words to its formula. This is a small grammar, and it never guesses."""
