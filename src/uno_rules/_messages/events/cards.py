"""Events in which cards move."""

from typing import Literal

import attrs

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Side
from uno_rules._messages.events.base import Event, Viewer, secret
from uno_rules._messages.names import Namer, destination, origin
from uno_rules._messages.values import DrawCause, HandMove, Place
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


def _sees_move(viewer: Viewer, source: Place, to: Place) -> bool:
    return any(end == "discard_pile" or end in viewer.sees for end in (source, to))


def _sees_source(viewer: Viewer, source: Place) -> bool:
    return _sees_places(viewer, source) if isinstance(source, int) else source == "discard_pile"


def _sees_new_back(viewer: Viewer, to: Place) -> bool:
    return isinstance(to, int) and _sees_backs(viewer, to)


def _is_shown(viewer: Viewer, seat: int, to: int | str) -> bool:
    return to in ("all", viewer.player) or seat in viewer.sees


@attrs.frozen
class DealerCardDrawn(Event):
    """A player drew for the first deal. The card goes back before the shuffle."""

    player: int
    card: Card

    def _sentence(self, name: Namer) -> Text:
        return say.DEALER_CARD(player=name(self.player), card=self.card)


@attrs.frozen
class FirstCardTurned(Event):
    """A card from the draw pile started the discard pile."""

    card: Card
    passed_over: tuple[Card, ...]
    """Cards that could not start, and went into the middle of the draw pile."""

    def _sentence(self, name: Namer) -> Text:
        sentence = say.FIRST_CARD_AFTER if self.passed_over else say.FIRST_CARD
        return sentence(card=self.card, cards=all_of(self.passed_over))


@attrs.frozen
class CardsDrawn(Event):
    """Cards went from the draw pile to the end of a hand. A reshuffle splits a draw in two events."""

    player: int
    cause: DrawCause
    count: int
    """0 when there was nothing to draw, or the player was `spared`."""
    index: int
    """The place in the hand of the first of them."""
    cards: tuple[Card, ...] | None = attrs.field(metadata=secret(_sees_draw, "player", "cause"))
    """`None` for those who do not see the hand, unless they were drawn face up."""
    backs: tuple[Card, ...] | None = attrs.field(metadata=secret(_sees_backs, "player"))
    """Their other faces. `None` in the holder's view and with a one-sided deck."""
    spared: bool = False
    """Whether a mod made it a draw of no cards."""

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
    """The discards under the top card became the draw pile."""

    count: int

    def _sentence(self, name: Namer) -> Text:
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
    target: int | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)
    """The seat that the play named, to swap hands with or for a custom effect."""

    def _sentence(self, name: Namer) -> Text:
        player = name(self.player)
        if self.target is None:
            return (say.JUMPS_IN if self.jumped else say.PLAYS)(player=player, card=self.card)
        sentence = say.JUMPS_IN_ON if self.jumped else say.PLAYS_ON
        return sentence(player=player, card=self.card, target=name(self.target))


@attrs.frozen
class CardsDiscarded(Event):
    """The rest of a colour went from a hand to just under the top card, in hand order."""

    player: int
    cards: tuple[Card, ...]
    indexes: tuple[int, ...] | None = attrs.field(metadata=secret(_sees_places, "player"))
    """Their places once the played card had gone. `None` where `CardPlayed.index` is."""

    def _sentence(self, name: Namer) -> Text:
        return say.DISCARDS(player=name(self.player), cards=all_of(self.cards))


@attrs.frozen
class HandDiscarded(Event):
    """A leaving or knocked-out player's hand went under the discard pile, its first card lowest."""

    player: int
    cards: tuple[Card, ...]

    def _sentence(self, name: Namer) -> Text:
        return say.DISCARDS_HAND(player=name(self.player), count=len(self.cards))


@attrs.frozen
class HandsMoved(Event):
    """Hands were swapped, passed on or shuffled together, by `player`'s card or by `TradeHands`."""

    player: int
    cause: HandMove
    moves: tuple[tuple[int, int], ...]
    """`(from, to)` for each hand that moved whole. Empty after a shuffle."""
    hand_sizes: tuple[int, ...]
    hands: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret(_sees_faces))
    """Each seat's hand afterwards. `None` for those that a view may not see."""
    backs: tuple[tuple[Card, ...] | None, ...] | None = attrs.field(metadata=secret(_sees_backs))
    """Their other faces, with `None` for one's own. `None` with a one-sided deck."""

    def _sentence(self, name: Namer) -> Text:
        if self.cause is HandMove.SWAP:
            return say.SWAP(players=all_of(name(giver) for giver, _ in self.moves))
        return say.ROTATE if self.cause is HandMove.ROTATE else say.SHUFFLE


@attrs.frozen
class Flipped(Event):
    """Both piles and every hand turned over."""

    side: Side
    discard_pile: tuple[Card, ...]
    hands: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret(_sees_faces))
    """Each seat's hand afterwards. `None` for those that a view may not see."""
    backs: tuple[tuple[Card, ...] | None, ...] = attrs.field(metadata=secret(_sees_backs))
    """Their other faces, with `None` for one's own."""

    def _sentence(self, name: Namer) -> Text:
        sentence = say.FLIPS_DARK if self.side is Side.DARK else say.FLIPS_LIGHT
        return sentence(card=series(self.discard_pile[-1:]))


@attrs.frozen
class DrawBackChanged(Event):
    """The draw pile of a two-sided deck shows another back, or `None` when it is empty."""

    card: Card | None

    _routine = True

    def _sentence(self, name: Namer) -> Text:
        return say.PILE_SHOWS(card=self.card) if self.card else say.PILE_EMPTY


@attrs.frozen
class CardMoved(Event):
    """A card was moved or given: to the end of a hand, onto the draw pile, or under the top discard."""

    source: int | Literal["draw_pile", "discard_pile"]
    """A seat or a pile."""
    to: int | Literal["draw_pile", "discard_pile"]
    """A seat or a pile."""
    card: Card | None = attrs.field(metadata=secret(_sees_move, "source", "to"))
    """`None` for those who see neither hand, unless the discard pile is an end."""
    index: int | None = attrs.field(metadata=secret(_sees_source, "source"))
    """Its place in `source`. `None` in views for the draw pile, and where `CardPlayed.index` is."""
    back: Card | None = attrs.field(metadata=secret(_sees_new_back, "to"))
    """Its other face. In a view, `None` unless it lands in another player's hand."""

    def _sentence(self, name: Namer) -> Text:
        sentence = say.MOVES if self.card else say.MOVES_UNSEEN
        return sentence(
            card=self.card, origin=origin(self.source, name), destination=destination(self.to, name)
        )


@attrs.frozen
class HandShown(Event):
    """A hand, or a part of it, was shown. No later view has these cards."""

    player: int
    to: int | Literal["all"]
    hand: tuple[Card, ...] | None = attrs.field(metadata=secret(_is_shown, "player", "to"))
    """The cards that were shown. `None` for those who are not shown them and do not see that hand."""
    partial: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)
    """Whether `ShowHand` listed the cards to show, so that they may not be the whole hand."""

    def _sentence(self, name: Namer) -> Text:
        player, cards = name(self.player), all_of(self.hand or ())
        if self.hand == () and (self.to == "all" or self.partial):
            return say.SHOWS_NOTHING(player=player)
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
