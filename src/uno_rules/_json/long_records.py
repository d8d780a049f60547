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
_SPACES = " \t\r\n"
_GAP = f"[{_SPACES}]*+"
_LIMIT = f"{MAX_TEXT_LENGTH // 2**20} MiB"
_BEFORE_FIRST_ACTION = re.compile(rf"{_GAP}(?P<is_end>\])?")
_AFTER_ACTION = re.compile(rf"{_GAP}(?:,{_GAP}|(?P<is_end>\]))")
_END_OF_RECORD = re.compile(rf"\]{_GAP}\}}\Z")
_LONGEST_END = 100


@cache
def _object_pattern() -> re.Pattern[str]:
    """Finds where an object ends, without building it. `parse_json` checks the rest."""
    content = rf'(?:[^"\[\]{{}}]++|{_STRING})*+'
    for _ in range(MAX_NESTING - 3):  # The record, its list and the action are three levels.
        content = rf'(?:[^"\[\]{{}}]++|{_STRING}|[\[{{]{content}[\]}}])*+'
    return re.compile(rf"\{{{content}\}}")


@cache
def _opening_pattern() -> re.Pattern[str]:
    """Matches a record up to the bracket that opens its actions."""
    value = rf"(?:{_object_pattern().pattern}|{_STRING}|[0-9.]++)"
    other_key = rf"{_STRING}{_GAP}:{_GAP}{value}{_GAP},{_GAP}"
    return re.compile(rf'\{{{_GAP}(?:{other_key})*+"actions"{_GAP}:{_GAP}\[')


def split_record(text: str) -> tuple[str, Iterator[str]]:
    """The record's text with an empty list of actions, and the text of each action."""
    text = text.strip(_SPACES)
    opening = _opening_pattern().match(text, 0, MAX_TEXT_LENGTH)
    if not opening:
        raise _too_many_values()
    start = opening.end()
    # The actions usually come last. If so, and if there cannot be too many, skip the first pass.
    ending = _END_OF_RECORD.search(text, len(text) - _LONGEST_END)
    if ending and text.count("{") <= MAX_ACTIONS:
        end = ending.start()
    else:
        end = text.index("]", max((each.end() for each in _actions(text, start)), default=start))
    if start + len(text) - end > MAX_TEXT_LENGTH:
        raise _too_many_values()
    return text[:start] + text[end:], _texts_of_actions(text, start, end)


def _texts_of_actions(text: str, start: int, end: int) -> Iterator[str]:
    position = start
    for action in _actions(text, start):
        yield action[0]
        position = action.end()
    if text.index("]", position) != end:
        raise ParseError("there is more JSON after the actions than a record has: remove it")


def _actions(text: str, start: int) -> Iterator[re.Match[str]]:
    """Find each action in the list whose first item comes after `start`."""
    gap, index = _BEFORE_FIRST_ACTION.match(text, start), 0
    while gap and not gap["is_end"]:
        if index == MAX_ACTIONS:
            raise ParseError(
                f"there are more actions than the limit of {MAX_ACTIONS:,}: is it the right file?"
            )
        action = _object_pattern().match(text, gap.end(), gap.end() + MAX_TEXT_LENGTH)
        if not action or not (gap := _AFTER_ACTION.match(text, action.end())):
            raise ParseError(
                f"actions[{index}] is not a complete JSON object within the limits of {_LIMIT} "
                f"and {MAX_NESTING} levels: is the file cut off, or not a record?"
            )
        yield action
        index += 1


def _too_many_values() -> ParseError:
    return ParseError(
        "the JSON holds more values than any game could. Apart from a record's actions, the limit "
        f"is {_LIMIT}: is it the right file?"
    )
