"""The vocabulary: cards, decks, rules, actions and events. Nothing here knows of a game."""
