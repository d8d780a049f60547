"""Telling a player what they have to do, so that a frontend needs no sentence of its own."""

from collections.abc import Iterator

from uno_rules._commands.labels import label
from uno_rules._engine.decisions.penalty import FAILED_CHALLENGE_EXTRA
from uno_rules._engine.legality.defaults import draw_reaches_limit
from uno_rules._engine.table.flow import uno_penalty_of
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
from uno_rules._messages.names import destination, namer
from uno_rules._messages.values import AfterColor, Phase
from uno_rules._ready_made.mods import SkipAnswersSkip
from uno_rules._state.position import PublicFacts
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.catalogue import mods
from uno_rules._text.catalogue import prompts as say
from uno_rules._text.catalogue.actions import PLAY
from uno_rules._text.catalogue.events import WINS_GAME
from uno_rules._text.catalogue.lists import all_of, one_of_clauses
from uno_rules._text.phrases import Text
from uno_rules._text.typos import any_of

_NAMING_A_COLOR = {
    AfterColor.TAKE_TURN: say.NAME_AND_PLAY,
    AfterColor.END_TURN: say.NAME_AND_PASS,
    AfterColor.ROULETTE: say.NAME_AND_DRAW,
}


def prompt(facts: ViewFacts, actions: tuple[Action, ...]) -> Iterator[Text]:
    public, player = facts.public, facts.viewer.player
    board = public.board
    if player == public.turn and not board.ranking:
        yield _task(facts, _choices(facts, actions))
    else:
        if player is not None and not board.ranking and player not in board.in_game:
            yield say.YOU_HAVE_LEFT
        elif player is not None and not board.result and player not in board.in_round:
            yield say.YOU_ARE_OUT
        yield _wait(public)
        if any(isinstance(action, Play) for action in actions):
            yield say.MAY_JUMP(card=public.top)
    for action in actions:
        yield from _stakes(facts, action)


def _task(facts: ViewFacts, choices: Text) -> Text:
    """What the player whose turn it is has to do."""
    public, decision = facts.public, facts.public.decision
    penalty, to = decision.penalty, decision.give_to
    if decision.phase is Phase.MORE:
        return say.GO_ON_STACKING(count=penalty.count) if penalty else say.GO_ON
    if penalty:
        sentence = say.YOU_OWE_UNTIL if penalty.until_color else say.YOU_OWE
        return sentence(count=penalty.count, color=penalty.until_color, choices=choices)
    if decision.after_color:
        return _NAMING_A_COLOR[decision.after_color]
    if decision.question:
        return say.CHOOSE(question=decision.question.text, options=choices)
    if to is not None:
        return say.GIVE(player=public.name(to)) if isinstance(to, int) else say.DISCARD
    if decision.phase is Phase.DRAWN:
        return say.YOU_DREW(card=facts.hand[-1], choices=choices)
    if public.board.result:
        return say.YOUR_DEAL
    return (mods.YOU_ARE_SKIPPED if _is_skipped(public) else say.YOUR_TURN)(choices=choices)


def _wait(public: PublicFacts) -> Text:
    """What the other players are waiting for."""
    decision, name = public.decision, namer(public.board.names)
    player, penalty = name(public.turn), decision.penalty
    if public.board.ranking:
        winners = public.board.ranking[0]
        return WINS_GAME(players=all_of(map(name, winners)), count=len(winners))
    if decision.phase is Phase.PENALTY and penalty and penalty.count:
        return say.TO_ANSWER(player=player, count=penalty.count)
    if decision.after_color is AfterColor.ROULETTE:
        return say.TO_DRAW_TO_COLOR(player=player)
    if decision.question:
        return say.TO_CHOOSE(player=player, question=decision.question.text)
    if decision.give_to is not None:
        return say.TO_GIVE(player=player, destination=destination(decision.give_to, name))
    if _is_skipped(public):
        return mods.IS_BEING_SKIPPED(player=player)
    return public.turn_changed(public.step)._text(name)


def _stakes(facts: ViewFacts, action: Action) -> Iterator[Text]:
    """What depends on an action. A number is given only if no mod can change it."""
    public, penalty = facts.public, facts.public.decision.penalty
    is_certain = not (public.mods and public.mods.having["cards_to_draw"])
    if isinstance(action, Draw) and draw_reaches_limit(facts):
        yield say.KNOCK_OUT if is_certain else say.KNOCK_OUT_UNCERTAIN
    elif isinstance(action, Draw) and penalty and penalty.count and not is_certain:
        yield say.COUNT_MAY_CHANGE
    elif isinstance(action, Challenge) and penalty:
        sentence = say.CHALLENGE_STAKES if is_certain else say.CHALLENGE_STAKES_UNCERTAIN
        yield sentence(player=public.name(penalty.source), count=FAILED_CHALLENGE_EXTRA)
    elif isinstance(action, CallUno):
        sentence = say.MAY_CALL if is_certain else say.MAY_CALL_UNCERTAIN
        yield sentence(count=uno_penalty_of(public, action.player))
    elif isinstance(action, Catch):
        yield say.MAY_CATCH(player=public.name(action.target))


def _choices(facts: ViewFacts, actions: tuple[Action, ...]) -> Text:
    if options := [action.option for action in actions if isinstance(action, Choose)]:
        return any_of(options)
    choices = [label(facts, each) for each in actions if isinstance(each, Draw | Pass | Challenge)]
    if cards := {action.card for action in actions if isinstance(action, Play)}:
        if facts.public.decision.phase is Phase.DRAWN:
            choices.insert(0, PLAY(card=cards.pop()))
        else:
            choices.insert(0, mods.PLAY_A_SKIP if _is_skipped(facts.public) else say.PLAY_A_CARD)
    return one_of_clauses(choices)


def _is_skipped(public: PublicFacts) -> bool:
    in_force = public.mods.mods if public.mods and public.decision.phase is Phase.TURN else ()
    return any(isinstance(mod, SkipAnswersSkip) and mod.victim == public.turn for mod in in_force)
