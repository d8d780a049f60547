"""Decks: which cards a box has, and the editions."""
