"""Cards, what they do, and the decks that they come in."""
