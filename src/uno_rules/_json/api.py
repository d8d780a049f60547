"""The public functions for JSON."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from itertools import chain
from typing import Any, TypeVar, cast

import attrs

from uno_rules._base.errors import ParseError, RulesError, UnoError, recast
from uno_rules._base.limits import MAX_CONTAINERS, MAX_RECORD_LENGTH, MAX_TEXT_LENGTH
from uno_rules._base.wording import brief, listed
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.mod import Mod
from uno_rules._json.codec import Codec, Misread, Reading, Schema, read_part
from uno_rules._json.custom import MissingClassError, missing_classes, reading_with
from uno_rules._json.games import RECORD, STATE, VIEW
from uno_rules._json.long_records import split_record
from uno_rules._json.menus import MENU
from uno_rules._json.messages import ACTION, ANY_ACTION, EVENT, HOST_ACTION
from uno_rules._json.rules import HOUSE_RULES, RULES
from uno_rules._json.score_sheets import SCORE_SHEET
from uno_rules._json.screens import SCREEN
from uno_rules._json.text import as_text, check_structure, parse_json
from uno_rules._messages.actions import Action
from uno_rules._messages.events.base import Event
from uno_rules._messages.host_actions import HostAction
from uno_rules._messages.refusals import IllegalActionError
from uno_rules._records.record import Record, replayed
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
_KINDS = listed((kind.__name__ for kind in _FAMILIES), "or")


def to_dict(
    value: State | View | Action | HostAction | Event | Rules | Record | ScoreSheet | Screen | Menu,
) -> dict[str, Any]:
    """Convert a value to plain data that is ready for JSON.

    Send only views to players. States and records contain every secret.

    Raises:
        UnoError: The value is not one of these types.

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
    """Check plain data, and convert it to a value of the class `cls`.

    For `Rules`, the data may have a `"preset"` and any of the options, spelt as people type them.

    Args:
        data: What `to_dict` wrote, or what a JSON, TOML or YAML parser read.
        cls: `State`, `View`, `Action`, `HostAction`, `Event`, `Rules`, `Record`, `ScoreSheet`,
            `Screen` or `Menu`.
        effects: The classes of your own effects that the data names.
        mods: The classes of your own mods that the data names.

    Raises:
        ParseError: The data is malformed, is for another class, has a newer format, or describes a
            position that no game could reach. The message says where the fault is.
        RulesError: The rules in it cannot be played.
        IllegalActionError: A record has an illegal action. The message gives its number.

    Examples:
        >>> uno.from_dict({"preset": "kids", "Hand size": 5}, uno.Rules)
        Rules(action_cards=False, target_score=None, hand_size=5)
    """
    codec, how = _codec_for(cls), reading_with(effects, mods)
    how = attrs.evolve(how, by_hand=cls is Rules and not _lists_every_option(data))
    with _locating_errors(cls, data, how):
        return cast("T", codec.read(data, how))


def dumps(
    value: State | View | Action | HostAction | Event | Rules | Record | ScoreSheet | Screen | Menu,
) -> str:
    """Convert a value to compact JSON text in ASCII. The text has the same data as `to_dict`.

    Raises:
        UnoError: The value is not one of these types, or is too large for `loads` to read.

    Examples:
        >>> uno.dumps(uno.Draw(0))
        '{"type":"draw","player":0}'
    """
    text = json.dumps(to_dict(value), separators=(",", ":"))
    if len(text) > MAX_CONTAINERS:  # A shorter text is within every limit on size.
        _check_can_be_loaded(text, type(value))
    return text


def loads(
    text: str | bytes,
    cls: type[T],
    *,
    effects: Iterable[type[CustomEffect]] = (),
    mods: Iterable[type[Mod]] = (),
) -> T:
    """Read JSON text as a value of the class `cls`. The arguments are those of `from_dict`.

    The text may have a byte-order mark or CRLF line endings, and bytes may be UTF-8 or UTF-16.
    For `Rules`, blank text gives the classic game.

    Raises:
        ParseError: The text is not JSON, or is over a limit. It also raises what `from_dict` does.

    Examples:
        >>> uno.loads('{"type": "catch", "player": 2, "target": 0}', uno.Action)
        Catch(2, 0)
    """
    _codec_for(cls)  # Report a wrong class before any fault in the text.
    text = as_text(text, _longest_text(cls))
    if len(text) > MAX_TEXT_LENGTH:
        return cast("T", _load_long_record(text, reading_with(effects, mods)))
    data = {} if cls is Rules and not text.strip() else parse_json(text)
    return from_dict(data, cls, effects=effects, mods=mods)


def json_schema(
    cls: type[
        State | View | Action | HostAction | Event | Rules | Record | ScoreSheet | Screen | Menu
    ],
) -> dict[str, Any]:
    """Return the JSON Schema (2020-12) of what `to_dict` writes for a class.

    You can generate a client's types from it. The `$defs` of `View` include rules, actions and
    events. The descriptions come from docstrings, so `python -OO` leaves most of them out.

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


def _longest_text(cls: type) -> int:
    return MAX_RECORD_LENGTH if cls is Record else MAX_TEXT_LENGTH


def _check_can_be_loaded(text: str, cls: type) -> None:
    try:
        is_long = len(as_text(text, _longest_text(cls))) > MAX_TEXT_LENGTH
        head, actions = split_record(text) if is_long else (text, ())
        for part in chain([head], actions):
            if len(part) > MAX_CONTAINERS:
                check_structure(part)
    except ParseError as error:
        raise UnoError(
            f"this {cls.__name__} is over a size limit of loads, as {len(text):,} bytes of JSON: "
            "use to_dict and from_dict, which have no such limit"
        ) from error


def _load_long_record(text: str, how: Reading) -> Record:
    head, texts = split_record(text)
    parsed = [parse_json(head), None]  # The record without its actions, and the latest action.

    def actions() -> Iterator[Action | HostAction]:
        for index, action_text in enumerate(texts):
            try:
                parsed[1] = parse_json(action_text)
            except ParseError as error:
                raise ParseError(f"actions[{index}]: {error}") from None
            yield read_part(ANY_ACTION, parsed[1], f"actions[{index}]", how)

    with _locating_errors(Record, parsed, how):
        return replayed(RECORD.read(parsed[0], how).start, actions())


@contextmanager
def _locating_errors(cls: type, data: object, how: Reading) -> Iterator[None]:
    """Start the message of any error with the path to the value that caused it."""
    try:
        yield
    except IllegalActionError:
        raise
    except UnoError as error:
        raise _located(error, cls.__name__) from error.__cause__
    except Misread as misread:
        found = misread.error
        if isinstance(found, MissingClassError):
            found = missing_classes(data, how)
        raise _located(found, cls.__name__ + misread.path) from None


def _located(error: UnoError, where: str) -> UnoError:
    return recast(
        error, RulesError if isinstance(error, RulesError) else ParseError, f"{where}: {error}"
    )
