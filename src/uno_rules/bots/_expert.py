"""The strongest bot: a small neural network scores each move, and the bot makes the best one."""

from collections.abc import Callable, Sequence
from operator import mul
from random import Random

from uno_rules import Action, AfterColor, Challenge, ChooseColor, Draw, Pass, Play, View
from uno_rules.bots import _features
from uno_rules.bots._features import Features
from uno_rules.bots._habits import act
from uno_rules.bots._heuristic import heuristic_move
from uno_rules.bots._outlook import Outlook
from uno_rules.bots._run_out import start_of_run
from uno_rules.bots._weights import HIDDEN, OUTPUT

Judge = Callable[[Features, list[Features]], int]
"""Given the features of the table and of each move, it returns the index of the move to make."""


def expert_bot(view: View, rng: Random) -> Action | None:
    """The strongest bot. It plays under any rules, and sees only the view.

    If it can win by playing several cards before anyone else has a turn, it does. Otherwise it
    scores the hand that each move would leave, and may draw to save a good card. It calls UNO,
    jumps in, and catches everyone except its partner. It is fast enough to give hints.

    Examples:
        >>> from random import Random
        >>> from uno_rules.bots import expert_bot
        >>> state = uno.from_position(hands=[["R1", "RS"], ["G2"]], discard_pile=["R5"])
        >>> expert_bot(uno.view_for(state, 0), Random())
        Play(0, 'red skip', uno=True)
    """
    return act(expert_move, view, rng)


def expert_move(view: View, moves: Sequence[Action], rng: Random) -> Action:
    return start_of_run(Outlook(view), moves) or judged_move(_best, view, moves, rng)


def judged_move(judge: Judge, view: View, moves: Sequence[Action], rng: Random) -> Action:
    """The move that a network picks: either the trained network, or one that is being trained."""
    outlook = Outlook(view)
    if _needs_no_network(outlook, moves):
        return heuristic_move(view, moves, rng)
    moves = _worth_weighing(outlook, moves)
    if len(moves) == 1:
        return moves[0]
    features = [_features.of_move(outlook, move) for move in moves]
    return moves[judge(_features.of_table(outlook), features)]


def _worth_weighing(outlook: Outlook, moves: Sequence[Action]) -> Sequence[Action]:
    """Where possible, leave out plays aimed at the partner, and never draw while a plain card fits."""
    plays = [move for move in moves if isinstance(move, Play) and move.target not in outlook.team]
    if any(play.card.color and not outlook.tables.traits[play.card].effects for play in plays):
        return plays
    return [*plays, *(move for move in moves if not isinstance(move, Play))] or moves


def _needs_no_network(outlook: Outlook, moves: Sequence[Action]) -> bool:
    """Whether the network was not trained for this choice, so that the heuristic bot makes it."""
    view = outlook.view
    if view.penalty and isinstance(moves[-1], Challenge):
        return outlook.seen_bluff(view.penalty) is not None
    is_known = isinstance(moves[0], Play | Draw | Pass | ChooseColor)
    return not is_known or view.after_color is AfterColor.ROULETTE


def _best(table: Features, moves: list[Features]) -> int:
    from_table = _weighed(table)
    scores = []
    for move in moves:
        units = zip(from_table, _weighed(move), OUTPUT, strict=True)
        scores.append(sum([weight * (a + b) for a, b, weight in units if a + b > 0]))
    return scores.index(max(scores))


def _weighed(features: Features) -> list[float]:
    """What these features add to the input of each hidden unit."""
    present = {name: value for name, value in features.items() if value}
    values = list(map(float, present.values()))
    units = zip(*[HIDDEN[name] for name in present], strict=True)
    return [sum(map(mul, values, weights)) for weights in units]
