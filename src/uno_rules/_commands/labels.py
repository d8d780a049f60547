"""The label of an action. It uses the view, so it can say how many cards a draw takes."""

from uno_rules._messages.actions import (
    Action,
    Challenge,
    ChooseColor,
    Draw,
    Give,
    Pass,
    Play,
    steps_of,
)
from uno_rules._messages.names import namer
from uno_rules._messages.values import AfterColor, Penalty, Phase
from uno_rules._rules.choices import Drawing
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.catalogue import prompts as say
from uno_rules._text.catalogue.actions import DRAW
from uno_rules._text.catalogue.lists import series_of_clauses
from uno_rules._text.phrases import Text


def label(facts: ViewFacts, action: Action) -> Text:
    public, decision = facts.public, facts.public.decision
    penalty, to, has_turn = decision.penalty, decision.give_to, action.player == public.turn
    traits = public.tables.traits.get(action.card) if isinstance(action, Play) else None
    swaps = traits is not None and traits.hand_move is not None
    first, *rest = steps_of(action, namer(public.board.names), swaps)
    match action:
        case Play(card=card) if not has_turn and decision.jump_open:
            first = say.JUMP_IN(card=card)
        case Draw():
            first = _draw(facts, penalty if has_turn else None)
        case Pass() if (
            has_turn and action.player == facts.viewer.player and decision.phase is Phase.DRAWN
        ):
            first = say.KEEP(card=facts.hand[-1])
        case Challenge() if penalty:
            first = say.CHALLENGE(player=public.name(penalty.source))
        case ChooseColor(color=color) if decision.after_color is AfterColor.ROULETTE:
            rest = [say.DRAW_TO_COLOR(color=color)]
        case Give(card=card) if to is not None:
            sentence = say.GIVE_TO if isinstance(to, int) else say.DISCARD_CARD
            first = sentence(card=card, player=public.name(to) if isinstance(to, int) else None)
    return series_of_clauses([first, *rest])


def _draw(facts: ViewFacts, penalty: Penalty | None) -> Text:
    if penalty and penalty.until_color:
        return say.DRAW_TO_COLOR(color=penalty.until_color)
    mods = facts.public.mods
    count_is_unknown = mods is not None and bool(mods.having["cards_to_draw"])
    if penalty:
        return DRAW if count_is_unknown else say.DRAW_SOME(count=penalty.count)
    if facts.draw_size + len(facts.discard_pile) == 1:
        return say.DRAW_NOTHING
    if facts.public.rules.drawing is Drawing.UNTIL_PLAYABLE:
        return say.DRAW_TO_PLAY
    return DRAW if count_is_unknown else say.DRAW_SOME(count=1)
