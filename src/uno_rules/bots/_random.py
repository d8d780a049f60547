"""The baseline bot."""

from random import Random

from uno_rules import Action, ChooseColor, Deal, Draw, Give, Pass, Play, View
from uno_rules._base import checks


def random_bot(view: View, rng: Random) -> Action | None:
    """Play a random playable card, or else draw.

    Colours, targets and gifts are random too. It always calls UNO, and never catches or challenges.
    """
    checks.instance(rng, Random, "rng")
    actions = checks.instance(view, View, "a bot's view").legal_actions
    plays = [action for action in actions if isinstance(action, Play)]
    if plays:
        card = rng.choice([card for card in view.hand if any(play.card is card for play in plays)])
        ways = [play for play in plays if play.card is card]
        return rng.choice([way for way in ways if way.uno] or ways)
    moves = [
        action for action in actions if isinstance(action, Draw | Pass | ChooseColor | Deal | Give)
    ]
    return rng.choice(moves) if moves else None
