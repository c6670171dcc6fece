"""Who wins: strength with kickers, ranges, and shares of the pot found three ways."""
