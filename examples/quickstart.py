"""Watch three bots play a whole game to 500: `python examples/quickstart.py`."""

import uno_rules as uno
from uno_rules.rooms import Room

names, levels = ["Ada", "Bo", "Cy"], {0: "easy", 1: "normal", 2: "hard"}
room = Room(uno.new_game(names, seed=7), bots=levels, seed=7)
while not room.state.is_over:
    room = room.tick()  # One bot acts.

print(*room.log(None, since=0)[:10], "...\n", sep="\n")  # What a spectator sees.
scores = [(view.round_number, *view.scores) for view in room.views(None, since=0) if view.result]
for row in [("Round", *names), *scores]:
    print(*(f"{cell:>5}" for cell in row))
print(f"\n{names[room.state.winners[0]]} wins.")
