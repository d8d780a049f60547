"""A bot: does it pay to play the dearest card first?"""

import uno_rules as uno
from uno_rules.bots import random_bot, simulate


def dearest_first(view, rng):
    plays = [action for action in view.legal_actions if isinstance(action, uno.Play)]
    if plays:
        return max(plays, key=lambda play: view.rules.points(play.card))
    return view.legal_actions[0]


one_round = uno.Rules(target_score=None)
print(simulate([dearest_first, random_bot], 200, rules=one_round, seed=1))
