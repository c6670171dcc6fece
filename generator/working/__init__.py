"""The working behind a count. One recipe gives the prose, the formula and the number."""
