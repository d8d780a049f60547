"""The strongest bot: a small neural network scores each move, and the best is made."""

from collections.abc import Callable, Sequence
from operator import mul
from random import Random

from uno_rules import Action, AfterColor, Challenge, ChooseColor, Draw, Pass, Play, View
from uno_rules.bots import _features
from uno_rules.bots._calls import act
from uno_rules.bots._features import Features
from uno_rules.bots._heuristic import heuristic_move
from uno_rules.bots._outlook import Outlook
from uno_rules.bots._weights import HIDDEN, OUTPUT

Judge = Callable[[Features, list[Features]], int]
"""Given the features of the table and of each move, it says which move to make."""


def expert_bot(view: View, rng: Random) -> Action | None:
    """Play as well as we know how, under any rules, seeing only the view.

    It weighs the hand that each move would leave, and may draw rather than spend a good card. It calls
    UNO, jumps in, and catches everyone but its partner. It is quick enough to give hints.

    Examples:
        >>> from random import Random
        >>> from uno_rules.bots import expert_bot
        >>> state = uno.from_position(hands=[["R1", "RS"], ["G2"]], discard_pile=["R5"])
        >>> expert_bot(uno.view_for(state, 0), Random())
        Play(0, 'red skip', uno=True)
    """
    return act(expert_move, view, rng)


def _best(table: Features, moves: list[Features]) -> int:
    from_table = _weighed(table)
    scores = []
    for move in moves:
        units = zip(from_table, _weighed(move), OUTPUT, strict=True)
        scores.append(sum([weight * (a + b) for a, b, weight in units if a + b > 0]))
    return scores.index(max(scores))


def _weighed(features: Features) -> list[float]:
    """What these features bring to each hidden unit."""
    present = {name: value for name, value in features.items() if value}
    values = list(map(float, present.values()))
    units = zip(*[HIDDEN[name] for name in present], strict=True)
    return [sum(map(mul, values, weights)) for weights in units]


def expert_move(view: View, moves: Sequence[Action], rng: Random, judge: Judge = _best) -> Action:
    """The fitting passes its own `judge`."""
    outlook = Outlook(view)
    if _is_plain(outlook, moves):
        return heuristic_move(view, moves, rng)
    if any(isinstance(move, Draw) for move in moves):
        # Where a mod lets everyone pass in place of drawing, a round of experts would stand still.
        moves = [move for move in moves if not isinstance(move, Pass)]
    return moves[
        judge(_features.of_table(outlook), [_features.of_move(outlook, move) for move in moves])
    ]


def _is_plain(outlook: Outlook, moves: Sequence[Action]) -> bool:
    """Whether it is a choice that the network knows nothing of, and a rule of thumb settles."""
    view = outlook.view
    if view.penalty and isinstance(moves[-1], Challenge):
        return outlook.seen_bluff(view.penalty) is not None
    is_known = isinstance(moves[0], Play | Draw | Pass | ChooseColor)
    return not is_known or view.after_color is AfterColor.ROULETTE
