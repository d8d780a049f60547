"""Turns untrusted JSON text into plain data, within limits on its size."""

import json
import re
from collections import Counter
from typing import Any

from uno_rules._base.errors import ParseError
from uno_rules._base.limits import MAX_CONTAINERS, MAX_NESTING, MAX_NUMBER
from uno_rules._base.wording import brief

# Matches a string, even an unclosed one, or any other text without brackets. It cannot backtrack.
_NOT_A_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]+', re.DOTALL)


def as_text(text: object, longest: int) -> str:
    """Decode the text if it is bytes, and remove any byte-order mark."""
    if not isinstance(text, str | bytes | bytearray):
        raise ParseError(
            f"expected JSON as str or bytes, not {brief(text)}: for plain data use from_dict"
        )
    if len(text) > longest:
        raise ParseError(
            f"the text is longer than the limit of {longest // 2**20} MiB: is it the right file?"
        )
    try:
        decoded = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
    except UnicodeDecodeError as error:
        raise ParseError(
            f"byte {error.start} is not valid {error.encoding}: save the file as UTF-8"
        ) from None
    return decoded.lstrip("\ufeff")


def parse_json(text: str) -> Any:
    check_structure(text)
    try:
        return _DECODER.decode(text)
    except ParseError:
        raise
    except json.JSONDecodeError as error:
        raise ParseError(
            f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None
    except ValueError:  # Python refuses to convert thousands of digits.
        raise ParseError(f"a number is beyond the limit of {MAX_NUMBER:,}: correct it") from None


def check_structure(text: str) -> None:
    """Count and follow the brackets before parsing.

    The parser recurses, and an empty list takes far more memory than its text does.
    """
    brackets = _NOT_A_BRACKET.sub("", text)
    if brackets.count("[") + brackets.count("{") > MAX_CONTAINERS:
        raise ParseError(
            f"the JSON has more lists and objects than the limit of {MAX_CONTAINERS:,}: "
            "is it the right file?"
        )
    depth = 0
    for bracket in brackets:
        depth += 1 if bracket in "[{" else -1
        if depth < 0:
            return  # The parser stops here too.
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


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys)
