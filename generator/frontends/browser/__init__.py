"""What the asking page's worker runs, under Pyodide: from its form to the parts of an answer."""
