"""Splits the text of a long record, so that its actions can be loaded one at a time.

Parsed JSON can take 30 times the memory of its text. Loading one action at a time finds the first
bad action before it has spent any memory on the rest.
"""

import re
from collections.abc import Iterator
from functools import cache

from uno_rules._base.errors import ParseError
from uno_rules._base.limits import MAX_ACTIONS, MAX_NESTING, MAX_TEXT_LENGTH

_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_SPACE = r"[ \t\r\n]*+"
_LIMIT = f"{MAX_TEXT_LENGTH // 2**20} MiB"
_LAST_KEY_ENDS = re.compile(rf"\]{_SPACE}\}}{_SPACE}\Z")
_EMPTY_LIST_ENDS = re.compile(rf"{_SPACE}(?=\])")
_TAIL = 1_000


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for a record up to its first action, and for one action with the comma after it."""
    content = rf'(?:[^"\[\]{{}}]++|{_STRING})*+'
    for _ in range(MAX_NESTING - 3):  # The record, its list and the action are three levels.
        content = rf'(?:[^"\[\]{{}}]++|{_STRING}|[\[{{]{content}[\]}}])*+'
    an_object = rf"\{{{content}\}}"
    other_key = rf"{_STRING}{_SPACE}:{_SPACE}(?:{an_object}|{_STRING}|[0-9.]++){_SPACE},{_SPACE}"
    return (
        re.compile(rf'{_SPACE}\{{{_SPACE}(?:{other_key}){{0,3}}+"actions"{_SPACE}:{_SPACE}\['),
        re.compile(rf"{_SPACE}({an_object}){_SPACE}(?:(,)|(?=\]))"),
    )


def split_record(text: str) -> tuple[str, Iterator[str]]:
    """The record's text with an empty list of actions, and the text of each action."""
    opening = _patterns()[0].match(text, 0, MAX_TEXT_LENGTH)
    if not opening:
        raise _too_many_values()
    start = opening.end()
    # The actions usually come last. If so, there is no need to read them to find their end.
    ending = _LAST_KEY_ENDS.search(text, len(text) - _TAIL)
    if ending and text.count("{") <= MAX_ACTIONS:
        end = ending.start()
    else:
        end = max((action.end() for action in _actions(text, start)), default=start)
    if start + len(text) - end > MAX_TEXT_LENGTH:
        raise _too_many_values()
    return text[:start] + text[end:], _texts_of_actions(text, start, end)


def _texts_of_actions(text: str, start: int, end: int) -> Iterator[str]:
    last = start
    for action in _actions(text, start):
        yield action[1]
        last = action.end()
    if text[last:end].strip():
        raise ParseError("there is more JSON after the actions than a record has: remove it")


def _actions(text: str, position: int) -> Iterator[re.Match[str]]:
    if _EMPTY_LIST_ENDS.match(text, position):
        return
    for index in range(MAX_ACTIONS):
        action = _patterns()[1].match(text, position, position + MAX_TEXT_LENGTH)
        if not action:
            raise ParseError(
                f"actions[{index}] is not a complete JSON object within the limits of {_LIMIT} "
                f"and {MAX_NESTING} levels: is the file cut off, or not a record?"
            )
        yield action
        if not action[2]:
            return
        position = action.end()
    raise ParseError(
        f"the record has more actions than the limit of {MAX_ACTIONS:,}: is it the right file?"
    )


def _too_many_values() -> ParseError:
    return ParseError(
        "the JSON holds more values than any game could. Apart from a record's actions, the limit "
        f"is {_LIMIT}: is it the right file?"
    )
