"""Telling a player what is wanted of them, so that a frontend needs no sentence of its own."""

from collections.abc import Iterator

from uno_rules._commands.labels import label
from uno_rules._engine.decisions.penalty import FAILED_CHALLENGE_EXTRA
from uno_rules._messages.actions import (
    Action,
    CallUno,
    Catch,
    Challenge,
    Choose,
    Draw,
    Pass,
    Play,
)
from uno_rules._messages.names import namer
from uno_rules._messages.values import Phase
from uno_rules._rules.handicaps import uno_penalty
from uno_rules._state.position import PublicFacts
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.catalogue import prompts as say
from uno_rules._text.catalogue.actions import PLAY
from uno_rules._text.catalogue.lists import one_of_clauses
from uno_rules._text.phrases import Text
from uno_rules._text.typos import any_of


def prompt(facts: ViewFacts, actions: tuple[Action, ...]) -> Iterator[Text]:
    public, player = facts.public, facts.viewer.player
    board = public.board
    if player == public.turn and not board.ranking:
        yield public.decision.task(public, facts.hand, _choices(facts, actions))
    else:
        if player is not None and not board.ranking and player not in board.in_game:
            yield say.YOU_HAVE_LEFT
        elif player is not None and not board.result and player not in board.in_round:
            yield say.YOU_ARE_OUT
        yield _wait(facts.public)
        if any(isinstance(action, Play) for action in actions):
            yield say.MAY_JUMP(card=public.top)
    for action in actions:
        if isinstance(action, Challenge) and (penalty := public.decision.penalty):
            yield say.CHALLENGE_STAKES(
                player=public.name(penalty.source), count=FAILED_CHALLENGE_EXTRA
            )
        elif isinstance(action, CallUno):
            yield say.MAY_CALL(count=uno_penalty(public.rules, board.handicaps[action.player]))
        elif isinstance(action, Catch):
            yield say.MAY_CATCH(player=board.names[action.target])


def _choices(facts: ViewFacts, actions: tuple[Action, ...]) -> Text:
    if options := [action.option for action in actions if isinstance(action, Choose)]:
        return any_of(options)
    choices = [label(facts, each) for each in actions if isinstance(each, Draw | Pass | Challenge)]
    if cards := {action.card for action in actions if isinstance(action, Play)}:
        is_drawn = facts.public.decision.phase is Phase.DRAWN
        choices.insert(0, PLAY(card=cards.pop()) if is_drawn else say.PLAY_A_CARD)
    return one_of_clauses(choices)


def _wait(public: PublicFacts) -> Text:
    decision, name = public.decision, namer(public.board.names)
    return decision.wait(public, name(public.turn)) or public.turn_changed(public.step)._text(name)
