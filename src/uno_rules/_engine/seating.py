"""Players who come and go."""

import attrs

from uno_rules._engine import drawing, endings, exits, piles, refusals
from uno_rules._state.position import Facts, Position
from uno_rules._values import events
from uno_rules._values.actions import Join, Leave
from uno_rules._values.choices import Scoring
from uno_rules._values.errors import Reason, Refusal
from uno_rules._values.in_play import cards_to_deal
from uno_rules._values.limits import MAX_PLAYERS, MAX_SEATS
from uno_rules._values.terms import GAME_OVER, DrawCause
from uno_rules._values.wording import printable


def refusal_of(facts: Facts, draw_size: int, action: Leave | Join) -> Refusal | None:
    if isinstance(action, Leave):
        return refusals.absence(facts, action.player)
    rules, sheet = facts.book.rules, facts.sheet
    if facts.phase is GAME_OVER:
        return refusals.GAME_IS_OVER
    if rules.partners:
        return Refusal(Reason.FIXED_TEAMS, "the partners are fixed: join the next game")
    if len(sheet.in_game) >= MAX_PLAYERS:
        return Refusal(Reason.TABLE_FULL, f"{MAX_PLAYERS} are playing: wait until someone leaves")
    if len(sheet.names) >= MAX_SEATS:
        return Refusal(
            Reason.TABLE_FULL, f"all {MAX_SEATS} seats have been used: join the next game"
        )
    if any(sheet.names[seat] == action.name for seat in sheet.in_game):
        return Refusal(
            Reason.NAME_TAKEN, f"{printable(action.name)} is playing: choose another name"
        )
    if cards_to_deal(len(sheet.in_game) + 1, rules) > len(facts.book.light):
        return Refusal(
            Reason.NOT_ENOUGH_CARDS, "the deck cannot be dealt to more: wait until someone leaves"
        )
    if sheet.result is None and draw_size + len(facts.discard_pile) - 1 < rules.hand_size:
        return Refusal(
            Reason.NOT_ENOUGH_CARDS, "the piles cannot supply a hand: join after this round"
        )
    return None


def leave(game: Position, action: Leave) -> None:
    seat = action.player
    game.empty_draws = 0
    game.log += ((events.PlayerLeft, seat),)
    endings.leave_game(game, ((seat,),))
    if game.sheet.result is None:
        exits.leave_round(game, seat)
        return
    piles.discard_hand(game, seat)
    if game.turn == seat:
        endings.pass_the_deal(game, seat)


def join(game: Position, action: Join) -> None:
    rules, sheet = game.book.rules, game.sheet
    seat, result = len(sheet.names), sheet.result
    highest = max(sheet.scores[other] for other in sheet.in_game)
    score = 0 if rules.scoring is Scoring.WINNER_COLLECTS else highest
    game.empty_draws = 0
    game.sheet = sheet.replace(
        names=(*sheet.names, action.name),
        scores=(*sheet.scores, score),
        in_game=(*sheet.in_game, seat),
        in_round=(*sheet.in_round, seat),
        result=result
        and attrs.evolve(result, points=(*result.points, 0), hands=(*result.hands, ())),
    )
    for layer in game.layers():
        layer.hands += ((),)
    game.log += ((events.PlayerJoined, seat, action.name, score),)
    if result is None:
        drawing.draw(game, seat, rules.hand_size, DrawCause.JOIN)
