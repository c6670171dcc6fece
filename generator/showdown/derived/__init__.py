"""The derived method: it counts classes of board, with strengths built from the ladder."""
