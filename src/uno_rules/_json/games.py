"""The JSON of states, views and records. Every key here is part of a format, and is kept for good."""

import re
from random import Random
from typing import Any, Literal, NamedTuple

import attrs

from uno_rules._base.errors import ParseError, UnoError
from uno_rules._base.limits import MAX_ACTIONS, MAX_ASKS, MAX_EVENTS, MAX_SEATS, MAX_WAITING
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color, Side
from uno_rules._custom.mod import Mod
from uno_rules._engine import invariants
from uno_rules._engine.decisions.asks import Choosing, Giving
from uno_rules._engine.decisions.color import NamingColor
from uno_rules._engine.decisions.ended import GameOver, RoundOver
from uno_rules._engine.decisions.penalty import Owing
from uno_rules._engine.decisions.sets import InSet
from uno_rules._engine.decisions.turn import Drawn, Turn
from uno_rules._engine.table import mods
from uno_rules._engine.table.shuffle import KEY_BYTES
from uno_rules._json import descriptions
from uno_rules._json.codec import Codec, Many, Nullable, OneOf, Scalar, Struct
from uno_rules._json.messages import ACTION, ANY_ACTION, CAUSE, CUSTOMS, EVENT, HOST_ACTION
from uno_rules._json.rules import MODS, RULES
from uno_rules._json.values import shape, struct_of
from uno_rules._messages.events.flow import TurnChanged
from uno_rules._messages.handicap import Handicap
from uno_rules._messages.names import namer
from uno_rules._messages.values import (
    AfterColor,
    Ask,
    Direction,
    Penalty,
    Phase,
    Question,
    RoundResult,
    Seats,
)
from uno_rules._records.record import Record
from uno_rules._rules.tables import tables_of
from uno_rules._state.decision import FACTS, Decision
from uno_rules._state.in_force import InForce, from_the_start, in_force
from uno_rules._state.notes import Note, note_of
from uno_rules._state.position import Layer, Position, PublicFacts, Yielded
from uno_rules._state.scoreboard import Scoreboard, ascends
from uno_rules._state.state import State, as_state
from uno_rules._state.view_facts import ViewFacts
from uno_rules._views.redaction import viewer_at
from uno_rules._views.sampling import deal_unseen
from uno_rules._views.view import View, as_view, view_for

FORMAT = 2
"""Format 1 has the same keys. See `Scoreboard.is_format_1` for how its games differ."""
_FORMAT: dict[str, Codec] = {"format": OneOf((1, FORMAT))}

_KEY_PATTERN = f"^[0-9a-f]{{{2 * KEY_BYTES}}}$"


def _shapes(**hints: object) -> dict[str, Codec]:
    return {key: shape(hint) for key, hint in hints.items()}


def _read_key(data: object) -> bytes:
    if not isinstance(data, str) or not re.fullmatch(_KEY_PATTERN, data):
        raise ParseError(f"expected {2 * KEY_BYTES} hexadecimal digits, not {brief(data)}")
    return bytes.fromhex(data)


