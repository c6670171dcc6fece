"""The rules that find a formula."""
