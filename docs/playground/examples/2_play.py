"""Play a round: you against two bots. Type a number, or a command such as "red 7" or "draw"."""

import uno_rules as uno
from uno_rules.rooms import Room


def ask(view):
    print(view)
    choices = {str(number): action for number, action in enumerate(view.legal_actions, start=1)}
    for number, action in choices.items():
        print(f"{number:>3}. {view.label(action)}")
    is_my_turn = view.turn == view.player
    answer = input("Your move: " if is_my_turn else "Your move, or Enter to wait: ").strip()
    if not answer and not is_my_turn:
        return None
    return choices.get(answer) or view.parse_command(answer)


# Try uno.FLIP, uno.NO_MERCY or uno.PARTY.
rules = uno.CLASSIC.replace(target_score=None)
room = Room(uno.new_game(["Sam", "Ada", "Bo"], rules=rules), bots={1: "easy", 2: "normal"})
print(*room.log(0), sep="\n")

while not room.state.is_over:
    view = room.view(0)
    try:
        move = ask(view) if view.legal_actions else None
        room = room.act(0, move) if move else room.tick()
        print(*room.log(0), sep="\n")
    except uno.UnoError as error:
        print(error.describe())
