"""A puzzle: play all your cards before Bo has a turn. Change the cards, and share the link."""

import uno_rules as uno
from uno_rules.rooms import Room

state = uno.from_position(
    names=["Ada", "Bo"],
    hands=[["red skip", "red reverse", "green skip", "blue skip", "green 4"], ["yellow 1"]],
    discard_pile=["red 5"],
)
room = Room(state)

while room.state.turn == 0 and not room.state.result:
    view = room.view(0)
    print(view)
    try:
        room = room.act(0, view.parse_command(input("Type a card, or draw: ")))
    except uno.UnoError as error:
        print(error.describe())

print("Solved!" if room.state.result else "Bo gets a turn. Press Run to try again.")
