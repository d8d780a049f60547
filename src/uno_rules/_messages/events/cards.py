"""Events in which cards move."""

from typing import Literal

import attrs

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Side
from uno_rules._messages.events.base import Event, Viewer, secret, secret_by_seat
from uno_rules._messages.names import Namer, destination, origin
from uno_rules._messages.values import DrawCause, HandMove, Place
from uno_rules._text.catalogue import events as say
from uno_rules._text.catalogue.lists import all_of, one_of, series
from uno_rules._text.phrases import Text


def _sees_faces(viewer: Viewer, seat: int) -> bool:
    return seat in viewer.sees


def _sees_backs(viewer: Viewer, seat: int, _: object = None) -> bool:
    return seat != viewer.player


def _sees_places(viewer: Viewer, seat: int, _: object = None) -> bool:
    return seat in viewer.sees or viewer.backs_show


def _sees_draw(viewer: Viewer, seat: int, cause: DrawCause) -> bool:
    return seat in viewer.sees or cause == "roulette"


def _sees_move(viewer: Viewer, source: Place, to: Place) -> bool:
    return any(end == "discard_pile" or end in viewer.sees for end in (source, to))


def _sees_source(viewer: Viewer, source: Place, to: Place) -> bool:
    return _sees_places(viewer, source) if isinstance(source, int) else source == "discard_pile"


def _sees_new_back(viewer: Viewer, source: Place, to: Place) -> bool:
    return isinstance(to, int) and _sees_backs(viewer, to)


def _is_shown(viewer: Viewer, seat: int, to: int | str) -> bool:
    return to in ("all", viewer.player) or seat in viewer.sees


@attrs.frozen
class DealerCardDrawn(Event):
    """A player drew a card to decide who deals first. The card goes back before the shuffle.

    Attributes:
        player: The seat that drew.
        card: The card that they drew.
    """

    player: int
    card: Card

    def _sentence(self, name: Namer) -> Text:
        return say.DEALER_CARD(player=name(self.player), card=self.card)


@attrs.frozen
class FirstCardTurned(Event):
    """A card from the draw pile started the discard pile.

    Attributes:
        card: The card that is now on top.
        passed_over: The cards that were turned before it but may not start the pile. They went into
            the middle of the draw pile.
    """

    card: Card
    passed_over: tuple[Card, ...]

    def _sentence(self, name: Namer) -> Text:
        sentence = say.FIRST_CARD_AFTER if self.passed_over else say.FIRST_CARD
        return sentence(card=self.card, cards=one_of(dict.fromkeys(self.passed_over)))


@attrs.frozen
class CardsDrawn(Event):
    """Cards went from the draw pile to the end of a hand.

    If the discards are reshuffled during a draw, that draw is reported as two events.

    Attributes:
        player: The seat that drew.
        cause: Why they drew.
        count: The number of cards. It is 0 if there was nothing to draw, or if `spared` is true.
        index: The position of the first new card in the hand.
        cards: The cards. `None` for viewers who cannot see the hand, unless the cards were drawn
            face up.
        backs: The other faces of the cards. `None` in the view of the player who drew, and with a
            one-sided deck.
        spared: Whether a mod reduced the draw to no cards.
    """

    player: int
    cause: DrawCause
    count: int
    index: int
    cards: tuple[Card, ...] | None = attrs.field(metadata=secret(_sees_draw))
    backs: tuple[Card, ...] | None = attrs.field(metadata=secret(_sees_backs))
    spared: bool = False

    def _sentence(self, name: Namer) -> Text:
        if not self.count:
            sentence = say.SPARED if self.spared else say.DRAWS_NOTHING
        elif self.cause in (DrawCause.DEAL, DrawCause.JOIN):
            sentence = say.IS_DEALT_THESE if self.cards else say.IS_DEALT
        else:
            sentence = say.DRAWS_THESE if self.cards else say.DRAWS
        return sentence(player=name(self.player), count=self.count, cards=all_of(self.cards or ()))


@attrs.frozen
class Reshuffled(Event):
    """The discards under the top card became the draw pile.

    Attributes:
        count: The number of cards that were shuffled.
    """

    count: int

    def _sentence(self, name: Namer) -> Text:
        return say.RESHUFFLED(count=self.count)


@attrs.frozen
class CardPlayed(Event):
    """A card went from a hand to the top of the discard pile.

    Attributes:
        player: The seat that played.
        card: The card.
        index: The position that the card had in the hand. `None` for viewers who cannot see the
            hand, unless the deck is two-sided.
        jumped: Whether the card was played out of turn.
        target: The seat that the play named, to swap hands with or for a custom effect.
    """

    player: int
    card: Card
    index: int | None = attrs.field(metadata=secret(_sees_places))
    jumped: bool
    target: int | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)

    def _sentence(self, name: Namer) -> Text:
        player = name(self.player)
        if self.target is None:
            return (say.JUMPS_IN if self.jumped else say.PLAYS)(player=player, card=self.card)
        sentence = say.JUMPS_IN_ON if self.jumped else say.PLAYS_ON
        return sentence(player=player, card=self.card, target=name(self.target))


@attrs.frozen
class CardsDiscarded(Event):
    """A player discarded the rest of their cards of one colour. The cards went just under the top card.

    Attributes:
        player: The seat that discarded.
        cards: The cards, in the order that they had in the hand.
        indexes: Their positions in the hand after the played card was removed. `None` whenever
            `CardPlayed.index` is `None`.
    """

    player: int
    cards: tuple[Card, ...]
    indexes: tuple[int, ...] | None = attrs.field(metadata=secret(_sees_places))

    def _sentence(self, name: Namer) -> Text:
        return say.DISCARDS(player=name(self.player), cards=all_of(self.cards))


