"""How the cost of each command grows with its input."""
