"""What each host action does, once it has been accepted."""

from typing import assert_never

import attrs

from uno_rules._engine.decisions import asks
from uno_rules._engine.decisions.penalty import drop_penalty, impose
from uno_rules._engine.decisions.turn import Turn, forget_empty_draws, keep_drawn_card, start_turn
from uno_rules._engine.host.checking import places_of
from uno_rules._engine.round import endings, seating
from uno_rules._engine.table import drawing, flow, hands, mods
from uno_rules._messages import host_actions as host
from uno_rules._messages.events.cards import HandShown
from uno_rules._messages.events.flow import (
    Announced,
    CardRequested,
    ColorChanged,
    QuestionAsked,
    TurnGiven,
)
from uno_rules._messages.events.seats import ScoreAdjusted, TimedOut
from uno_rules._messages.values import Ask, Cause, DrawCause, Penalty, Phase
from uno_rules._state import scoring
from uno_rules._state.in_force import Moment
from uno_rules._state.position import Position, Yielded


def perform(
    game: Position, action: host.AnyHostAction, by: Cause = None, since: Moment | None = None
) -> None:
    """`by` and `since` say who yielded the action, which a question has to remember."""
    public = game.public
    match action:
        case host.Leave():
            seating.leave(game, action)
        case host.Join():
            seating.join(game, action)
        case host.ForceDraw():
            _force_draw(game, action)
        case host.MoveCard(_, source, to):
            forget_empty_draws(public)
            drawing.move(game, source, places_of(game, action)[0], to)
            keep_drawn_card(public, to)
        case host.ShowHand(player, to, cards=cards):
            game.note(HandShown, player, to, game.hands[player] if cards is None else cards)
            game.amend_last(partial=cards is not None)
        case host.TradeHands(player, other):
            forget_empty_draws(public)
            hands.swap(game, player, other)
        case host.AskForCard(player, to):
            game.note(CardRequested, player, to)
            asks.ask(game, Ask(player, to))
        case host.AskToChoose(player):
            game.note(QuestionAsked, player, question := asks.question_of(action))
            outcomes = Yielded(action, by, since) if action.outcomes else None
            asks.ask(game, Ask(player, question=question, by=by), outcomes)
        case host.AddMod(mod, for_game=for_game):
            mods.add(game, mod, for_game=for_game)
        case host.RemoveMod(mod):
            mods.remove(game, mods.of(game).mods.index(mod))
        case host.SetTurn(player):
            _set_turn(game, player)
        case host.SetPenalty(player, count):
            _set_penalty(game, player, count)
        case host.SetColor(color):
            if color is not public.color:
                forget_empty_draws(public)
                public.color = color
                game.note(ColorChanged, color, True)
        case host.ReversePlay():
            forget_empty_draws(public)
            flow.reverse(game)
        case host.AdjustScore(player, points):
            _adjust_score(game, player, points)
        case host.Announce(text):
            game.note(Announced, text)
        case host.TimeOut(player):
            game.note(TimedOut, player)
        case host.EndGame():
            endings.stop(game)
        case _:
            assert_never(action)


def _force_draw(game: Position, action: host.ForceDraw) -> None:
    if action.n:
        forget_empty_draws(game.public)
        ends = (lambda hand: hand[-1] in action.until) if action.until else None
        if drawing.draw(game, action.player, action.n, DrawCause.FORCED, ends):
            keep_drawn_card(game.public, action.player)


def _set_turn(game: Position, player: int) -> None:
    public, decision = game.public, game.public.decision
    if player == asks.turn_of(public) and decision.phase is not Phase.DRAWN:
        return
    game.note(TurnGiven, player)
    if isinstance(decision, asks.Asking):
        public.decision = attrs.evolve(decision, interrupted=player, turn_told=False)
    else:
        public.turn, public.decision = player, Turn(decision.jump_open)


def _set_penalty(game: Position, victim: int, count: int) -> None:
    public, decision = game.public, game.public.decision
    if decision.penalty:
        penalty = attrs.evolve(decision.penalty, count=count, until_color=None, can_challenge=False)
    elif count:
        source = public.board.after[-public.direction][victim]
        penalty = Penalty(count, None, False, source, public.color, public.top)
    else:
        return
    public.decision_id = public.step
    if count:
        someone_is_out = not all(game.hands[seat] for seat in public.board.in_round)
        impose(game, victim, penalty, by_last_card=someone_is_out)
    else:
        _cancel_penalty(game, victim)
    if decision.jump_open:
        public.decision = public.decision.opened_to_jumps()


def _cancel_penalty(game: Position, player: int) -> None:
    drop_penalty(game)
    game.amend_last(blocked=True)
    if player != game.public.turn:
        game.note(TurnGiven, player)
    start_turn(game.public, player)


def _adjust_score(game: Position, player: int, points: int) -> None:
    board = game.public.board
    team = scoring.team_of(game.public.rules, board, player)
    scores = tuple(total + points * (seat in team) for seat, total in enumerate(board.scores))
    game.public.board = attrs.evolve(board, scores=scores)
    game.note(ScoreAdjusted, player, points, scores)
