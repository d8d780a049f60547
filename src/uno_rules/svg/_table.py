"""Draws the table: the seats in a ring around the piles, with the viewer's at the bottom."""

from collections.abc import Sequence

from uno_rules._base.errors import UnoError
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Cards
from uno_rules._state.state import State
from uno_rules._text.language import Language, language_of
from uno_rules._views.view import View, view_for
from uno_rules.svg._layout import FELT, GAP, GOLD, Block, paragraph, stack
from uno_rules.svg._markup import box, picture, placed
from uno_rules.svg._notices import mods_in_force, question
from uno_rules.svg._piles import piles
from uno_rules.svg._seats import Seat

_WIDE, _NARROW, _SIDE = 760, 496, 236  # The widths of a table, a table for two, and a side seat.


def table(view_or_state: View | State, *, language: str | Language = "en") -> str:
    """Draw the table as a player sees it, with each visible hand sorted.

    The picture of a `State` shows every hand, so do not send it to players.

    Raises:
        UnoError: The argument is neither a view nor a state, or the language is unknown.

    Examples:
        >>> from uno_rules import svg
        >>> state = uno.from_position(hands=[["B3", "W"], ["Y4"]], discard_pile=["R5"])
        >>> "yellow 4" in svg.table(state), "yellow 4" in svg.table(uno.view_for(state, 0))
        (True, False)
    """
    language = language_of(language)
    view, hands = _what_is_seen(view_or_state)
    order = view.in_game
    first = order.index(view.player) if view.player in order else 0
    near, *others = [
        Seat(view, seat, hands[seat], language) for seat in order[first:] + order[:first]
    ]
    width = _WIDE if len(others) > 1 else _NARROW
    prompt = view.prompt(language=language)
    parts = [
        _ring(others, piles(view, language), width),
        question(view.question, view.names[view.turn], width, language)
        if view.question
        else paragraph(prompt, width, 17, GOLD, centred=True),
        near.drawn(width, card_scale=0.65),
    ]
    whole = stack([*parts, mods_in_force(view.mods, width, language)] if view.mods else parts)
    size = width + 2 * GAP, round(whole.height) + 2 * GAP
    name = f"{view.describe(language=language)}\n{prompt}"
    return picture(*size, name, box(0, 0, *size, 20, fill=FELT), placed(GAP, GAP, whole.markup))


def _what_is_seen(source: View | State) -> tuple[View, Sequence[Cards | None]]:
    if isinstance(source, State):
        return view_for(source, None), source.hands
    if isinstance(source, View):
        return source, source.result.hands if source.result else source.visible_hands
    raise UnoError(f"expected a State or a View, not {brief(source)}")


def _ring(seats: Sequence[Seat], middle: Block, width: float) -> Block:
    """Seats go up the left and down the right. With an odd number, one is opposite the viewer."""
    pairs, odd = divmod(len(seats), 2)
    margin = _SIDE + GAP if pairs else 0
    left = stack([seat.drawn(_SIDE) for seat in reversed(seats[:pairs])])
    far = seats[pairs].drawn(width - 2 * margin) if odd else Block()
    right = stack([seat.drawn(_SIDE) for seat in seats[pairs + odd :]])
    height = max(left.height, right.height, far.height + GAP + middle.height)
    parts = [
        placed(0, (height - left.height) / 2, left.markup),
        placed(margin, 0, far.markup),
        placed(width - _SIDE, (height - right.height) / 2, right.markup),
        placed(width / 2, (height + far.height + GAP - middle.height) / 2, middle.markup),
    ]
    return Block(height, "".join(parts))
