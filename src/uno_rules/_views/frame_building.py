"""Following a view's events from the view before it, to give a frame for each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color
from uno_rules._messages.events import cards as card_events
from uno_rules._messages.events import flow, seats
from uno_rules._messages.events.base import Event
from uno_rules._messages.values import Direction
from uno_rules._rules.tables import tables_of
from uno_rules._views.frame import Frame

if TYPE_CHECKING:
    from uno_rules._views.view import View

Move = Frame.Move
_Hand = tuple[Card | None, ...]
_MaybeHands = Sequence[Cards | None]

_REMEDY = "pass the same player's view of the state that the last action was applied to"


def frames_of(view: View, before: View | None) -> tuple[Frame, ...]:
    if before is not None:
        _check_comes_before(checks.instance(before, type(view), "the earlier view"), view)
    if not (events := view.events):
        return ()
    if before is None and view.step:
        raise UnoError(f"only a game's first view has no earlier view: {_REMEDY}")
    table = _Table.before_the_deal(view) if before is None else _Table.of(before, view)
    try:
        frames = tuple(table.frame(event, view) for event in events)
    except IndexError:  # An event names a seat or a card that the earlier view does not have.
        frames = ()
    if not frames or table != _Table.of(view, view):
        raise UnoError(f"this view's events do not follow from the earlier view: {_REMEDY}")
    return frames


def _check_comes_before(before: View, view: View) -> None:
    if before.step != view.step - 1:
        remedy = _REMEDY if view.step else "for a game's first view, pass None"
        raise UnoError(f"step {before.step} does not come just before step {view.step}: {remedy}")
    is_new = view.player is not None and view.player >= len(before.names)
    expected = None if is_new else view.player
    if before.player != expected:
        raise UnoError(f"the earlier view is for {_who(before.player)}: pass {_who(expected)}'s")
    if before.rules != view.rules:
        raise UnoError(f"the earlier view is from a game with other rules: {_REMEDY}")


def _who(player: int | None) -> str:
    return "a spectator" if player is None else f"seat {player}"


@attrs.define
class _Table:
    """The fields of a frame, which each event changes in turn.

    The events are redacted for the later view. So a hand that the later view hides is hidden in
    every frame, even if the earlier view showed it.
    """

    open_seats: frozenset[int]
    hands: list[_Hand]
    discard_pile: Cards
    draw_size: int
    draw_back: Card | None
    color: Color | None
    colors: tuple[Color, ...]
    direction: Direction
    scores: tuple[int, ...]

    @classmethod
    def of(cls, shown: View, view: View) -> _Table:
        table = cls(
            frozenset(seat for seat, hand in enumerate(view.visible_hands) if hand is not None),
            [],
            shown.discard_pile,
            shown.draw_size,
            shown.draw_back,
            shown.color,
            shown.colors,
            shown.direction,
            shown.scores,
        )
        table._replace_hands(shown.hand_sizes, shown.visible_hands, shown.backs)
        return table

    @classmethod
    def before_the_deal(cls, view: View) -> _Table:
        table = cls.of(view, view)
        table._gather(view)
        table.draw_back, table.scores = None, (0,) * len(view.names)
        return table

    def frame(self, event: Event, view: View) -> Frame:
        moves = self._move_cards(event)
        self._follow(event, view)
        return Frame(
            event,
            tuple(moves),
            tuple(self.hands),
            self.discard_pile,
            self.draw_size,
            self.draw_back,
            self.color,
            self.colors,
            self.direction,
            self.scores,
        )

    def _move_cards(self, event: Event) -> list[Move]:
        match event:
            case card_events.FirstCardTurned(card):
                self.draw_size, self.discard_pile = self.draw_size - 1, (card,)
                return [Move(card, "draw_pile", "discard_pile")]
            case card_events.CardsDrawn(seat, count=count, cards=faces, backs=backs):
                drawn = self._seen(seat, count, faces, backs)
                self.draw_size -= count
                self.hands[seat] += drawn
                return [Move(card, "draw_pile", seat) for card in faces or drawn]
            case card_events.CardPlayed(seat, card, index):
                return self._discard(seat, (card,), [index or 0], len(self.discard_pile))
            case card_events.CardsDiscarded(seat, cards, indexes):
                return self._discard(seat, cards, indexes or range(len(cards)), -1)
            case card_events.HandDiscarded(seat, cards):
                return self._discard(seat, cards, range(len(cards)), 0)
            case card_events.CardMoved():
                return [self._move_one(event)]
            case card_events.HandsMoved():
                old = self.hands
                self._replace_hands(event.hand_sizes, event.hands, event.backs)
                return [
                    Move(card, source, to)
                    for source, to in event.moves
                    for card in (self.hands[to] if to in self.open_seats else old[source])
                ]
        return []

    def _follow(self, event: Event, view: View) -> None:
        """The changes that have no moves."""
        match event:
            case seats.RoundStarted():
                self._gather(view)
            case card_events.Reshuffled(count):
                self.draw_size, self.discard_pile = count, self.discard_pile[-1:]
            case card_events.Flipped(side, discard_pile, faces, backs):
                self.discard_pile, self.colors = discard_pile, tables_of(view.rules).colors[side]
                self._replace_hands(map(len, self.hands), faces, backs)
            case card_events.DrawBackChanged(card):
                self.draw_back = card
            case flow.ColorChosen(color=color) | flow.ColorChanged(color):
                self.color = color
            case flow.DirectionChanged(direction):
                self.direction = direction
            case seats.RoundEnded(scores=scores) | seats.ScoreAdjusted(scores=scores):
                self.scores = scores
            case seats.PlayerJoined(score=score):
                self.hands.append(())
                self.scores += (score,)

    def _gather(self, view: View) -> None:
        tables = tables_of(view.rules)
        self.hands = [()] * len(self.hands)
        self.discard_pile, self.draw_size = (), len(tables.light)
        self.color, self.colors, self.direction = None, tables.colors[tables.first_side], 1

    def _discard(self, seat: int, cards: Cards, indexes: Iterable[int], at: int) -> list[Move]:
        self._remove(seat, indexes)
        self._add_discards(cards, at)
        return [Move(card, seat, "discard_pile") for card in cards]

    def _move_one(self, event: card_events.CardMoved) -> Move:
        source, to, index, seen = event.source, event.to, event.index or 0, event.card or event.back
        faces, backs = event.card and (event.card,), event.back and (event.back,)
        if source == "draw_pile":
            self.draw_size -= 1
        elif source == "discard_pile":
            self.discard_pile = self.discard_pile[:index] + self.discard_pile[index + 1 :]
        else:
            seen = seen or self.hands[source][index]
            self._remove(source, [index])
        if to == "draw_pile":
            self.draw_size += 1
        elif to == "discard_pile":
            self._add_discards(faces or (), -1)
        else:
            self.hands[to] += self._seen(to, 1, faces, backs)
        return Move(seen, source, to)

    def _remove(self, seat: int, indexes: Iterable[int]) -> None:
        """An event hides the indexes only if the hand is all plain backs, and then any will do."""
        gone = set(indexes)
        self.hands[seat] = tuple(card for at, card in enumerate(self.hands[seat]) if at not in gone)

    def _add_discards(self, cards: Cards, at: int) -> None:
        self.discard_pile = self.discard_pile[:at] + cards + self.discard_pile[at:]

    def _replace_hands(
        self, sizes: Iterable[int], faces: _MaybeHands, backs: _MaybeHands | None
    ) -> None:
        self.hands = [
            self._seen(seat, size, faces[seat], backs[seat] if backs else None)
            for seat, size in enumerate(sizes)
        ]

    def _seen(self, seat: int, count: int, faces: Cards | None, backs: Cards | None) -> _Hand:
        """What the viewer sees of cards while they are in this seat's hand."""
        return (faces if seat in self.open_seats else backs) or (None,) * count
