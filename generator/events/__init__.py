"""Questions as plain data: the game, the event tree, ladders, wild cards and the plain judge."""
