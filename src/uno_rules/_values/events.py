"""What happened, in enough detail to animate from and to rebuild the table."""

from collections.abc import Callable, Sequence

import attrs

from uno_rules._values import checks
from uno_rules._values.cards import Card
from uno_rules._values.colors import Color
from uno_rules._values.errors import UnoError
from uno_rules._values.terms import (
    AfterColor,
    Direction,
    DrawCause,
    Ending,
    HandMove,
    Penalty,
    Phase,
    RoundResult,
    Side,
)
from uno_rules._values.wording import counted, listed, printable

_Name = Callable[[int], str]


@attrs.frozen
class Event:
    """The base of the events. Later releases may add kinds, so pass over those that you do not know."""

    @property
    def routine(self) -> bool:
        """Whether the event only restates what the table shows, so that a log can leave it out.

        Those are `TurnChanged`, `ColorChanged`, `ExposureChanged`, `DrawBackChanged`, and the
        `PenaltyChanged` that ends a penalty.
        """
        if isinstance(self, PenaltyChanged):
            return self.penalty is None
        return isinstance(self, ColorChanged | DrawBackChanged | ExposureChanged | TurnChanged)

    def describe(self, names: Sequence[str]) -> str:
        """The event as an English sentence, given the table's `names`.

        Control characters in a name are spelt out. Escaping for HTML or chat markup is yours to do.

        Raises:
            UnoError: `names` has no name for a seat in the event.
        """
        return self._sentence(checks.namer(names))

    def _sentence(self, name: _Name) -> str:
        raise UnoError("Event is only the base of the events: describe one from state.events")


@attrs.frozen
class DealerCardDrawn(Event):
    """A player drew for the first deal. The card goes back before the shuffle."""

    player: int
    card: Card

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} draws {self.card} for the deal."


@attrs.frozen
class RoundStarted(Event):
    """Every card is in the draw pile, light side in play, with direction 1 and no colour or result."""

    round_number: int
    dealer: int
    players: tuple[int, ...]
    """The seats in the round."""
    draw_size: int

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.dealer)} deals round {self.round_number}."


@attrs.frozen
class FirstCardTurned(Event):
    """A card from the draw pile started the discard pile."""

    card: Card
    passed_over: tuple[Card, ...]
    """Cards that could not start, and went into the middle of the draw pile."""

    def _sentence(self, name: _Name) -> str:
        after = f", after {listed(self.passed_over)}" if self.passed_over else ""
        return f"The first card is {self.card}{after}."


@attrs.frozen
class CardsDrawn(Event):
    """Cards went from the draw pile to the end of a hand. A reshuffle splits a draw in two events."""

    player: int
    cause: DrawCause
    count: int
    """0 when there was nothing to draw."""
    index: int
    """The place in the hand of the first of them."""
    cards: tuple[Card, ...] | None
    """`None` in another player's view, unless they were drawn face up."""
    backs: tuple[Card, ...] | None
    """Their other faces. `None` in the holder's view and with a one-sided deck."""

    def _sentence(self, name: _Name) -> str:
        if not self.count:
            return f"{name(self.player)} finds nothing to draw."
        verb = "is dealt" if self.cause in (DrawCause.DEAL, DrawCause.JOIN) else "draws"
        shown = f": {listed(self.cards)}" if self.cards else ""
        return f"{name(self.player)} {verb} {counted(self.count, 'card')}{shown}."


@attrs.frozen
class Reshuffled(Event):
    """The discards under the top card became the draw pile."""

    count: int

    def _sentence(self, name: _Name) -> str:
        return f"The discards are shuffled into a new pile of {counted(self.count, 'card')}."


@attrs.frozen
class CardPlayed(Event):
    """A card went from a hand to the top of the discard pile."""

    player: int
    card: Card
    index: int | None
    """Its place in the hand. `None` in another player's view, unless backs show."""
    jumped: bool
    """Whether it was played out of turn."""

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} {'jumps in with' if self.jumped else 'plays'} {self.card}."