_PUBLIC = (
    {"names": Many(shape(str), MAX_SEATS)}
    | _shapes(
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
        handicaps=tuple[Handicap | None, ...],
    )
    | {"mods": MODS}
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
_OF_THE_DECISION = {key: getattr(Decision, key) for key in FACTS}
# Format 1 began with the keys above. Any other fact of a decision follows from its declaration.
_LATER_FACTS = {key: hint for key, hint in FACTS.items() if key not in _PUBLIC | _BOOKKEEPING}
_ASKS = Many(struct_of(Ask, own=CUSTOMS), MAX_ASKS)
_BOOKKEEPING |= {key: _ASKS if key == "asks" else shape(hint) for key, hint in _LATER_FACTS.items()}
_BOOKKEEPING |= _shapes(for_game=tuple[int, ...], mod_moves=int | None, exposed_by_swap=bool)


class _Pending(NamedTuple):
    """A host action that has not been applied yet, or whose outcomes have not.

    Attributes:
        action: The action.
        by: The mod or custom effect that yielded it. It is left out for the host.
        place: The place of that mod in `mods`, if it is still in force.
    """

    action: Any
    by: Any
    place: int | None


_PENDING = Struct(
    name="Pending",
    fields={"action": HOST_ACTION, "by": CAUSE, "place": shape(int | None)},
    build=_Pending,
    defaults={"by": None, "place": None},
)
_SECRETS = _shapes(hands=tuple[Cards, ...], draw_pile=Cards) | {
    "other_side": Nullable(
        attrs.evolve(struct_of(Layer), name="Backs", docs=(descriptions.BACKS,))
    ),
    "shuffles": shape(int),
    "key": Scalar({"type": "string", "pattern": _KEY_PATTERN}, _read_key, bytes.hex),
    "waiting": Many(_PENDING, MAX_WAITING),
    "outcomes": Many(Nullable(_PENDING), MAX_ASKS),
}
_SEEN = _shapes(
    player=int | None,
    hand=Cards,
    hand_sizes=tuple[int, ...],
    draw_size=int,
    backs=tuple[Cards, ...] | None,
    draw_back=Card | None,
    visible_hands=tuple[Cards | None, ...] | None,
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
    give_to=int | Literal["discard_pile"] | None,
    question=Question | None,
)

# Keys that came after format 1 began. They are left out at these values, so old saves stay whole.
_LATER: dict[str, object] = {
    "handicaps": (),
    "visible_hands": None,
    "give_to": None,
    "question": None,
    "mods": (),
    "for_game": (),
    "mod_moves": None,
    "exposed_by_swap": False,
    "waiting": (),
    "outcomes": (),
    **{key: _OF_THE_DECISION[key] for key in _LATER_FACTS},
}
_ON_THE_BOARD = attrs.fields_dict(Scoreboard)
_KINDS: list[type[Decision]] = [
    *(Turn, Drawn, Owing, NamingColor, RoundOver, GameOver, InSet, Giving, Choosing)
]
_DECISIONS = {kind.phase: kind for kind in _KINDS}


def _format_of(snapshot: State | View) -> int:
    return 1 if snapshot._public.board.is_format_1 else FORMAT


def _part(snapshot: State | View, key: str) -> object:
    if key == "bookkeeping":
        return snapshot
    if key == "format":
        return _format_of(snapshot)
    if key in ("waiting", "outcomes") and isinstance(snapshot, State):
        in_force = mods.of(snapshot._facts)
        return tuple(
            each and _Pending(each.action, each.by, in_force.place_of(each.since))
            for each in getattr(snapshot._facts, key)
        )
    if key == "other_side":
        return snapshot._facts.backs
    if key == "visible_hands" and isinstance(snapshot, View):
        return snapshot._facts.open_hands
    if key == "handicaps":
        return snapshot.handicaps if any(snapshot.handicaps) else ()
    public = snapshot._public
    if key in _ON_THE_BOARD:
        return getattr(public.board, key)
    if key in _OF_THE_DECISION:
        return getattr(public.decision, key)
    if key == "for_game":
        entries = public.mods.entries if public.mods else ()
        return tuple(place for place, entry in enumerate(entries) if entry.for_game)
    if key == "mod_moves":
        return public.mod_moves if public.mods else None
    return getattr(snapshot._facts if key in _SECRETS else snapshot, key)


_TABLE = {
    **_FORMAT,
    "rules": RULES,
    **_PUBLIC,
    "bookkeeping": Struct(
        name="Bookkeeping",
        fields=_BOOKKEEPING,
        part=_part,
        build=dict,
        defaults=_LATER,
        docs=(descriptions.BOOKKEEPING,),
    ),
    "events": Many(EVENT, MAX_EVENTS),
}


def _public_facts(fields: dict[str, Any]) -> PublicFacts:
    facts = {key: fields[key] for key in _PUBLIC} | fields["bookkeeping"]
    facts["handicaps"] = facts["handicaps"] or (None,) * len(facts["names"])
    facts["mods"] = _mods(facts["mods"], facts.pop("for_game"), facts["mod_moves"])
    facts["mod_moves"] = facts["mod_moves"] or 0
    kind: Any = _DECISIONS[facts.pop("phase")]
    own = attrs.fields_dict(kind)
    given = {key: facts.pop(key) for key in _OF_THE_DECISION}
    for key, value in given.items():
        is_set = value != _OF_THE_DECISION[key]
        is_needed = key in own and own[key].default is attrs.NOTHING
        if (is_set and key not in own) or (is_needed and not is_set):
            _refuse(
                f"{key}: it is set exactly in phases with such facts, and any other clears them"
            )
    facts["is_format_1"] = fields["format"] == 1
    board = Scoreboard(**{key: facts.pop(key) for key in _ON_THE_BOARD if key in facts})
    tables = tables_of(fields["rules"])
    top = (*tables.light, *facts.pop("discard_pile"))[-1]  # An empty pile is refused later.
    decision = kind(**{key: given[key] for key in own})
    return PublicFacts(
        rules=fields["rules"], tables=tables, board=board, decision=decision, top=top, **facts
    )


def _mods(listed: tuple[Mod, ...], for_game: tuple[int, ...], moves: int | None) -> InForce | None:
    if not ascends(for_game) or any(place >= len(listed) for place in for_game):
        _refuse("for_game: it lists places in mods, ascending")
    if moves is None:
        _refuse("mod_moves: it is set once a round has had a mod" if listed else None)
        return None
    return in_force((mod, place in for_game) for place, mod in enumerate(listed))


def _log(fields: dict[str, Any]) -> list[Note]:
    log = []
    for index, event in enumerate(fields["events"]):
        try:
            event._text(namer(fields["names"]))
        except UnoError:
            raise ParseError(
                f"events[{index}] is about a seat or a mod that this game lacks"
            ) from None
        if not isinstance(event, TurnChanged):  # That one is derived.
            log.append(note_of(event))
    return log


def _refuse(problem: str | None) -> None:
    if problem:
        raise ParseError(f"{problem}. No game could reach this, so load an unedited copy")


def _yielded(pending: _Pending, in_force: tuple[Mod, ...]) -> Yielded:
    action, by, place = pending
    if place is None:
        return Yielded(action, by)
    if place >= len(in_force) or type(in_force[place]) is not type(by):
        _refuse("place: it must be the place in mods of the mod that yielded the action")
    return Yielded(action, by, from_the_start(place))


def _build_record(format: int, start: State, actions: Any) -> Record:
    if format != _format_of(start):
        _refuse("format: a record has the format of its start")
    return Record(start, actions)


def _build_state(**fields: Any) -> State:
    cards = {key: fields[key] for key in (*_SECRETS, "discard_pile")}
    for key in ("waiting", "outcomes"):
        cards[key] = tuple(each and _yielded(each, fields["mods"]) for each in fields[key])
    game = Position(
        public=_public_facts(fields), log=_log(fields), backs=cards.pop("other_side"), **cards
    )
    _refuse(invariants.violation(game))
    return as_state(game)


def _build_view(**fields: Any) -> View:
    """A view is sound when a state that is sampled from it is, and has this view."""
    public, player = _public_facts(fields), fields["player"]
    _refuse(invariants.seat_violation(public))
    if player is not None and player >= len(public.board.names):
        _refuse("player: it must be a seat or null")
    seen = {key: fields[key] for key in (*_SEEN, "discard_pile")}
    del seen["player"]
    seen["open_hands"] = seen.pop("visible_hands")
    facts = ViewFacts(public=public, log=_log(fields), viewer=viewer_at(public, player), **seen)
    _refuse(_misshapen(facts))
    key = bytes(KEY_BYTES)
    game = deal_unseen(facts, key, Random(key))
    _refuse(invariants.violation(game, turn_hand_known=public.turn in facts.viewer.sees))
    expected = view_for(as_state(game), player)
    for name in (*_SEEN, *_DERIVED):
        if _part(expected, name) != fields[name]:
            _refuse(f"{name}: it does not fit the rest of the view")
    return as_view(facts)


def _misshapen(facts: ViewFacts) -> str | None:
    seats, result, two_sided = (
        len(facts.public.board.names),
        facts.public.board.result,
        bool(facts.public.tables.dark),
    )
    if (facts.backs is not None, facts.public.side is not None) != (two_sided, two_sided):
        return "backs, side: they are set exactly when the deck is two-sided"
    per_seat = {
        "hand_sizes": facts.hand_sizes,
        "backs": facts.backs,
        "visible_hands": facts.open_hands,
        "result.hands": result.hands if result else None,
    }
    for name, values in per_seat.items():
        if values is not None and len(values) != seats:
            return f"{name}: there must be one for each seat"
    cards = len(facts.public.tables.light)
    if sum(facts.hand_sizes) + facts.draw_size + len(facts.discard_pile) != cards:
        return f"hand_sizes, draw_size, discard_pile: they must add up to {cards} cards"
    return None


STATE = Struct(
    name="State",
    header={"type": "state", "format": FORMAT},
    fields=_TABLE | _SECRETS,
    part=_part,
    build=_build_state,
    docs=(descriptions.STATE, descriptions.STATE_OR_VIEW, State),
    defaults=_LATER,
)
VIEW = Struct(
    name="View",
    header={"type": "view", "format": FORMAT},
    fields=_TABLE | _SEEN | _DERIVED,
    part=_part,
    build=_build_view,
    docs=(View, descriptions.STATE_OR_VIEW),
    defaults=_LATER,
)
RECORD = Struct(
    name="Record",
    header={"type": "record", "format": FORMAT},
    fields={**_FORMAT, "start": STATE, "actions": Many(ANY_ACTION, MAX_ACTIONS)},
    part=lambda record, key: _format_of(record.start) if key == "format" else getattr(record, key),
    build=_build_record,
    docs=(Record,),
)
