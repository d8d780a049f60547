"""A puzzle: go out before Bo has a turn. Change the cards, and send the link to a friend."""

import uno_rules as uno

state = uno.from_position(
    names=["Ada", "Bo"],
    hands=[["red skip", "red reverse", "green skip", "blue skip", "green 4"], ["yellow 1"]],
    discard_pile=["red 5"],
)

while state.turn == 0 and not state.result:
    view = uno.view_for(state, 0)
    print(view)
    try:
        for action in view.parse_command(input("Type a card, or draw: ")):
            state = uno.apply(state, action)
    except uno.UnoError as error:
        print(error.describe())

print("Solved!" if state.result else "Bo gets a turn. Press Run to try again.")
