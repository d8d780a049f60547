"""Play a round: you against two bots. Type a number, or a command such as "red 7" or "draw"."""

from random import Random

import uno_rules as uno
from uno_rules.bots import ask_bots, heuristic_bot


def ask(view):
    print(view)
    menu = {str(number): action for number, action in enumerate(view.legal_actions, start=1)}
    for number, action in menu.items():
        print(f"{number:>3}. {view.label(action)}")
    while True:
        answer = input("Your move: ").strip()
        try:
            return menu.get(answer) or view.parse_command(answer)[0]
        except uno.UnoError as error:
            print(error.describe())


# Try uno.FLIP, uno.NO_MERCY or uno.PARTY.
rules = uno.CLASSIC.replace(target_score=None)
state = uno.new_game(["Sam", "Ada", "Bo"], rules=rules)
bots, rng = {1: heuristic_bot, 2: heuristic_bot}, Random()

while not state.is_over:
    action = ask_bots(state, bots, rng) or ask(uno.view_for(state, 0))
    state = uno.apply(state, action)
    for event in uno.view_for(state, 0).events:
        if not event.routine:
            print(event.describe(state.names))
