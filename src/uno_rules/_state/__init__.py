"""The data of a game, and how it is scored. Nothing here takes a step."""
