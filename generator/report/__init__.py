"""The report file, and running it into results: frozen data, with no HTML."""
