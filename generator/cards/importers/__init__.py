"""Deck files as deck sites and spreadsheets export them."""
