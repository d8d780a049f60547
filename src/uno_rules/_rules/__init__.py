"""The options, and the tables compiled from them. Nothing here depends on a game's state."""
