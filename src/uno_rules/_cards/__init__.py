"""One card: its colour, its name, and the effects that are built in."""
