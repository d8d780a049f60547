"""Finding a run of cards that empties the hand before anyone else has a turn."""

from collections.abc import Sequence

from uno_rules import Action, Card, Color, Play
from uno_rules._rules.matching import matching
from uno_rules.bots._outlook import Outlook

_LONGEST_RUN = 6  # The number of orders to try grows quickly with each card.


def start_of_run(outlook: Outlook, moves: Sequence[Action]) -> Play | None:
    if len(outlook.hand) > _LONGEST_RUN or outlook.view.penalty:
        return None
    for move in moves:
        if (
            isinstance(move, Play)
            and not move.more
            and _runs_out(outlook, outlook.hand, move.card, move.color)
        ):
            return move
    return None


def _runs_out(
    outlook: Outlook, hand: Sequence[Card], card: Card, named: Color | None = None
) -> bool:
    """Whether a run can begin with this card. Any card may follow a wild that has no colour yet."""
    traits, left = outlook.tables.traits[card], list(hand)
    left.remove(card)
    if not left:
        return traits.can_finish
    upsets_the_plan = traits.flips or traits.hand_move or (traits.can_bluff and outlook.view.colors)
    if upsets_the_plan or outlook.seats_reached(traits)[1] != outlook.me:
        return False
    color = named or card.color
    fitting = matching(left, color, card) if color else left
    return any(_runs_out(outlook, left, each) for each in set(fitting))
