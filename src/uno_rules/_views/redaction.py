"""What each player is told of the events that hold a secret."""

from collections.abc import Callable

from uno_rules._state.position import Note, Position
from uno_rules._values import events
from uno_rules._values.cards import Cards
from uno_rules._values.terms import DrawCause

_FACE_UP = DrawCause.ROULETTE
_Hands = tuple[Cards | None, ...]


def redacted_log(game: Position, viewer: int | None) -> tuple[Note, ...]:
    backs_show = game.backs is not None
    log = []
    for note in game.log:
        redact = _REDACT[note[0]]
        log.append(redact(note, viewer, backs_show) if redact else note)
    return tuple(log)


def _drawn(note: Note, viewer: int | None, backs_show: bool) -> Note:
    kind, player, cause, count, index, cards, backs = note
    if viewer == player:
        return kind, player, cause, count, index, cards, None
    return kind, player, cause, count, index, cards if cause is _FACE_UP else None, backs


def _played(note: Note, viewer: int | None, backs_show: bool) -> Note:
    kind, player, card, _, jumped = note
    return note if viewer == player or backs_show else (kind, player, card, None, jumped)


def _discarded(note: Note, viewer: int | None, backs_show: bool) -> Note:
    kind, player, cards, _ = note
    return note if viewer == player or backs_show else (kind, player, cards, None)


def _challenged(note: Note, viewer: int | None, backs_show: bool) -> Note:
    kind, challenger, accused, guilty, _ = note
    return note if viewer == challenger else (kind, challenger, accused, guilty, None)


def _new_hands(note: Note, viewer: int | None, backs_show: bool) -> Note:
    *public, hands, backs = note
    own: _Hands = tuple(hand if seat == viewer else None for seat, hand in enumerate(hands))
    others = backs and tuple(None if seat == viewer else hand for seat, hand in enumerate(backs))
    return (*public, own, others)


_PUBLIC = (
    *(events.DealerCardDrawn, events.RoundStarted, events.FirstCardTurned, events.Reshuffled),
    *(events.HandDiscarded, events.DrawBackChanged, events.ColorChosen, events.ColorChanged),
    *(events.DirectionChanged, events.TurnSkipped, events.Passed, events.PenaltyChanged),
    *(events.UnoCalled, events.ExposureChanged, events.Caught, events.WentOut, events.KnockedOut),
    *(
        events.Eliminated,
        events.PlayerLeft,
        events.PlayerJoined,
        events.RoundEnded,
        events.GameEnded,
    ),
)
# Every kind of event must be here, so that a new one cannot reach a view unconsidered.
_REDACT: dict[type[events.Event], Callable[[Note, int | None, bool], Note] | None] = {
    **dict.fromkeys(_PUBLIC),
    events.CardsDrawn: _drawn,
    events.CardPlayed: _played,
    events.CardsDiscarded: _discarded,
    events.Challenged: _challenged,
    events.HandsMoved: _new_hands,
    events.Flipped: _new_hands,
}
