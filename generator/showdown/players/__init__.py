"""The players of a showdown, as people write them."""
