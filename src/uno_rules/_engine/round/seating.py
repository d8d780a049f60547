"""Players who come and go."""

import attrs

from uno_rules._base.limits import MAX_PLAYERS, MAX_SEATS
from uno_rules._engine.decisions.turn import forget_empty_draws
from uno_rules._engine.legality import refusing
from uno_rules._engine.table import drawing, exits
from uno_rules._messages.events.seats import PlayerJoined, PlayerLeft
from uno_rules._messages.host_actions import Join, Leave
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import DrawCause
from uno_rules._rules.choices import winners_score
from uno_rules._rules.handicaps import cards_to_deal, hand_size, is_at_limit
from uno_rules._state.position import Position, PublicFacts
from uno_rules._text.catalogue import refusals as say


def objection(public: PublicFacts, in_piles: int, action: Leave | Join) -> Objection | None:
    """`in_piles` counts both piles, which is all that a view needs to answer for the host."""
    if isinstance(action, Leave):
        return refusing.absence(public, action.player)
    rules, board = public.rules, public.board
    if board.ranking:
        return refusing.GAME_IS_OVER
    if rules.partners:
        return Objection(Reason.FIXED_TEAMS, say.FIXED_TEAMS())
    if len(board.in_game) >= MAX_PLAYERS:
        return Objection(Reason.TABLE_FULL, say.TABLE_FULL(most=MAX_PLAYERS))
    if len(board.names) >= MAX_SEATS:
        return Objection(Reason.TABLE_FULL, say.SEATS_USED(most=MAX_SEATS))
    if any(board.names[seat] == action.name for seat in board.in_game):
        return Objection(Reason.NAME_TAKEN, say.NAME_TAKEN(player=action.name))
    if is_at_limit(rules, action.handicap):
        return Objection(
            Reason.AT_HAND_LIMIT, say.AT_HAND_LIMIT(player=action.name, limit=rules.hand_limit)
        )
    if cards_to_deal(rules, [*board.handicaps_in_game(), action.handicap]) > len(
        public.tables.light
    ):
        return Objection(Reason.NOT_ENOUGH_CARDS, say.DECK_TOO_SMALL())
    if board.result is None and in_piles < cards_to_deal(rules, [action.handicap]):
        return Objection(Reason.NOT_ENOUGH_CARDS, say.PILES_TOO_SMALL())
    return None


def leave(game: Position, action: Leave) -> None:
    forget_empty_draws(game.public)
    game.note(PlayerLeft, action.player)
    game.public.board = game.public.board.without_places(((action.player,),))
    exits.leave_round(game, action.player)


def join(game: Position, action: Join) -> None:
    rules, board = game.public.rules, game.public.board
    seat, result = len(board.names), board.result
    highest = max(board.scores[other] for other in board.in_game)
    score = 0 if winners_score(rules.scoring) else highest
    forget_empty_draws(game.public)
    game.public.board = attrs.evolve(
        board,
        names=(*board.names, action.name),
        scores=(*board.scores, score),
        handicaps=(*board.handicaps, action.handicap),
        in_game=(*board.in_game, seat),
        in_round=(*board.in_round, seat),
        result=result
        and attrs.evolve(result, points=(*result.points, 0), hands=(*result.hands, ())),
    )
    for layer in game.layers():
        layer.hands += ((),)
    game.note(PlayerJoined, seat, action.name, score, action.handicap)
    if result is None:
        drawing.draw(game, seat, hand_size(rules, action.handicap), DrawCause.JOIN)
