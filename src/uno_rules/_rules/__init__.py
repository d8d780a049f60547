"""The options, and the tables compiled from them. Nothing here knows of a game."""
