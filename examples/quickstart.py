"""Play a whole game to 500: `python examples/quickstart.py`."""

import uno_rules as uno

state = uno.new_game(["Ada", "Bo", "Cy"], seed=7)
print(f"The first card is {state.top}.")
sheet = [("Round", *state.names)]

while not state.is_over:
    view = uno.view_for(state, state.turn)  # Only what that player may know.
    state = uno.apply(state, view.legal_actions[0])
    if state.step <= 8:
        print(*(event.describe(state.names) for event in state.events if not event.routine))
    if state.result:
        sheet.append((state.round_number, *state.scores))

print()
for row in sheet:
    print(*(f"{cell:>5}" for cell in row))
print(f"\n{state.names[state.winners[0]]} wins.")
