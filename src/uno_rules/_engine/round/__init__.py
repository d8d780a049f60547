"""The course of a round: the deal, what cards do, players who come and go, and the end."""
