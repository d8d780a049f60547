"""The public functions for JSON."""

import json
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, TypeVar, cast

import attrs

from uno_rules._base.errors import ParseError, RulesError, UnoError, recast
from uno_rules._base.limits import MAX_RECORD_LENGTH, MAX_TEXT_LENGTH
from uno_rules._base.wording import brief, listed
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.mod import Mod
from uno_rules._json.codec import Codec, Misread, Schema
from uno_rules._json.custom import MissingClassError, missing_classes, reading_with
from uno_rules._json.games import RECORD, STATE, VIEW
from uno_rules._json.menus import MENU
from uno_rules._json.messages import ACTION, ANY_ACTION, EVENT, HOST_ACTION
from uno_rules._json.rules import HOUSE_RULES, RULES
from uno_rules._json.score_sheets import SCORE_SHEET
from uno_rules._json.screens import SCREEN
from uno_rules._json.text import parse_json
from uno_rules._messages.actions import Action
from uno_rules._messages.events.base import Event
from uno_rules._messages.host_actions import HostAction
from uno_rules._messages.refusals import IllegalActionError
from uno_rules._records.record import Record
from uno_rules._records.score_sheet import ScoreSheet
from uno_rules._rules.rules import Rules
from uno_rules._state.state import State
from uno_rules._views.menu import Menu
from uno_rules._views.screen import Screen
from uno_rules._views.view import View

_Saved = State | View | Action | HostAction | Event | Rules | Record | ScoreSheet | Screen | Menu
T = TypeVar("T", bound=_Saved)

_FAMILIES: dict[type, Codec] = {
    State: STATE,
    View: VIEW,
    Action: ACTION,
    HostAction: HOST_ACTION,
    Event: EVENT,
    Rules: HOUSE_RULES,
    Record: RECORD,
    ScoreSheet: SCORE_SHEET,
    Screen: SCREEN,
    Menu: MENU,
}
_MEMBERS = {**ACTION.kinds, **HOST_ACTION.kinds, **EVENT.kinds}
_WRITERS = {
    kind: codec for kind, codec in _FAMILIES.items() if kind not in (Action, HostAction, Event)
} | _MEMBERS
_ACTION_KEYS = sorted({"type"}.union(*(shape.fields for shape in ANY_ACTION.kinds.values())))
_KINDS = listed((kind.__name__ for kind in _FAMILIES), "or")


def to_dict(
    value: State | View | Action | HostAction | Event | Rules | Record | ScoreSheet | Screen | Menu,
) -> dict[str, Any]:
    """A value as plain data, ready for JSON. Send players only views: states and records hold secrets.

    Raises:
        UnoError: The value is of another kind.

    Examples:
        >>> uno.to_dict(uno.Play(0, "wild", color="red", uno=True))
        {'type': 'play', 'player': 0, 'card': 'wild', 'color': 'red', 'uno': True}
    """
    kind = Rules if isinstance(value, Rules) else type(value)
    if kind not in _WRITERS:
        raise UnoError(f"{brief(value)} cannot be saved: pass a {_KINDS}")
    return cast("dict[str, Any]", _WRITERS[kind].write(value))


def from_dict(
    data: object,
    cls: type[T],
    *,
    effects: Iterable[type[CustomEffect]] = (),
    mods: Iterable[type[Mod]] = (),
) -> T:
    """Read plain data, trusting none of it.

    For `Rules`, any of the options may be given, as people type them, over an optional `"preset"`.

    Args:
        data: What `to_dict` wrote, or what a JSON, TOML or YAML parser read.
        cls: `State`, `View`, `Action`, `HostAction`, `Event`, `Rules`, `Record`, `ScoreSheet`,
            `Screen` or `Menu`.
        effects: The classes of your own effects that the deck has. One with the name of a ready-made
            effect takes its place.
        mods: Likewise, the classes of your own mods.

    Raises:
        ParseError: The data is malformed, of another kind or of a newer format, or no game could
            reach it. The message says where.
        RulesError: The rules in it cannot be played.
        IllegalActionError: A record has an illegal action. The message gives its number.

    Examples:
        >>> uno.from_dict({"preset": "kids", "Hand size": 5}, uno.Rules)
        Rules(action_cards=False, target_score=None, hand_size=5)
    """
    codec, how = _codec_for(cls), reading_with(effects, mods)
    how = attrs.evolve(how, by_hand=cls is Rules and not _lists_every_option(data))
    try:
        return cast("T", codec.read(data, how))
    except IllegalActionError:
        raise
    except UnoError as error:
        raise _located(error, cls.__name__) from error.__cause__
    except Misread as misread:
        found = misread.error
        if isinstance(found, MissingClassError):
            found = missing_classes(data, how)
        raise _located(found, cls.__name__ + misread.path) from None


def dumps(
    value: State | View | Action | HostAction | Event | Rules | Record | ScoreSheet | Screen | Menu,
) -> str:
    """`to_dict`, as compact JSON text in ASCII.

    Examples:
        >>> uno.dumps(uno.Draw(0))
        '{"type":"draw","player":0}'
    """
    return json.dumps(to_dict(value), separators=(",", ":"))


def loads(
    text: str | bytes,
    cls: type[T],
    *,
    effects: Iterable[type[CustomEffect]] = (),
    mods: Iterable[type[Mod]] = (),
) -> T:
    """`from_dict`, from JSON text. A byte-order mark, CRLF and UTF-16 make no difference.

    For `Rules`, blank text is the classic game.

    Raises:
        ParseError: The text is not JSON or is past a limit. Also whatever `from_dict` raises.

    Examples:
        >>> uno.loads('{"type": "catch", "player": 2, "target": 0}', uno.Action)
        Catch(2, 0)
    """
    longest = MAX_RECORD_LENGTH if _codec_for(cls) is RECORD else MAX_TEXT_LENGTH
    data = parse_json(text, longest, _ACTION_KEYS, if_blank="{}" if cls is Rules else "")
    return from_dict(data, cls, effects=effects, mods=mods)


def json_schema(
    cls: type[
        State | View | Action | HostAction | Event | Rules | Record | ScoreSheet | Screen | Menu
    ],
) -> dict[str, Any]:
    """The JSON Schema (2020-12) of what `to_dict` writes for a class, to generate types from.

    The schema of `View` has those of rules, actions and events among its `$defs`.

    Examples:
        >>> uno.json_schema(uno.Action)["$defs"]["Draw"]["required"]
        ['type', 'player']
    """
    definitions: Schema = {}
    root = _codec_for(cls).schema(definitions)
    return deepcopy(
        {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": definitions}
    )


def _codec_for(cls: object) -> Codec:
    codec = _FAMILIES.get(cls) or _MEMBERS.get(cls) if isinstance(cls, type) else None
    if codec is None:
        raise UnoError(f"cls must be {_KINDS}, not {brief(cls)}")
    return codec


def _lists_every_option(data: object) -> bool:
    """Whether these rules have all the keys that every release writes."""
    always_written = RULES.fields.keys() - RULES.defaults.keys()
    return isinstance(data, Mapping) and "preset" not in data and always_written <= data.keys()


def _located(error: UnoError, where: str) -> UnoError:
    return recast(
        error, RulesError if isinstance(error, RulesError) else ParseError, f"{where}: {error}"
    )
