"""Telling a player what is wanted of them, so that a frontend needs no sentence of its own."""

from collections.abc import Iterator

from uno_rules._protocol.actions import (
    Action,
    CallUno,
    Catch,
    Challenge,
    ChooseColor,
    Draw,
    Give,
    Pass,
    Play,
    steps_of,
)
from uno_rules._protocol.events.flow import TurnChanged
from uno_rules._protocol.names import namer
from uno_rules._protocol.terms import AfterColor, Penalty, Phase
from uno_rules._rules.handicaps import uno_penalty
from uno_rules._state.position import PublicFacts
from uno_rules._text.catalogue import prompts as say
from uno_rules._text.catalogue.actions import PLAY
from uno_rules._text.catalogue.lists import one_of, series
from uno_rules._text.phrases import Text
from uno_rules._views.facts import ViewFacts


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
        if isinstance(action, CallUno):
            yield say.MAY_CALL(count=uno_penalty(public.rules, board.handicaps[action.player]))
        elif isinstance(action, Catch):
            yield say.MAY_CATCH(player=board.names[action.target])


def _choices(facts: ViewFacts, actions: tuple[Action, ...]) -> Text:
    choices = [label(facts, each) for each in actions if isinstance(each, Draw | Pass | Challenge)]
    if cards := {action.card for action in actions if isinstance(action, Play)}:
        is_drawn = facts.public.decision.phase is Phase.DRAWN
        choices.insert(0, PLAY(card=cards.pop()) if is_drawn else say.PLAY_A_CARD)
    return one_of(choices)


def _wait(public: PublicFacts) -> Text:
    decision, name = public.decision, namer(public.board.names)
    plainly = TurnChanged(public.turn, decision.phase, public.decision_id, None)
    return decision.wait(public, name(public.turn)) or plainly._text(name)


def label(facts: ViewFacts, action: Action) -> Text:
    public, decision = facts.public, facts.public.decision
    penalty, to, awaited = decision.penalty, decision.give_to, action.player == public.turn
    traits = public.tables.traits.get(action.card) if isinstance(action, Play) else None
    swaps = None if traits is None else traits.hand_move is not None
    first, *rest = steps_of(action, namer(public.board.names), swaps)
    match action:
        case Play(card=card) if not awaited and decision.jump_open:
            first = say.JUMP_IN(card=card)
        case Draw():
            first = _draw(facts, penalty if awaited else None)
        case Pass() if (
            awaited and action.player == facts.viewer.player and decision.phase is Phase.DRAWN
        ):
            first = say.KEEP(card=facts.hand[-1])
        case Challenge() if penalty:
            first = say.CHALLENGE(player=public.name(penalty.source))
        case ChooseColor(color=color) if decision.after_color is AfterColor.ROULETTE:
            rest = [say.DRAW_TO_COLOR(color=color)]
        case Give(card=card) if to is not None:
            sentence = say.GIVE_TO if isinstance(to, int) else say.DISCARD_CARD
            first = sentence(card=card, player=public.name(to) if isinstance(to, int) else None)
    return series([first, *rest])


def _draw(facts: ViewFacts, penalty: Penalty | None) -> Text:
    if penalty and penalty.until_color:
        return say.DRAW_TO_COLOR(color=penalty.until_color)
    if penalty:
        return say.DRAW_SOME(count=penalty.count)
    if facts.draw_size + len(facts.discard_pile) == 1:
        return say.DRAW_NOTHING
    return say.DRAW_TO_PLAY if facts.public.tables.draws_until_playable else say.DRAW_SOME(count=1)
