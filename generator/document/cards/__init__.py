"""Cards, dice and decks, as a page draws or describes them."""
