"""The baseline bot."""

from collections.abc import Sequence
from random import Random

from uno_rules import Action, CallUno, Card, Catch, Challenge, Play, View
from uno_rules._base import checks
from uno_rules.bots._habits import chosen_move


def random_bot(view: View, rng: Random) -> Action | None:
    """Play a random playable card, or else draw.

    Colours, targets and cards to give are random too, and so is the answer to a question that has
    no `advice`. It always calls UNO, never catches, and challenges only if a mod forbids every
    other move.
    """
    checks.instance(rng, Random, "rng")
    moves = checks.instance(view, View, "a bot's view").legal_actions
    if moves and type(moves[-1]) is CallUno:  # A call or a catch is listed last.
        return moves[-1]
    if moves and type(moves[-1]) is Catch:
        moves = moves[:-1]
    return chosen_move(random_move, view, moves, rng) if moves else None


def random_move(view: View, moves: Sequence[Action], rng: Random) -> Action:
    ways: dict[Card, list[Play]] = {}
    for move in moves:
        if type(move) is Play:
            ways.setdefault(move.card, []).append(move)
    if ways:
        plays = ways[rng.choice([card for card in view.hand if card in ways])]
        return rng.choice([play for play in plays if play.uno] or plays)
    return rng.choice([move for move in moves if type(move) is not Challenge] or moves)
