"""The baseline bot."""

from collections.abc import Sequence
from random import Random

from uno_rules import Action, CallUno, Card, Catch, Challenge, Play, View
from uno_rules._base import checks


def random_bot(view: View, rng: Random) -> Action | None:
    """Play a random playable card, or else draw.

    Colours, targets, gifts and answers are random too. It always calls UNO, never catches, and
    challenges only if a mod leaves it nothing else.
    """
    checks.instance(rng, Random, "rng")
    moves = checks.instance(view, View, "a bot's view").legal_actions
    if moves and type(moves[-1]) in (CallUno, Catch):  # They are listed last.
        moves = moves[:-1]
    return random_move(view, moves, rng) if moves else None


def random_move(view: View, moves: Sequence[Action], rng: Random) -> Action:
    ways: dict[Card, list[Play]] = {}
    for move in moves:
        if type(move) is Play:
            ways.setdefault(move.card, []).append(move)
    if ways:
        plays = ways[rng.choice([card for card in view.hand if card in ways])]
        return rng.choice([play for play in plays if play.uno] or plays)
    return rng.choice([move for move in moves if type(move) is not Challenge] or moves)
