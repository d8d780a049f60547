"""Checks for the arguments of public functions. Internal code can then trust its values."""

from collections.abc import Mapping
from itertools import islice
from operator import index
from typing import Any, TypeVar

from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_NUMBER
from uno_rules._base.wording import brief, with_article

T = TypeVar("T")

_NOT_A_LIST = (str, bytes, bytearray, set, frozenset, Mapping)


def as_int(value: Any) -> int | None:
    """The value as an `int`, or `None` if it is not an integer. NumPy's integers count, but not bools."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def whole_number(
    value: object, what: str, low: int = 0, high: int = MAX_NUMBER, error: type[UnoError] = UnoError
) -> int:
    number = as_int(value)
    if number is not None and low <= number <= high:
        return number
    unbounded = high == MAX_NUMBER and (number is None or number < low)
    span = f"from {low:,} up" if unbounded else f"from {low:,} to {high:,}"
    raise error(f"{what} must be a whole number {span}, not {brief(value)}")


def flag(value: object, what: str, error: type[UnoError] = UnoError) -> bool:
    if not isinstance(value, bool):
        raise error(f"{what} must be True or False, not {brief(value)}")
    return value


def instance(value: object, kind: type[T], what: str, error: type[UnoError] = UnoError) -> T:
    if not isinstance(value, kind):
        raise error(f"{what} must be {with_article(kind.__name__)}, not {brief(value)}")
    return value


def ordered(value: Any, what: str, most: int, error: type[UnoError]) -> tuple[Any, ...]:
    """The items of a list, tuple or iterator. It refuses text, sets and mappings."""
    try:
        iterator = None if isinstance(value, _NOT_A_LIST) else iter(value)
    except TypeError:
        iterator = None
    if iterator is None:
        raise error(f"{what} must be a list or tuple, not {brief(value)}")
    items = tuple(islice(iterator, most + 1))
    if len(items) > most:
        raise error(f"{what} may hold at most {most:,} items")
    return items


def set_fields(frozen: object, **values: object) -> None:
    """Set the fields of a frozen object that is still being constructed."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)