@attrs.frozen
class CardsDiscarded(Event):
    """The rest of a colour went from a hand to just under the top card, in hand order."""

    player: int
    cards: tuple[Card, ...]
    indexes: tuple[int, ...] | None
    """Their places once the played card had gone. `None` where `CardPlayed.index` is."""

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} also discards {listed(self.cards)}."


@attrs.frozen
class HandDiscarded(Event):
    """A leaving or knocked-out player's hand went under the discard pile, its first card lowest."""

    player: int
    cards: tuple[Card, ...]

    def _sentence(self, name: _Name) -> str:
        return (
            f"{name(self.player)} puts {counted(len(self.cards), 'card')} under the discard pile."
        )


@attrs.frozen
class HandsMoved(Event):
    """Hands were swapped, passed on or shuffled together by `player`'s card."""

    player: int
    cause: HandMove
    moves: tuple[tuple[int, int], ...]
    """`(from, to)` for each hand that moved whole. Empty after a shuffle."""
    hand_sizes: tuple[int, ...]
    hands: tuple[tuple[Card, ...] | None, ...]
    """Each seat's hand afterwards. `None` for those that a view may not see."""
    backs: tuple[tuple[Card, ...] | None, ...] | None
    """Their other faces, with `None` for one's own. `None` with a one-sided deck."""

    def _sentence(self, name: _Name) -> str:
        if self.cause is HandMove.SWAP:
            return f"{listed(name(giver) for giver, _ in self.moves)} swap hands."
        if self.cause is HandMove.ROTATE:
            return "Every hand moves one seat on."
        return "All hands are shuffled together and dealt again."


@attrs.frozen
class Flipped(Event):
    """Both piles and every hand turned over."""

    side: Side
    discard_pile: tuple[Card, ...]
    hands: tuple[tuple[Card, ...] | None, ...]
    """Each seat's hand afterwards. `None` for those that a view may not see."""
    backs: tuple[tuple[Card, ...] | None, ...]
    """Their other faces, with `None` for one's own."""

    def _sentence(self, name: _Name) -> str:
        showing = "".join(f", showing {top}" for top in self.discard_pile[-1:])
        return f"Everything flips to the {self.side} side{showing}."


@attrs.frozen
class DrawBackChanged(Event):
    """The draw pile of a two-sided deck shows another back, or `None` when it is empty."""

    card: Card | None

    def _sentence(self, name: _Name) -> str:
        return f"The draw pile shows {self.card}." if self.card else "The draw pile is empty."


@attrs.frozen
class ColorChosen(Event):
    """A player named the colour in force."""

    player: int
    color: Color

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} names {self.color}."


@attrs.frozen
class ColorChanged(Event):
    """A new top card changed the colour in force, or left `None`."""

    color: Color | None

    def _sentence(self, name: _Name) -> str:
        return f"The colour is {self.color}." if self.color else "No colour is in force."


@attrs.frozen
class DirectionChanged(Event):
    """The direction of play turned."""

    direction: Direction
    """1 for left, or -1."""

    def _sentence(self, name: _Name) -> str:
        return f"Play now goes {'left' if self.direction == 1 else 'right'}."


@attrs.frozen
class TurnSkipped(Event):
    """A player missed the turn with no decision to make."""

    player: int

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} misses the turn."


@attrs.frozen
class Passed(Event):
    """A player kept the card just drawn."""

    player: int

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} keeps the card."


@attrs.frozen
class PenaltyChanged(Event):
    """A penalty began to wait for `player` or changed, or it ended and is `None`."""

    player: int
    penalty: Penalty | None

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} owes {owed(self.penalty) if self.penalty else 'nothing more'}."


