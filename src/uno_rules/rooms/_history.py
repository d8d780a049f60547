"""The steps of a room's game."""

from itertools import chain
from typing import Generic, NamedTuple, TypeVar

_T = TypeVar("_T")
_PAGE_SIZE = 64


class History(NamedTuple, Generic[_T]):
    """An immutable list that is kept in pages, so that adding an item copies only the last page."""

    full_pages: tuple[tuple[_T, ...], ...] = ()
    last_page: tuple[_T, ...] = ()

    def plus(self, item: _T) -> "History[_T]":
        full_pages, last_page = self
        if len(last_page) == _PAGE_SIZE:
            return History((*full_pages, last_page), (item,))
        return History(full_pages, (*last_page, item))

    def items(self, start: int = 0) -> list[_T]:
        page = min(start // _PAGE_SIZE, len(self.full_pages))
        return [*chain(*self.full_pages[page:], self.last_page)][start - page * _PAGE_SIZE :]
