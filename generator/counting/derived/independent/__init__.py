"""The derived method for dice, shares, big urns and draws with replacement. See `routes`."""
