"""Who scores what and who wins: the scorings, partners and places."""

from collections.abc import Callable, Iterable, Sequence
from operator import add

import attrs

from uno_rules._base.limits import MAX_NUMBER
from uno_rules._cards.cards import Cards
from uno_rules._messages.values import Ending, RoundResult, Seats
from uno_rules._rules.choices import Scoring, winners_score
from uno_rules._rules.rules import Rules
from uno_rules._rules.tables import RuleTables
from uno_rules._state.scoreboard import Scoreboard

Places = tuple[Seats, ...]
"""Best first, each with the seats that share it."""


def team_of(rules: Rules, board: Scoreboard, seat: int) -> Seats:
    """The seat and its partner, leaving out any that is no longer in the game."""
    if not rules.partners:
        return (seat,)
    pair = (seat, opposite(seat, len(board.names)))
    return tuple(other for other in board.in_game if other in pair)


def opposite(seat: int, seats: int) -> int:
    return (seat + seats // 2) % seats


def teams(rules: Rules, board: Scoreboard) -> tuple[Seats, ...]:
    return tuple(dict.fromkeys(team_of(rules, board, seat) for seat in board.in_game))


def is_one_team(rules: Rules, board: Scoreboard, seats: Seats) -> bool:
    return len(seats) < 2 or seats == team_of(rules, board, seats[0])


def hand_values(tables: RuleTables, board: Scoreboard, hands: tuple[Cards, ...]) -> list[int]:
    """The points that each seat counts for at the end of a round."""
    values = list(map(tables.value, hands))
    for seat, points in board.knockouts:
        values[seat] = points
    return values


def result_of(
    rules: Rules,
    board: Scoreboard,
    winner: int,
    ending: Ending,
    hands: tuple[Cards, ...],
    values: Sequence[int],
) -> RoundResult:
    winners, points = team_of(rules, board, winner), values
    if winners_score(rules.scoring):
        others = sum(values) - sum([values[seat] for seat in winners])
        collected = 1 if rules.scoring is Scoring.ROUNDS_WON else others
        points = [collected if seat in winners else 0 for seat in range(len(values))]
    return RoundResult(winners, ending, tuple(points), hands)


def scored(rules: Rules, board: Scoreboard, result: RoundResult) -> tuple[Scoreboard, Places]:
    """The scoreboard after a round, and the players that the round eliminated."""
    board = attrs.evolve(board, result=result, scores=tuple(map(add, board.scores, result.points)))
    if rules.scoring is not Scoring.ELIMINATION or not (seats := at_target(rules, board)):
        return board, ()
    by_total = places(seats, board.scores.__getitem__)
    eliminated = by_total[1:] if seats == board.in_game else by_total
    return board.without_places(eliminated), eliminated


def highest_total(rules: Rules) -> int:
    """The highest total that a player can have while the game goes on."""
    return rules.target_score - 1 if rules.target_score else MAX_NUMBER // 2


def at_target(rules: Rules, board: Scoreboard) -> Seats:
    target = rules.target_score
    return tuple([seat for seat in board.in_game if board.scores[seat] >= target]) if target else ()


def ranking(
    rules: Rules,
    board: Scoreboard,
    result: RoundResult,
    values: Sequence[int],
    *,
    stopped: bool = False,
) -> Places:
    """The final places once a round has been scored, or `()` if the game goes on."""

    def by_total(seat: int) -> int:
        return -board.scores[seat] if winners_score(rules.scoring) else board.scores[seat]

    def by_round(seat: int) -> int:
        if seat in board.went_out:  # Below zero, and so ahead of any hand.
            return board.went_out.index(seat) - len(board.went_out)
        return values[seat]

    one_round = rules.target_score is None and rules.rounds is None
    reached = at_target(rules, board)
    if is_one_team(rules, board, board.in_game):
        winners = board.in_game
    elif one_round:
        winners = result.winners
    elif reached or stopped or (rules.rounds is not None and board.round_number >= rules.rounds):
        best = places(board.in_game, by_total)[0]
        winners = tuple(sorted({each for seat in best for each in team_of(rules, board, seat)}))
    else:
        return ()
    others = [seat for seat in board.in_game if seat not in winners]
    return (winners, *places(others, by_round if one_round else by_total), *board.departed)


def places(seats: Iterable[int], standing: Callable[[int], int]) -> Places:
    """The seats grouped into shared places, the lowest standing first."""
    groups: dict[int, Seats] = {}
    for seat in seats:
        key = standing(seat)
        groups[key] = (*groups.get(key, ()), seat)
    return tuple([groups[key] for key in sorted(groups)])
