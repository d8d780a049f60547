"""Choosing a harmless move for a player who has run out of time."""

from uno_rules._cards.cards import Cards
from uno_rules._engine.legality import hand_rules, listing
from uno_rules._messages.actions import Action, CallUno, Catch, Challenge, Draw, Pass, Play
from uno_rules._state.position import Visible


def default_move(seen: Visible, hand: Cards) -> Action:
    public = seen.public
    actions = listing.actions_of(seen, public.turn, hand)
    plays = [each for each in actions if isinstance(each, Play)]
    moves = [each for each in actions if not isinstance(each, Play | Challenge | CallUno | Catch)]
    if draw_reaches_limit(seen) and (plays or Pass(public.turn) in moves):
        moves = [each for each in moves if not isinstance(each, Draw)]
    if moves:
        return public.decision.default(hand, moves)
    if not plays:
        return actions[0]
    first = min(plays, key=lambda play: (hand_rules.is_bluff(public, hand, play.card), play.more))
    ways = (play for play in plays if (play.card, play.more) == (first.card, first.more))
    held = [card.color for card in hand]
    # `max` keeps the first of equal items, and the plays are listed in the order that breaks ties.
    return max(ways, key=lambda play: (held.count(play.color), play.target is not None))


def draw_reaches_limit(seen: Visible) -> bool:
    """Whether a `Draw` now would knock its player out, unless a mod changes the number of cards."""
    public, penalty = seen.public, seen.public.decision.penalty
    if public.rules.hand_limit is None:
        return False
    available = len(public.tables.light) - sum(seen.hand_sizes) - 1  # The top card stays.
    fewest = min(max(penalty.count if penalty else 0, 1), available)
    return seen.hand_sizes[public.turn] + fewest >= public.rules.hand_limit
