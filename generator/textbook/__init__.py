"""The poker site: a client of `report` and `render`, as a user's report is."""
