"""A Monte Carlo bot, measured against the random one: `python examples/search_bot.py`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import uno_rules as uno
from uno_rules.bots import random_bot, simulate


def search_bot(view: uno.View, rng: Random, samples: int = 40) -> uno.Action | None:
    """Deal the unseen cards many times, try every action in each deal, and keep the one that wins most."""
    actions = view.legal_actions
    for action in actions:
        if isinstance(action, uno.CallUno | uno.Catch):
            return action
    actions = sensible(actions)
    if len(actions) == 1:
        return actions[0]
    wins = dict.fromkeys(actions, 0)
    for _ in range(samples):
        state = uno.sample_state(view, seed=rng.getrandbits(64))
        for (
            action
        ) in actions:  # `apply` leaves `state` as it was, so there is nothing to copy or undo.
            wins[action] += view.player in winners_of_round(uno.apply(state, action), rng)
    return max(actions, key=wins.__getitem__)


def sensible(actions: tuple[uno.Action, ...]) -> list[uno.Action]:
    """The plays, with UNO called where it can be, or else whatever is left."""
    plays = [action for action in actions if isinstance(action, uno.Play)]
    callable_cards = {play.card for play in plays if play.uno}
    return [play for play in plays if play.uno == (play.card in callable_cards)] or list(actions)


def winners_of_round(state: uno.State, rng: Random) -> tuple[int, ...]:
    while state.result is None:
        actions = uno.legal_actions(state, state.turn)
        plays = [action for action in actions if isinstance(action, uno.Play)]
        state = uno.apply(state, rng.choice(plays) if plays else actions[0])
    return state.result.winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--samples", type=int, default=40, help="deals tried for each decision")
    args = parser.parse_args()
    bots = [partial(search_bot, samples=args.samples), random_bot]
    rules = uno.Rules(target_score=None, bluffing="forbidden")
    print("Bot 0 searches, and bot 1 plays at random.")
    with ProcessPoolExecutor() as pool:
        try:
            print(simulate(bots, args.games, rules=rules, seed=1, executor=pool))
        except uno.UnoError as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
