"""Rooms: one object that runs a game for people and bots.

Examples:
    >>> from uno_rules.rooms import Room
    >>> room = Room(uno.new_game(["Sam", "Ada"], rules=uno.KIDS), bots={1: "easy"})
    >>> while not room.state.is_over:
    ...     moves = room.view(0).legal_actions
    ...     room = room.act(0, moves[0]) if moves else room.tick()
    >>> room.record.end == room.state
    True
"""

from uno_rules.rooms._room import Room

__all__ = ["Room"]
