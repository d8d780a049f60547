"""The shapes of states, views and records. Every key here is part of format 1, and is kept for good."""

import re
from random import Random
from typing import Any

import attrs

from uno_rules._engine import invariants
from uno_rules._engine.record import Record
from uno_rules._engine.shuffle import KEY_BYTES
from uno_rules._json.codec import Codec, Many, Scalar, Struct
from uno_rules._json.rules import RULES
from uno_rules._json.values import ACTION, ANY_ACTION, EVENT, shape
from uno_rules._state.book import book_of
from uno_rules._state.position import Backs, Position
from uno_rules._state.sheet import Seats, Sheet
from uno_rules._state.state import State
from uno_rules._state.table import wrap
from uno_rules._values.cards import Card, Cards
from uno_rules._values.colors import Color
from uno_rules._values.errors import ParseError, UnoError
from uno_rules._values.events import TurnChanged
from uno_rules._values.limits import MAX_ACTIONS, MAX_CARDS, MAX_SEATS
from uno_rules._values.terms import AfterColor, Direction, Penalty, Phase, RoundResult, Side
from uno_rules._values.wording import brief
from uno_rules._views.sampling import deal_unseen
from uno_rules._views.view import Sight, View, view_for

FORMAT = 1

_KEY_PATTERN = f"^[0-9a-f]{{{2 * KEY_BYTES}}}$"


def _shapes(**hints: object) -> dict[str, Codec]:
    return {key: shape(hint) for key, hint in hints.items()}


def _read_key(data: object) -> bytes:
    if not isinstance(data, str) or not re.fullmatch(_KEY_PATTERN, data):
        raise ParseError(f"expected {2 * KEY_BYTES} hexadecimal digits, not {brief(data)}")
    return bytes.fromhex(data)


_PUBLIC = {"names": Many(shape(str), MAX_SEATS)} | _shapes(
    scores=tuple[int, ...],
    in_game=Seats,
    in_round=Seats,
    went_out=Seats,
    phase=Phase,
    turn=int,
    dealer=int,
    direction=Direction,
    round_number=int,
    color=Color | None,
    after_color=AfterColor | None,
    side=Side | None,
    discard_pile=Cards,
    penalty=Penalty | None,
    exposed=int | None,
    result=RoundResult | None,
    ranking=tuple[Seats, ...],
    step=int,
    decision_id=int,
)
# No secrets, but of use only to the engine.
_BOOKKEEPING = _shapes(
    knockouts=tuple[tuple[int, int], ...],
    departed=tuple[Seats, ...],
    accused_held=int,
    jump_open=bool,
    empty_draws=int,
    reshuffles=int,
)
_SECRETS = _shapes(
    hands=tuple[Cards, ...], draw_pile=Cards, other_side=Backs | None, shuffles=int
) | {"key": Scalar({"type": "string", "pattern": _KEY_PATTERN}, _read_key, bytes.hex)}
_SIGHT = _shapes(
    player=int | None,
    hand=Cards,
    hand_sizes=tuple[int, ...],
    draw_size=int,
    backs=tuple[Cards, ...] | None,
    draw_back=Card | None,
)
# These follow from the rest. They are written for clients that have no engine.
_DERIVED = {"legal_actions": Many(ACTION, MAX_ACTIONS)} | _shapes(
    top=Card,
    colors=tuple[Color, ...],
    drawn=Card | None,
    knocked_out=Seats,
    teams=tuple[Seats, ...],
    is_over=bool,
    winners=Seats,
)
_ON_THE_SHEET = attrs.fields_dict(Sheet)


def _part(table: State | View, key: str) -> object:
    if key == "bookkeeping":
        return table
    if key in ("rules", "events") or key in _DERIVED:
        return getattr(table, key)
    facts = table._facts
    return getattr(
        facts.sheet if key in _ON_THE_SHEET else facts, "backs" if key == "other_side" else key
    )


_TABLE = {
    "rules": RULES,
    **_PUBLIC,
    "bookkeeping": Struct(name="Bookkeeping", fields=_BOOKKEEPING, part=_part, build=dict),
    "events": Many(EVENT, 2 * MAX_CARDS),
}


def _common(fields: dict[str, Any]) -> dict[str, Any]:
    """The arguments that a `Position` and a `Sight` share."""
    log = []
    for index, event in enumerate(fields["events"]):
        try:
            event.describe(fields["names"])
        except UnoError:
            raise ParseError(f"events[{index}] is about a seat that this game lacks") from None
        if not isinstance(event, TurnChanged):  # That one is derived.
            log.append((type(event), *attrs.astuple(event, recurse=False)))
    facts = {key: fields[key] for key in _PUBLIC} | fields["bookkeeping"]
    sheet = Sheet(**{key: facts.pop(key) for key in _ON_THE_SHEET if key in facts})
    return {"book": book_of(fields["rules"]), "sheet": sheet, "log": tuple(log), **facts}


def _refuse(problem: str | None) -> None:
    if problem:
        raise ParseError(f"{problem}. No game could reach this, so load an unedited copy")


def _build_state(**fields: Any) -> State:
    secrets = {key: fields[key] for key in _SECRETS}
    game = Position(**_common(fields), backs=secrets.pop("other_side"), **secrets)
    _refuse(invariants.violation(game))
    return wrap(State, game)


def _build_view(**fields: Any) -> View:
    """A view is sound when a state that is sampled from it is, and has this view."""
    sight = Sight(**_common(fields), **{key: fields[key] for key in _SIGHT})
    _refuse(invariants.seat_violation(sight) or _misshapen(sight))
    key = bytes(KEY_BYTES)
    game = deal_unseen(sight, key, Random(key))
    _refuse(invariants.violation(game, drawn_known=sight.turn == sight.player))
    expected = view_for(wrap(State, game), sight.player)
    for name in (*_SIGHT, *_DERIVED):
        if getattr(expected, name) != fields[name]:
            _refuse(f"{name}: it does not fit the rest of the view")
    return wrap(View, sight)


def _misshapen(sight: Sight) -> str | None:
    seats, result, two_sided = len(sight.sheet.names), sight.sheet.result, bool(sight.book.dark)
    if sight.player is not None and sight.player >= seats:
        return "player: it must be a seat or null"
    if (sight.backs is not None, sight.side is not None) != (two_sided, two_sided):
        return "backs, side: they are set exactly when the deck is two-sided"
    per_seat = {
        "hand_sizes": sight.hand_sizes,
        "backs": sight.backs,
        "result.hands": result.hands if result else None,
    }
    for name, values in per_seat.items():
        if values is not None and len(values) != seats:
            return f"{name}: there must be one for each seat"
    if sum(sight.hand_sizes) + sight.draw_size + len(sight.discard_pile) != len(sight.book.light):
        return f"hand_sizes, draw_size, discard_pile: they must add up to {len(sight.book.light)} cards"
    return None


STATE = Struct(
    name="State",
    header={"type": "state", "format": FORMAT},
    fields=_TABLE | _SECRETS,
    part=_part,
    build=_build_state,
)
VIEW = Struct(
    name="View",
    header={"type": "view", "format": FORMAT},
    fields=_TABLE | _SIGHT | _DERIVED,
    part=_part,
    build=_build_view,
)
RECORD = Struct(
    name="Record",
    header={"type": "record", "format": FORMAT},
    fields={"start": STATE, "actions": Many(ANY_ACTION, MAX_ACTIONS)},
    build=Record,
)
