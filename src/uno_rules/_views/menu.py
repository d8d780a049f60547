"""A menu: the legal actions as a tree of questions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import final

import attrs

from uno_rules._cards.cards import Card
from uno_rules._messages.actions import Action

# A menu's fields, with the number of its items in place of the items.
_Row = tuple[str | None, int, str, Card | None, Action | None, str]


@final
@attrs.frozen(eq=False, repr=False)
class Menu:
    """One question of `View.menu` with its answers, or at a leaf, the action that they lead to.

    Show `prompt`, and a button for each of `items`. When the player presses one, apply its `action`,
    or if it has none, show that item in the same way. Prompts and labels contain players' names as
    they were typed, so escape them before you put them into HTML.

    Attributes:
        prompt: The question that the items answer. At the root it is `View.prompt`, and a leaf has none.
        items: The menus below this one. If there are too many, the last item leads to the rest, and
            repeats the prompt. With no legal action, the root has none.
        label: The words on its button, at most 80 characters. The root's label means "back".
        card: The card that is being played or given, if there is one.
        action: At a leaf, the legal action.
        id: A key for its button, of at most 16 ASCII letters and digits.
    """

    prompt: str | None
    items: tuple[Menu, ...]
    label: str
    card: Card | None
    action: Action | None
    id: str

    def find(self, id: str) -> Menu | None:
        """The menu with this id, which is this one or any below it, or else `None`.

        Ids are the same in every language and process. An id from an earlier decision finds nothing,
        except that of a `CallUno` which is legal now. No id ever finds another action than it first
        stood for. So a server can make a new menu for each click, and need not store any.

        This holds within one game, for the same `calls_uno` and `max_items`. An id may be used again
        after an undo or in another game, so a button should also carry your own key for the game.
        An id is made only from what its view shows, but it can reveal a card in that view's hand.
        Send it only to that player.

        Examples:
            >>> state = uno.from_position(hands=[["B3", "G1"], ["Y4"]], discard_pile=["R5"])
            >>> clicked = uno.view_for(state, 0).menu().items[0].id
            >>> uno.view_for(state, 0).menu(language="de").find(clicked).action
            Draw(0)
            >>> print(uno.view_for(uno.apply(state, uno.Draw(0)), 0).menu().find(clicked))
            None
        """
        return next((menu for menu in self._walk() if menu.id == id), None)

    # Small pages can make a tree deeper than Python's recursion limit, so nothing here recurses.

    def _walk(self) -> Iterator[Menu]:
        waiting = [self]
        while waiting:
            yield (menu := waiting.pop())
            waiting += menu.items

    def _rows(self) -> list[_Row]:
        return [(m.prompt, len(m.items), m.label, m.card, m.action, m.id) for m in self._walk()]

    def __eq__(self, other: object) -> bool:
        return self._rows() == other._rows() if isinstance(other, Menu) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.id)

    def __reduce__(self) -> tuple[object, ...]:
        return _from_rows, (self._rows(),)

    def __repr__(self) -> str:
        return f"<Menu {self.label!r}: {self.action or [item.label for item in self.items]}>"


def _from_rows(rows: list[_Row]) -> Menu:
    built: list[Menu] = []
    for prompt, count, label, card, action, key in reversed(rows):
        first = len(built) - count
        built[first:] = [Menu(prompt, tuple(built[first:]), label, card, action, key)]
    return built[0]