@attrs.frozen
class HandDiscarded(Event):
    """A player left or was knocked out, and their hand went under the discard pile.

    Attributes:
        player: The seat that held the cards.
        cards: The cards. The first is now at the bottom of the pile.
    """

    player: int
    cards: tuple[Card, ...]

    def _sentence(self, name: Namer) -> Text:
        return say.DISCARDS_HAND(player=name(self.player), count=len(self.cards))


@attrs.frozen
class HandsMoved(Event):
    """Hands were swapped, passed on or shuffled together, by a card or by `TradeHands`.

    Attributes:
        player: The seat that moved the hands.
        cause: How the hands moved.
        moves: A pair of seats, `(from, to)`, for each hand that moved as a whole. It is empty after
            a shuffle.
        hand_sizes: The number of cards that each seat holds afterwards.
        hands: Each seat's hand afterwards, with `None` for each hand that the viewer cannot see.
        backs: The other faces of each hand, with `None` for the viewer's own. The whole field is
            `None` with a one-sided deck.
    """

    player: int
    cause: HandMove
    moves: tuple[tuple[int, int], ...]
    hand_sizes: tuple[int, ...]
    hands: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret_by_seat(_sees_faces))
    backs: tuple[tuple[Card, ...] | None, ...] | None = attrs.field(
        metadata=secret_by_seat(_sees_backs)
    )

    def _sentence(self, name: Namer) -> Text:
        if self.cause is HandMove.SWAP:
            return say.SWAP(players=all_of(name(giver) for giver, _ in self.moves))
        return say.ROTATE if self.cause is HandMove.ROTATE else say.SHUFFLE


@attrs.frozen
class Flipped(Event):
    """Both piles and every hand were turned over.

    Attributes:
        side: The side that is now in play.
        discard_pile: The discard pile afterwards, bottom card first.
        hands: Each seat's hand afterwards, with `None` for each hand that the viewer cannot see.
        backs: The other faces of each hand, with `None` for the viewer's own.
    """

    side: Side
    discard_pile: tuple[Card, ...]
    hands: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret_by_seat(_sees_faces))
    backs: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret_by_seat(_sees_backs))

    def _sentence(self, name: Namer) -> Text:
        sentence = say.FLIPS_DARK if self.side is Side.DARK else say.FLIPS_LIGHT
        return sentence(card=series(self.discard_pile[-1:]))


@attrs.frozen
class DrawBackChanged(Event):
    """The draw pile of a two-sided deck now shows a different back.

    Attributes:
        card: The back of the next card to be drawn, or `None` if the pile is empty.
    """

    card: Card | None

    _routine = True

    def _sentence(self, name: Namer) -> Text:
        return say.PILE_SHOWS(card=self.card) if self.card else say.PILE_EMPTY


@attrs.frozen
class CardMoved(Event):
    """A card was moved or given.

    It went to the end of a hand, on top of the draw pile, or just under the top discard.

    Attributes:
        source: The seat or pile that the card came from.
        to: The seat or pile that the card went to.
        card: The card. `None` for viewers who can see neither hand, unless the card came from or
            went to the discard pile.
        index: The position that the card had in `source`. In a view, it is `None` for the draw
            pile, and for a hand whenever `CardPlayed.index` would be `None`.
        back: The other face of the card. In a view, it is `None` unless the card went to another
            player's hand.
    """

    source: int | Literal["draw_pile", "discard_pile"]
    to: int | Literal["draw_pile", "discard_pile"]
    card: Card | None = attrs.field(metadata=secret(_sees_move))
    index: int | None = attrs.field(metadata=secret(_sees_source))
    back: Card | None = attrs.field(metadata=secret(_sees_new_back))

    def _sentence(self, name: Namer) -> Text:
        sentence = say.MOVES if self.card else say.MOVES_UNSEEN
        return sentence(
            card=self.card, origin=origin(self.source, name), destination=destination(self.to, name)
        )


@attrs.frozen
class HandShown(Event):
    """A hand, or a part of it, was shown. Later views do not repeat these cards.

    Attributes:
        player: The seat whose cards were shown.
        to: The seat that saw them, or `"all"`.
        hand: The cards that were shown. `None` for other viewers, unless they can see that hand
            anyway.
        partial: Whether `ShowHand` listed the cards to show. If so, they may be only part of the
            hand.
    """

    player: int
    to: int | Literal["all"]
    hand: tuple[Card, ...] | None = attrs.field(metadata=secret(_is_shown))
    partial: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)

    def _sentence(self, name: Namer) -> Text:
        player, cards = name(self.player), all_of(self.hand or ())
        if self.hand == () and (self.to == "all" or self.partial):
            return (say.SHOWS_NONE if self.partial else say.SHOWS_NOTHING)(player=player)
        if self.to == "all":
            sentence = say.SHOWS_ALL_SOME if self.partial else say.SHOWS_ALL
            return sentence(player=player, cards=cards)
        if self.to == self.player:
            return say.LOOKS(player=player)
        if self.partial:
            sentence = say.SHOWS_SOME_THESE if self.hand else say.SHOWS_SOME
        else:
            sentence = say.SHOWS_THESE if self.hand else say.SHOWS
        return sentence(player=player, viewer=name(self.to), cards=cards)
