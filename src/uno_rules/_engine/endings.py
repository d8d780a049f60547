"""Ending a round, and the game."""

from operator import add

from uno_rules._engine import flow, standings
from uno_rules._state.position import Position
from uno_rules._state.sheet import Seats, clockwise_after
from uno_rules._values import events
from uno_rules._values.terms import GAME_OVER, ROUND_OVER, Ending, RoundResult


def settle(game: Position) -> None:
    """End the round and then the game, if the action has brought either about."""
    if game.sheet.result is None and (outcome := standings.round_outcome(game)):
        _end_round(game, *outcome)
    result = game.sheet.result
    if result and (winners := standings.game_winners(game, result)):
        ranking = standings.ranking(game, result, winners)
        game.sheet = game.sheet.replace(ranking=ranking)
        game.phase, game.turn = GAME_OVER, winners[0]
        game.log += ((events.GameEnded, winners, ranking),)


def leave_game(game: Position, places: tuple[Seats, ...]) -> None:
    """Strike seats off the sheet. They rank above those who went before them."""
    sheet, gone = game.sheet, sum(places, ())

    def staying(seats: Seats) -> Seats:
        return tuple(seat for seat in seats if seat not in gone)

    game.sheet = sheet.replace(
        in_game=staying(sheet.in_game),
        in_round=staying(sheet.in_round),
        went_out=staying(sheet.went_out),
        knockouts=tuple(entry for entry in sheet.knockouts if entry[0] not in gone),
        departed=places + sheet.departed,
    )


def pass_the_deal(game: Position, seat: int) -> None:
    game.turn = clockwise_after(seat, game.sheet.in_game)[0]


def _end_round(game: Position, winner: int, ending: Ending) -> None:
    flow.drop_penalty(game)
    flow.expose(game, None)
    game.phase, game.after_color, game.jump_open, game.empty_draws = ROUND_OVER, None, False, 0

    # Nobody misses a turn that never comes.
    game.log = tuple([note for note in game.log if note[0] is not events.TurnSkipped])

    winners = game.team_of(winner)
    result = RoundResult(winners, ending, standings.round_points(game, winners), game.hands)
    scores = tuple(map(add, game.sheet.scores, result.points))
    game.sheet = game.sheet.replace(result=result, scores=scores)
    game.log += ((events.RoundEnded, result, scores),)

    if places := standings.eliminated(game):
        leave_game(game, places)
        game.log += tuple((events.Eliminated, seat) for place in places for seat in place)
    pass_the_deal(game, game.sheet.dealer)