@attrs.frozen
class Challenged(Event):
    """A draw wild was challenged."""

    player: int
    accused: int
    guilty: bool
    hand: tuple[Card, ...] | None
    """The accused's hand just after the play. `None` in every view but the challenger's."""

    def _sentence(self, name: _Name) -> str:
        shows = f"shows {listed(self.hand)} and " if self.hand else ""
        verdict = "was bluffing" if self.guilty else "was honest"
        return f"{name(self.player)} challenges {name(self.accused)}, who {shows}{verdict}."


@attrs.frozen
class UnoCalled(Event):
    """A player called UNO, with the play or after it."""

    player: int

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} calls UNO!"


@attrs.frozen
class ExposureChanged(Event):
    """`player` can now be caught, or nobody can and it is `None`."""

    player: int | None

    def _sentence(self, name: _Name) -> str:
        if self.player is None:
            return "Nobody can be caught now."
        return f"{name(self.player)} has one card and has not called UNO."


@attrs.frozen
class Caught(Event):
    """`player` caught `target` not calling UNO."""

    player: int
    target: int

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} catches {name(self.target)} not calling UNO."


@attrs.frozen
class WentOut(Event):
    """A player played their last card."""

    player: int
    leaves_round: bool
    """True under `play_on`."""

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} goes out."


@attrs.frozen
class KnockedOut(Event):
    """A player reached the hand limit and left the round."""

    player: int
    points: int
    """What they count when the round is scored."""

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} holds too many cards and is out of the round."


@attrs.frozen
class Eliminated(Event):
    """A player reached the target under elimination scoring and left the game."""

    player: int

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} is eliminated."


@attrs.frozen
class PlayerLeft(Event):
    """A player left the game."""

    player: int

    def _sentence(self, name: _Name) -> str:
        return f"{name(self.player)} leaves the game."


@attrs.frozen
class PlayerJoined(Event):
    """A newcomer took a new seat. A `result` on show gains an empty hand and 0 points for it."""

    player: int
    name: str
    score: int

    def _sentence(self, name: _Name) -> str:
        return f"{printable(self.name)} joins the game."


@attrs.frozen
class RoundEnded(Event):
    """A round was won and scored."""

    result: RoundResult
    scores: tuple[int, ...]
    """The new totals."""

    def _sentence(self, name: _Name) -> str:
        blocked = "blocked " if self.result.ending is Ending.BLOCKED else ""
        gains = (
            f"{name(seat)} adds {points} to make {total}"
            for seat, (points, total) in enumerate(
                zip(self.result.points, self.scores, strict=False)
            )
            if points
        )
        scored = f": {text}" if (text := listed(gains)) else ""
        return f"{_win(self.result.winners, name)} the {blocked}round{scored}."


@attrs.frozen
class GameEnded(Event):
    """The game was won."""

    winners: tuple[int, ...]
    ranking: tuple[tuple[int, ...], ...]

    def _sentence(self, name: _Name) -> str:
        return f"{_win(self.winners, name)} the game."


@attrs.frozen
class TurnChanged(Event):
    """The game waits for a new decision, perhaps from the same player. It is always the last event."""

    player: int
    phase: Phase
    decision_id: int
    after_color: AfterColor | None

    def _sentence(self, name: _Name) -> str:
        return _AWAITED[self.phase].format(name(self.player))


_AWAITED = {
    Phase.TURN: "{} is to play.",
    Phase.DRAWN: "{} is deciding about the drawn card.",
    Phase.PENALTY: "{} is to answer the penalty.",
    Phase.COLOR: "{} is to name a colour.",
    Phase.ROUND_OVER: "{} is to deal.",
    Phase.GAME_OVER: "The game is over.",
}


def owed(penalty: Penalty) -> str:
    return (
        f"cards until {penalty.until_color}"
        if penalty.until_color
        else counted(penalty.count, "card")
    )


def _win(seats: tuple[int, ...], name: _Name) -> str:
    return f"{listed(map(name, seats))} {'wins' if len(seats) == 1 else 'win'}"


EVENT_TYPES = tuple(
    kind for kind in tuple(globals().values()) if isinstance(kind, type) and Event in kind.__bases__
)
