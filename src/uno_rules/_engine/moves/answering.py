"""Answers to what a player has been asked: a colour, a card to give, or an option of a question."""

from typing import cast

import attrs

from uno_rules._engine.custom import yields
from uno_rules._engine.decisions import asks
from uno_rules._engine.decisions.turn import end_turn, start_turn
from uno_rules._engine.table import drawing, flow
from uno_rules._messages.actions import Choose, ChooseColor, Give
from uno_rules._messages.events.flow import Chosen
from uno_rules._messages.host_actions import AnyHostAction, AskToChoose
from uno_rules._messages.values import AfterColor, DrawCause, Place, Question
from uno_rules._state.position import Position


def choose_color(game: Position, action: ChooseColor) -> None:
    after_color = game.public.decision.after_color
    flow.name_color(game, action.player, action.color)
    start_turn(game.public, action.player)
    if after_color is AfterColor.ROULETTE:
        drawing.draw_until_color(game, action.player, action.color, DrawCause.ROULETTE)
    if after_color is not AfterColor.TAKE_TURN:
        end_turn(game.public, action.player)


def give(game: Position, action: Give) -> None:
    decision, outcomes = game.public.decision, game.outcomes
    place = decision.place_of(game.hands[action.player], action)
    drawing.move(game, action.player, place, cast("Place", decision.give_to))
    # If the card has knocked its receiver out, this request has left the queue already.
    game.public.decision, game.outcomes = decision, outcomes
    asks.finish_first(game)


def choose(game: Position, action: Choose) -> None:
    ask, asked = game.public.decision.asks[0], next(iter(game.outcomes), None)
    game.note(Chosen, action.player, cast("Question", ask.question).text, action.option)
    game.amend_last(by=ask.by)
    asks.finish_first(game)
    if asked and isinstance(asked.action, AskToChoose):
        for outcome in asked.action.outcomes[asked.action.options.index(action.option)]:
            yields.carry_out(game, attrs.evolve(asked, action=cast("AnyHostAction", outcome)))
