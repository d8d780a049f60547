"""The baseline bot."""

from random import Random

from uno_rules import Action, Card, ChooseColor, Deal, Draw, Give, Pass, Play, View
from uno_rules._base import checks

_MOVES = frozenset([Draw, Pass, ChooseColor, Deal, Give])


def random_bot(view: View, rng: Random) -> Action | None:
    """Play a random playable card, or else draw.

    Colours, targets and gifts are random too. It always calls UNO, and never catches or challenges.
    """
    checks.instance(rng, Random, "rng")
    actions = checks.instance(view, View, "a bot's view").legal_actions
    ways: dict[Card, list[Play]] = {}
    for action in actions:
        if type(action) is Play:
            ways.setdefault(action.card, []).append(action)
    if ways:
        plays = ways[rng.choice([card for card in view.hand if card in ways])]
        return rng.choice([play for play in plays if play.uno] or plays)
    moves = [action for action in actions if type(action) in _MOVES]
    return rng.choice(moves) if moves else None
