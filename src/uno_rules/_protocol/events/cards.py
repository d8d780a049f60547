"""Events in which cards move."""

import attrs

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Side
from uno_rules._protocol.events.base import Event, Viewer, secret, secret_by_seat
from uno_rules._protocol.names import Namer
from uno_rules._protocol.terms import DrawCause, HandMove
from uno_rules._text.catalogue import events as say
from uno_rules._text.catalogue.lists import all_of, series
from uno_rules._text.phrases import Text


def _sees_faces(viewer: Viewer, seat: int) -> bool:
    return seat in viewer.sees


def _sees_backs(viewer: Viewer, seat: int) -> bool:
    return seat != viewer.player


def _sees_places(viewer: Viewer, seat: int) -> bool:
    return seat in viewer.sees or viewer.backs_show


def _sees_draw(viewer: Viewer, seat: int, cause: DrawCause) -> bool:
    return seat in viewer.sees or cause is DrawCause.ROULETTE


@attrs.frozen
class DealerCardDrawn(Event):
    """A player drew for the first deal. The card goes back before the shuffle."""

    player: int
    card: Card

    def _text(self, name: Namer) -> Text:
        return say.DEALER_CARD(player=name(self.player), card=self.card)


@attrs.frozen
class FirstCardTurned(Event):
    """A card from the draw pile started the discard pile."""

    card: Card
    passed_over: tuple[Card, ...]
    """Cards that could not start, and went into the middle of the draw pile."""

    def _text(self, name: Namer) -> Text:
        sentence = say.FIRST_CARD_AFTER if self.passed_over else say.FIRST_CARD
        return sentence(card=self.card, cards=all_of(self.passed_over))


@attrs.frozen
class CardsDrawn(Event):
    """Cards went from the draw pile to the end of a hand. A reshuffle splits a draw in two events."""

    player: int
    cause: DrawCause
    count: int
    """0 when there was nothing to draw."""
    index: int
    """The place in the hand of the first of them."""
    cards: tuple[Card, ...] | None = attrs.field(metadata=secret(_sees_draw, "player", "cause"))
    """`None` for those who do not see the hand, unless they were drawn face up."""
    backs: tuple[Card, ...] | None = attrs.field(metadata=secret(_sees_backs, "player"))
    """Their other faces. `None` in the holder's view and with a one-sided deck."""

    def _text(self, name: Namer) -> Text:
        if not self.count:
            sentence = say.DRAWS_NOTHING
        elif self.cause in (DrawCause.DEAL, DrawCause.JOIN):
            sentence = say.IS_DEALT_THESE if self.cards else say.IS_DEALT
        else:
            sentence = say.DRAWS_THESE if self.cards else say.DRAWS
        return sentence(player=name(self.player), count=self.count, cards=all_of(self.cards or ()))


@attrs.frozen
class Reshuffled(Event):
    """The discards under the top card became the draw pile."""

    count: int

    def _text(self, name: Namer) -> Text:
        return say.RESHUFFLED(count=self.count)


@attrs.frozen
class CardPlayed(Event):
    """A card went from a hand to the top of the discard pile."""

    player: int
    card: Card
    index: int | None = attrs.field(metadata=secret(_sees_places, "player"))
    """Its place in the hand. `None` for those who do not see the hand, unless backs show."""
    jumped: bool
    """Whether it was played out of turn."""

    def _text(self, name: Namer) -> Text:
        return (say.JUMPS_IN if self.jumped else say.PLAYS)(
            player=name(self.player), card=self.card
        )


@attrs.frozen
class CardsDiscarded(Event):
    """The rest of a colour went from a hand to just under the top card, in hand order."""

    player: int
    cards: tuple[Card, ...]
    indexes: tuple[int, ...] | None = attrs.field(metadata=secret(_sees_places, "player"))
    """Their places once the played card had gone. `None` where `CardPlayed.index` is."""

    def _text(self, name: Namer) -> Text:
        return say.DISCARDS(player=name(self.player), cards=all_of(self.cards))


@attrs.frozen
class HandDiscarded(Event):
    """A leaving or knocked-out player's hand went under the discard pile, its first card lowest."""

    player: int
    cards: tuple[Card, ...]

    def _text(self, name: Namer) -> Text:
        return say.DISCARDS_HAND(player=name(self.player), count=len(self.cards))


@attrs.frozen
class HandsMoved(Event):
    """Hands were swapped, passed on or shuffled together by `player`'s card."""

    player: int
    cause: HandMove
    moves: tuple[tuple[int, int], ...]
    """`(from, to)` for each hand that moved whole. Empty after a shuffle."""
    hand_sizes: tuple[int, ...]
    hands: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret_by_seat(_sees_faces))
    """Each seat's hand afterwards. `None` for those that a view may not see."""
    backs: tuple[tuple[Card, ...] | None, ...] | None = attrs.field(
        metadata=secret_by_seat(_sees_backs)
    )
    """Their other faces, with `None` for one's own. `None` with a one-sided deck."""

    def _text(self, name: Namer) -> Text:
        if self.cause is HandMove.SWAP:
            return say.SWAP(players=all_of(name(giver) for giver, _ in self.moves))
        return say.ROTATE if self.cause is HandMove.ROTATE else say.SHUFFLE


@attrs.frozen
class Flipped(Event):
    """Both piles and every hand turned over."""

    side: Side
    discard_pile: tuple[Card, ...]
    hands: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret_by_seat(_sees_faces))
    """Each seat's hand afterwards. `None` for those that a view may not see."""
    backs: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret_by_seat(_sees_backs))
    """Their other faces, with `None` for one's own."""

    def _text(self, name: Namer) -> Text:
        sentence = say.FLIPS_DARK if self.side is Side.DARK else say.FLIPS_LIGHT
        return sentence(card=series(self.discard_pile[-1:]))


@attrs.frozen
class DrawBackChanged(Event):
    """The draw pile of a two-sided deck shows another back, or `None` when it is empty."""

    card: Card | None

    _routine = True

    def _text(self, name: Namer) -> Text:
        return say.PILE_SHOWS(card=self.card) if self.card else say.PILE_EMPTY
