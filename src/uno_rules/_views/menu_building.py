"""Arranging a view's legal actions into a menu."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import attrs

from uno_rules._base import checks
from uno_rules._base.limits import MAX_ID_LENGTH
from uno_rules._cards.cards import Card
from uno_rules._messages.actions import Action, CallUno, Give, Play
from uno_rules._rules.tables import tables_of
from uno_rules._text.catalogue import actions as clauses
from uno_rules._text.catalogue import menus as say
from uno_rules._text.catalogue.lists import series_of_clauses
from uno_rules._text.language import Language, language_of
from uno_rules._text.phrases import Text
from uno_rules._views.menu import Menu
from uno_rules._views.menu_labels import distinct, shortened

if TYPE_CHECKING:
    from uno_rules._views.view import View

# The fields of a `Play` that are asked for, in order, once the card has been chosen.
_QUESTIONS = ("more", "color", "target")


def menu_of(view: View, language: str | Language, calls_uno: bool, max_items: int) -> Menu:
    builder = _Builder(view, language_of(language), checks.whole_number(max_items, "max_items", 2))
    return builder.root(_offered(view.legal_actions, checks.flag(calls_uno, "calls_uno")))


def _offered(legal: Sequence[Action], calls_uno: bool) -> list[Action]:
    """A play that is legal both with and without the call is offered once."""
    unwanted = {
        attrs.evolve(play, uno=not calls_uno)
        for play in legal
        if isinstance(play, Play) and play.uno == calls_uno
    }
    return [action for action in legal if action not in unwanted]


def _grouped(plays: Sequence[Play], field: str) -> dict[Any, list[Play]]:
    groups: dict[Any, list[Play]] = {}
    for play in plays:
        groups.setdefault(getattr(play, field), []).append(play)
    return groups


@attrs.frozen
class _Builder:
    view: View
    language: Language
    max_items: int

    def root(self, actions: list[Action]) -> Menu:
        view = self.view
        plays = _grouped([action for action in actions if isinstance(action, Play)], "card")
        items = [self._card(card, ways) for card, ways in plays.items()]
        items += [
            self._leaf(action, view.label(action, language=self.language))
            for action in actions
            if not isinstance(action, Play)
        ]
        cards = sorted((item for item in items if item.card), key=self._sort_key)
        items = cards + [item for item in items if not item.card]
        label = shortened(self._said(say.BACK))
        return self._question(view.prompt(language=self.language), items, label, None, ())

    def _sort_key(self, item: Menu) -> int:
        return self.view.rules.sort_key(item.card) if item.card else 0

    def _card(self, card: Card, plays: list[Play]) -> Menu:
        words = self.view.label(Play(plays[0].player, card), language=self.language)
        item = self._narrowed(plays, [words], 0)
        if self.view.is_bluff(card):
            return attrs.evolve(item, label=self._said(say.BLUFF(action=item.label)))
        return item

    def _narrowed(self, plays: list[Play], words: list[object], answered: int) -> Menu:
        """The item for plays that agree on the first questions. A skipped answer joins its label."""
        play = plays[0]
        if answered == len(_QUESTIONS):
            words = [*words, clauses.CALL] if play.uno else words
            return self._leaf(play, self._said(series_of_clauses(words)))
        field = _QUESTIONS[answered]
        groups = _grouped(plays, field)
        if len(groups) == 1:
            is_unused = getattr(play, field) is None or (field == "more" and not play.more)
            words = words if is_unused else [*words, self._answer(play, field)]
            return self._narrowed(plays, words, answered + 1)
        items = [
            self._narrowed(group, [self._answer(group[0], field)], answered + 1)
            for group in groups.values()
        ]
        path = tuple(str(getattr(play, name)) for name in ("card", *_QUESTIONS[:answered]))
        prompt, label = self._said(self._prompt(play, field)), self._said(series_of_clauses(words))
        return self._question(prompt, items, label, play.card, path)

    def _prompt(self, play: Play, field: str) -> Text:
        if field == "target":
            return say.ASK_SWAP if self._swaps(play) else say.ASK_PLAYER(card=play.card)
        return (say.ASK_MORE if field == "more" else say.ASK_COLOR)(card=play.card)

    def _answer(self, play: Play, field: str) -> Text:
        if field == "more":
            return say.ANOTHER_CARD if play.more else say.LAST_CARD
        if field == "color":
            return clauses.NAME(color=play.color)
        if play.target is None:
            return say.KEEP_HAND
        name, count = self.view.names[play.target], self.view.hand_sizes[play.target]
        sentence = clauses.SWAP if self._swaps(play) else clauses.AIM
        return sentence(player=say.WITH_HAND_SIZE(player=name, count=count))

    def _swaps(self, play: Play) -> bool:
        return tables_of(self.view.rules).traits[play.card].hand_move is not None

    def _leaf(self, action: Action, label: str) -> Menu:
        # A late call can stay legal into the next decision, so its id leaves the decision out.
        key = _digest(action) if isinstance(action, CallUno) else self._id(action)
        card = action.card if isinstance(action, Play | Give) else None
        return Menu(None, (), label, card, action, key)

    def _question(
        self, prompt: str, items: list[Menu], label: str, card: Card | None, path: tuple[str, ...]
    ) -> Menu:
        """A menu of these items, on as many pages as they need."""
        size, next_page = self.max_items, shortened(self._said(say.NEXT_PAGE))
        labels = distinct([item.label for item in items], [next_page] * (len(items) > size))
        items = [attrs.evolve(item, label=text) for item, text in zip(items, labels, strict=True)]
        # On every page except the last, one item leads to the next page.
        for start in reversed(range(size - 1, len(items) - 1, size - 1)):
            page = Menu(prompt, tuple(items[start:]), next_page, card, None, self._id(path, start))
            items[start:] = [page]
        return Menu(prompt, tuple(items), label, card, None, self._id(path))

    def _id(self, *meaning: object) -> str:
        """An id depends on what the item means, because its place can change during a decision."""
        return _digest(self.view.decision_id, self.view.player, *meaning)

    def _said(self, text: Text) -> str:
        return text.describe(language=self.language)


def _digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:MAX_ID_LENGTH]
