"""Our tree to Python text, with the C line of each line."""
