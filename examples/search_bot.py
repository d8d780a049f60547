"""A Monte Carlo bot, measured against the random one: `python examples/search_bot.py`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import uno_rules as uno
from uno_rules.bots import evaluate, random_bot, simulate


def search_bot(view: uno.View, rng: Random, samples: int = 40) -> uno.Action | None:
    """Take the sensible action that wins most often, when the unseen cards are dealt many times."""
    actions = sensible(view)
    if len(actions) <= 1:
        return actions[0] if actions else None
    best_first = evaluate(view, samples=samples, seed=rng.getrandbits(64))
    return next(action for action in best_first if action in actions)


def sensible(view: uno.View) -> list[uno.Action]:
    """Call, catch or play if possible. With so few samples, drawing would often look best by luck."""
    [team] = [team for team in view.teams if view.player in team]
    actions = [
        each
        for each in view.legal_actions
        if not (isinstance(each, uno.Catch) and each.target in team)
    ]
    calls = [action for action in actions if isinstance(action, uno.CallUno | uno.Catch)]
    plays = [action for action in actions if isinstance(action, uno.Play)]
    return calls or plays or actions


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
