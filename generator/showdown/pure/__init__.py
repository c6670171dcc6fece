"""The derived method in pure Python, for the browser and wherever else there is no NumPy."""
