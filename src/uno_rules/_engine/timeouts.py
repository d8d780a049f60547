"""What to do for a player who has run out of time."""

from uno_rules._engine import legality
from uno_rules._state.state import State, position_of
from uno_rules._values.actions import Action, ChooseColor, Deal, Draw, Pass, Play
from uno_rules._values.errors import UnoError


def default_action(state: State) -> Action:
    """A harmless action for `state.turn`, for a host whose turn timer has run out.

    It draws, passes or deals where that is legal, and never challenges. Otherwise it makes the first
    play that is no bluff, calls UNO, takes the lowest target and names the commonest colour left in
    the hand, with ties in deck order.

    Raises:
        UnoError: The game is over.

    Examples:
        >>> uno.default_action(uno.from_position(hands=[["R1"], ["Y4"]], discard_pile=["R5"]))
        Draw(0)
    """
    game = position_of(state)
    if state.is_over:
        raise UnoError("the game is over, so nobody is to act: check state.is_over first")
    hand = game.hands[game.turn]
    actions = legality.actions_of(game, game.turn, hand)
    for action in actions:
        if isinstance(action, Draw | Pass | Deal):
            return action

    held = [card.color for card in hand]
    plays = [
        a for a in actions if isinstance(a, Play) and not legality.is_bluff(game, hand, a.card)
    ]
    # `max` keeps the first of equals, and the list has its ties in the order that we want.
    if not plays:
        return max(
            (a for a in actions if isinstance(a, ChooseColor)), key=lambda a: held.count(a.color)
        )
    ways = (play for play in plays if play.card is plays[0].card)
    return max(ways, key=lambda play: (held.count(play.color), play.target is not None))
