"""A bot: does it help to play the card with the most points first?"""

import uno_rules as uno
from uno_rules.bots import random_bot, simulate


def most_points_first(view, rng):
    plays = [action for action in view.legal_actions if isinstance(action, uno.Play)]
    if plays:
        return max(plays, key=lambda play: view.rules.points(play.card))
    return view.legal_actions[0]


one_round = uno.Rules(target_score=None)
print(simulate([most_points_first, random_bot], 200, rules=one_round, seed=1))
