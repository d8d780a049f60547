"""Who wins and who scores what: the scorings, partners and places. These only read."""

from collections.abc import Callable, Iterable

from uno_rules._state.position import Facts, Position
from uno_rules._state.sheet import Seats, clockwise_after
from uno_rules._values.choices import Scoring
from uno_rules._values.limits import MAX_RESHUFFLES
from uno_rules._values.terms import Ending, RoundResult


def is_one_team(facts: Facts, seats: Seats) -> bool:
    return len(seats) < 2 or (len(seats) == 2 and seats == facts.team_of(seats[0]))


def round_outcome(game: Position) -> tuple[int, Ending] | None:
    """The winner and the ending, if the round has just ended."""
    sheet = game.sheet
    first_out = sheet.went_out[0] if sheet.went_out else None
    if first_out is not None and not game.book.rules.play_on:
        return first_out, Ending.WENT_OUT
    if is_one_team(game, sheet.in_round):
        return (
            (sheet.in_round[0], Ending.LAST_STANDING)
            if first_out is None
            else (first_out, Ending.WENT_OUT)
        )
    if game.empty_draws < len(sheet.in_round) and game.reshuffles < MAX_RESHUFFLES:
        return None
    seats = clockwise_after(sheet.dealer, sheet.in_round)
    lowest = min(seats, key=lambda seat: game.book.value(game.hands[seat]))
    return (lowest if first_out is None else first_out), Ending.BLOCKED


def round_points(game: Position, winners: Seats) -> tuple[int, ...]:
    values = [game.book.value(hand) for hand in game.hands]
    for seat, points in game.sheet.knockouts:
        values[seat] = points
    if game.book.rules.scoring is not Scoring.WINNER_COLLECTS:
        return tuple(values)
    collected = sum(values) - sum([values[seat] for seat in winners])
    return tuple([collected if seat in winners else 0 for seat in range(len(values))])


def at_target(facts: Facts) -> Seats:
    target, sheet = facts.book.rules.target_score, facts.sheet
    return tuple([seat for seat in sheet.in_game if sheet.scores[seat] >= target]) if target else ()


def eliminated(facts: Facts) -> tuple[Seats, ...]:
    """Those whom the new totals put out of the game, as places."""
    if facts.book.rules.scoring is not Scoring.ELIMINATION:
        return ()
    seats = at_target(facts)
    by_total = places(seats, facts.sheet.scores.__getitem__)
    return by_total[1:] if seats == facts.sheet.in_game else by_total


def game_winners(facts: Facts, result: RoundResult) -> Seats:
    """The winners once a round has been scored, or `()` if the game goes on."""
    rules, sheet = facts.book.rules, facts.sheet
    if is_one_team(facts, sheet.in_game):
        return sheet.in_game
    if rules.target_score is None:
        return result.winners
    if not at_target(facts):
        return ()
    if rules.scoring is Scoring.WINNER_COLLECTS:
        return result.winners
    return places(sheet.in_game, sheet.scores.__getitem__)[0]


def ranking(facts: Facts, result: RoundResult, winners: Seats) -> tuple[Seats, ...]:
    rules, sheet = facts.book.rules, facts.sheet
    knocked_out = dict(sheet.knockouts)

    def standing(seat: int) -> int:
        if rules.target_score is not None:
            return (
                -sheet.scores[seat]
                if rules.scoring is Scoring.WINNER_COLLECTS
                else sheet.scores[seat]
            )
        if seat in sheet.went_out:  # Below zero, and so ahead of any hand.
            return sheet.went_out.index(seat) - len(sheet.went_out)
        return knocked_out.get(seat, facts.book.value(result.hands[seat]))

    others = [seat for seat in sheet.in_game if seat not in winners]
    return (winners, *places(others, standing), *sheet.departed)


def places(seats: Iterable[int], standing: Callable[[int], int]) -> tuple[Seats, ...]:
    """The seats grouped into shared places, the lowest standing first."""
    groups: dict[int, Seats] = {}
    for seat in seats:
        key = standing(seat)
        groups[key] = (*groups.get(key, ()), seat)
    return tuple([groups[key] for key in sorted(groups)])
