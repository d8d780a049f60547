"""From untrusted text to plain data."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from uno_rules._base.errors import ParseError
from uno_rules._base.limits import (
    MAX_ACTIONS,
    MAX_CARDS,
    MAX_CONTAINERS,
    MAX_EVENTS,
    MAX_NESTING,
    MAX_NUMBER,
    MAX_TEXT_LENGTH,
)
from uno_rules._base.wording import brief

# A string, even an unclosed one, or a run of anything but brackets. Neither can backtrack.
_NOT_A_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]+', re.DOTALL)
_SCALAR = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[-+.\w]++'
_CARDS = rf'\[(?:\s*+"[^"]{{4,}}+"\s*+,?){{0,{MAX_CARDS}}}+\]'
_LONGEST_NUMBER = len(str(-MAX_NUMBER))


def parse_json(text: object, longest: int, action_keys: Iterable[str], if_blank: str) -> Any:
    if not isinstance(text, str | bytes | bytearray):
        raise ParseError(
            f"expected JSON as str or bytes, not {brief(text)}: for plain data use from_dict"
        )
    if len(text) > longest:
        raise ParseError(
            f"the text is longer than the limit of {longest // 2**20} MiB: is it the right file?"
        )
    text = (text if isinstance(text, str) else _decoded(text)).lstrip("\ufeff")
    text = if_blank if not text or text.isspace() else text
    _check_amount(text, action_keys)
    _check_nesting(text)
    try:
        return json.loads(text, object_pairs_hook=_unique_keys, parse_int=_short_int)
    except json.JSONDecodeError as error:
        raise ParseError(
            f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None


def _decoded(data: bytes | bytearray) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise ParseError(
            f"byte {error.start} is not valid {error.encoding}: save the file as UTF-8"
        ) from None


def _check_amount(text: str, action_keys: Iterable[str]) -> None:
    """A value takes up to 30 times the room of its text, so junk is measured before it is built.

    Only a record is long, and only by its actions. Junk that has their shape costs what they do.
    """
    is_too_much = text.count("[") + text.count("{") > MAX_CONTAINERS
    if not is_too_much and len(text) > MAX_TEXT_LENGTH:
        pair = rf'\s*+"(?:{"|".join(action_keys)})"\s*+:\s*+(?:{_SCALAR}|{_CARDS})\s*+,?'
        rest, actions = re.subn(rf"\{{(?:{pair}){{1,8}}+\}}\s*+,?", "", text)
        filled = len(rest) - sum(map(rest.count, " \t\r\n"))
        is_too_much = filled > MAX_TEXT_LENGTH or actions > MAX_ACTIONS + MAX_EVENTS
    if is_too_much:
        raise ParseError("the JSON holds more values than any game could: is it the right file?")


def _check_nesting(text: str) -> None:
    """Python's parser recurses, so the depth is checked before it starts."""
    depth = 0
    for bracket in _NOT_A_BRACKET.sub("", text):
        depth += 1 if bracket in "[{" else -1
        if depth < 0:
            return  # The parser stops there too.
        if depth > MAX_NESTING:
            raise ParseError(
                f"the JSON nests deeper than the limit of {MAX_NESTING}: is it the right file?"
            )


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ParseError(f"the key {brief(key)} appears twice in one object: keep one")
    return data


def _short_int(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise ParseError(f"the number {brief(digits)} is beyond the limit of {MAX_NUMBER:,}")
    return int(digits)
