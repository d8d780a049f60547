"""Host actions that move or show cards."""

from collections.abc import Iterable, Set
from typing import Any, Literal, final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.limits import (
    MAX_CARDS,
)
from uno_rules._base.wording import as_identifier, brief, listed
from uno_rules._cards.cards import Card, as_card
from uno_rules._messages.actions import as_seat
from uno_rules._messages.host_actions.base import HostAction
from uno_rules._messages.names import Namer, destination, origin
from uno_rules._text.catalogue import actions as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.phrases import Text


def _seat_or(value: Any, what: str, *words: str) -> Any:
    if not isinstance(value, str):
        return as_seat(value)
    if as_identifier(value) not in words:
        raise UnoError(
            f"{what} must be {listed(['a seat', *map(repr, words)], 'or')}, not {brief(value)}"
        )
    return as_identifier(value)


def _cards(cards: Iterable[Card | str], what: str) -> tuple[Card, ...]:
    ordered = sorted(cards, key=str) if isinstance(cards, Set) else cards
    return tuple(map(as_card, checks.ordered(ordered, what, MAX_CARDS, UnoError)))


@final
@attrs.frozen(init=False, repr=False)
class ForceDraw(HostAction):
    """Make a player in the round draw, with the usual reshuffles and hand limit.

    Attributes:
        player: The seat that draws.
        n: How many cards. With 0, the action does nothing.
        until: The player stops early after drawing any of these cards. The deck must have at least
            one of them.

    Examples:
        >>> uno.ForceDraw(1, 20, until=["red 1", "blue 1"])
        ForceDraw(1, 20, until=['red 1', 'blue 1'])
    """

    player: int
    n: int
    until: tuple[Card, ...] = attrs.field(default=(), kw_only=True)

    def __init__(self, player: int, n: int, *, until: Iterable[Card | str] = ()) -> None:
        checks.set_fields(
            self,
            player=as_seat(player),
            n=checks.whole_number(n, "n"),
            until=_cards(until, "until"),
        )

    def _text(self, name: Namer) -> Text:
        sentence = say.FORCE_DRAW_UNTIL if self.until else say.FORCE_DRAW
        return sentence(
            player=name(self.player), count=self.n, cards=one_of(dict.fromkeys(self.until))
        )


@final
@attrs.frozen(init=False, repr=False)
class MoveCard(HostAction):
    """Move one card without triggering its effect.

    It cannot move a player's last card or the top discard.

    If `source` has several copies, the first is moved: the first in a hand, the next to be drawn,
    or the highest under the top discard. The card goes to the end of a hand, on top of the draw
    pile, or just under the top discard.

    Attributes:
        card: The card.
        source: The seat or pile that has it.
        to: Where it goes. It must differ from `source`, unless both are the draw pile.
    """

    card: Card
    source: int | Literal["draw_pile", "discard_pile"]
    to: int | Literal["draw_pile", "discard_pile"]

    def __init__(
        self,
        card: Card | str,
        source: int | Literal["draw_pile", "discard_pile"],
        to: int | Literal["draw_pile", "discard_pile"],
    ) -> None:
        checks.set_fields(
            self,
            card=as_card(card),
            source=_seat_or(source, "source", "draw_pile", "discard_pile"),
            to=_seat_or(to, "to", "draw_pile", "discard_pile"),
        )

    def _text(self, name: Namer) -> Text:
        return say.MOVE(
            card=self.card, origin=origin(self.source, name), destination=destination(self.to, name)
        )


@final
@attrs.frozen(init=False, repr=False)
class ShowHand(HostAction):
    """Show a hand, or some of its cards, once. The cards appear in the `HandShown` event.

    Attributes:
        player: The seat whose cards are shown.
        to: The seat in the round that sees them, or `"all"`, which includes spectators.
        cards: The cards to show, which the player must hold. `None` shows the whole hand.
    """

    player: int
    to: int | Literal["all"]
    cards: tuple[Card, ...] | None = attrs.field(default=None, kw_only=True)

    def __init__(
        self, player: int, to: int | Literal["all"], *, cards: Iterable[Card | str] | None = None
    ) -> None:
        checks.set_fields(
            self,
            player=as_seat(player),
            to=_seat_or(to, "to", "all"),
            cards=None if cards is None else _cards(cards, "cards"),
        )

    def _text(self, name: Namer) -> Text:
        player, is_whole = name(self.player), self.cards is None
        if self.to == "all":
            return (say.SHOW_ALL if is_whole else say.SHOW_ALL_SOME)(player=player)
        if self.to == self.player:
            return say.SHOW_OWN(player=player)
        return (say.SHOW if is_whole else say.SHOW_SOME)(player=player, viewer=name(self.to))


@final
@attrs.frozen(repr=False)
class TradeHands(HostAction):
    """Make two players in the round swap hands, as after a 7 under `seven_zero`.

    It is refused in `Phase.DRAWN` and `Phase.MORE`, and while the current decision depends on
    either hand. A third player who can be caught can still be caught afterwards, unless
    `uno_after_swap` now exposes one of these two.

    Attributes:
        player: The seat that counts as having moved the hands.
        other: The other seat.
    """

    player: int = attrs.field(converter=as_seat)
    other: int = attrs.field(converter=as_seat)

    def _text(self, name: Namer) -> Text:
        return say.TRADE(player=name(self.player), other=name(self.other))


@final
@attrs.frozen(repr=False)
class AskForCard(HostAction):
    """Make a player choose one of their cards to give away. They must hold at least two.

    It is allowed in `Phase.TURN`, and while other questions or requests for a card are waiting.
    Players answer these in order, and then the interrupted turn begins again. It ends any chance to
    jump in.

    Attributes:
        player: The seat that has to `Give`.
        to: Another seat, or the discard pile.
    """

    player: int = attrs.field(converter=as_seat)
    to: int | Literal["discard_pile"]

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, to=_seat_or(self.to, "to", "discard_pile"))

    def _text(self, name: Namer) -> Text:
        return say.ASK(player=name(self.player), destination=destination(self.to, name))
