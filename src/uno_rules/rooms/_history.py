"""The steps of a room's game."""

from itertools import chain
from typing import Generic, TypeVar

_T = TypeVar("_T")
_PAGE_SIZE = 32


class History(Generic[_T]):
    """An immutable list that is kept in pages, so that adding an item copies only the last page."""

    __slots__ = ("_full_pages", "_last_page")

    def __init__(
        self, full_pages: tuple[tuple[_T, ...], ...] = (), last_page: tuple[_T, ...] = ()
    ) -> None:
        self._full_pages, self._last_page = full_pages, last_page

    def plus(self, item: _T) -> "History[_T]":
        if len(self._last_page) == _PAGE_SIZE:
            return History((*self._full_pages, self._last_page), (item,))
        return History(self._full_pages, (*self._last_page, item))

    def items(self, start: int = 0) -> list[_T]:
        page = min(start // _PAGE_SIZE, len(self._full_pages))
        return [*chain(*self._full_pages[page:], self._last_page)][start - page * _PAGE_SIZE :]
