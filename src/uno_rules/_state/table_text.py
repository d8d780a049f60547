"""The table as lines of text, for printing a state or a view."""

from collections.abc import Iterator

from uno_rules._custom.base import described
from uno_rules._messages.values import Phase
from uno_rules._state.decision import Decision
from uno_rules._state.position import PublicFacts, Visible
from uno_rules._text.catalogue import table as say
from uno_rules._text.catalogue.lists import all_of, series_of_clauses
from uno_rules._text.catalogue.mods import IN_FORCE
from uno_rules._text.phrases import Text

_TASKS = {
    Phase.DRAWN: say.HAS_DRAWN,
    Phase.COLOR: say.TO_NAME,
    Phase.ROUND_OVER: say.TO_DEAL,
    Phase.MORE: say.TO_GO_ON,
    Phase.GIVE: say.TO_GIVE,
}


def public_lines(visible: Visible, draw_size: int) -> Iterator[Text]:
    public = visible.public
    board, top, color = public.board, public.top, public.color
    yield say.PILES(
        round=board.round_number,
        top=say.WITH_COLOR(card=top, color=color) if color is not top.color else top,
        draw=draw_size,
        direction=say.CLOCKWISE if public.direction == 1 else say.ANTICLOCKWISE,
    )
    for seat in board.in_game:
        facts = series_of_clauses(_facts_of(public, seat, visible.hand_sizes[seat]))
        mark = ">" if seat == public.turn else " "
        yield say.SEAT(mark=mark, seat=seat, player=board.names[seat], facts=facts)
    for mod in public.mods.mods if public.mods else ():
        yield IN_FORCE(rule=described(mod))
    if board.ranking:
        yield say.WON_BY(players=all_of(board.names[seat] for seat in board.ranking[0]))


def _facts_of(public: PublicFacts, seat: int, hand_size: int) -> Iterator[Text]:
    yield say.CARDS(count=hand_size)
    yield say.POINTS(count=public.board.scores[seat])
    if seat not in public.board.in_round:
        yield say.OUT
    if seat == public.exposed:
        yield say.EXPOSED
    if seat == public.turn and (task := _task(public.decision)):
        yield task


def _task(decision: Decision) -> Text | None:
    if decision.phase is Phase.PENALTY and (penalty := decision.penalty):
        sentence = say.OWES_UNTIL if penalty.until_color else say.OWES
        return sentence(count=penalty.count, color=penalty.until_color)
    if decision.question:
        return say.TO_CHOOSE(question=decision.question.text)
    return _TASKS.get(decision.phase)
