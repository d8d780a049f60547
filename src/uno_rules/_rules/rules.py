"""The rules of a table."""

from __future__ import annotations

from typing import Any, Unpack, final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError
from uno_rules._cards import spelling
from uno_rules._cards.cards import Card, card_text, not_a_card
from uno_rules._cards.deck import Deck
from uno_rules._cards.editions import name_of
from uno_rules._rules import in_play
from uno_rules._rules.combinations import check_deck, check_options
from uno_rules._rules.description import describe_rules
from uno_rules._rules.options import OPTIONS, option_named, read_option
from uno_rules._rules.settings import RuleOptions, Settings
from uno_rules._rules.tables import tables_of
from uno_rules._text.language import Language
from uno_rules._text.phrases import lines


@final
@attrs.frozen(init=False, repr=False, kw_only=True)
class Rules(Settings):
    """A deck and the house rules. Every option is a keyword, and the defaults are the classic game.

    A choice may be given as text in any case, with spaces or hyphens. `False`, `"off"` and `"none"`
    all mean off, or `None`, where an option has that.

    Raises:
        RulesError: An option or choice is misspelt or out of range, two options do not combine, or
            the deck cannot be played.

    Examples:
        >>> uno.Rules(stacking="same", target_score=None)
        Rules(target_score=None, stacking='same')
    """

    def __init__(self, /, **options: Unpack[RuleOptions]) -> None:
        given = {option_named(name): value for name, value in options.items()}
        values = {each.name: read_option(each, given.get(each, each.default)) for each in OPTIONS}
        checks.set_fields(self, **values)
        check_options(self)
        check_deck(self)

    def replace(self, /, **changes: Unpack[RuleOptions]) -> Rules:
        """These rules with some options changed.

        Examples:
            >>> uno.PARTY.replace(jump_in=False)
            Rules(stacking='same', seven_zero=True)
        """
        options: dict[str, Any] = {**attrs.asdict(self, recurse=False), **changes}
        return Rules(**options)

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards in play, in deck order. For a two-sided deck, the light faces."""
        return tables_of(self).light

    def points(self, card: Card | str) -> int:
        """What a card counts at the end of a round.

        Raises:
            UnoError: No such card is in play.
        """
        spec = self.deck.spec(card if isinstance(card, Card) else self.parse_card(card))
        if spec.card not in tables_of(self).traits:
            raise RulesError(
                f"{spec.card} is not in play with action_cards=False: ask about a number"
            )
        return spec.points

    def parse_card(self, text: str) -> Card:
        """Read a card of this deck, custom ones too, as people type it.

        Raises:
            ParseError: No such card is in play. The message names the nearest one.
        """
        card = find_card(self, card_text(text))
        if card is None:
            raise not_a_card(text, _looks(self))
        return card

    def describe(self, *, language: str | Language = "en") -> str:
        """The table's rules in plain words, a sentence a line, for a lobby or a /rules command.

        Examples:
            >>> print(uno.KIDS.describe())
            The classic deck, numbers only: 76 cards.
            Each player is dealt 7 cards.
            The game is one round, and its winner wins.
            Everything else is as in the classic game.
        """
        return lines(describe_rules(self), language)

    def __repr__(self) -> str:
        written = [(option, written_value(self, option.name)) for option in OPTIONS]
        changed = (
            f"{option.name}={value!r}" for option, value in written if value != option.default
        )
        return f"Rules({', '.join(changed)})"


def find_card(rules: Rules, text: str) -> Card | None:
    exact, key, looks = spelling.read_look(text), spelling.squashed(text), _looks(rules)
    if exact is not None and exact in looks:
        return Card(*exact)
    found = [look for look in looks if key in spelling.spellings(look)]
    return Card(*found[0]) if len(found) == 1 else None


def _looks(rules: Rules) -> list[spelling.Look]:
    return [(spec.card.color, spec.card.symbol) for spec in in_play.specs_in_play(rules)]


def written_value(rules: Rules, name: str) -> object:
    """An option's value as a person would write it. Only a custom deck has no plain form."""
    value = getattr(rules, name)
    if isinstance(value, Deck):
        return name_of(value) or value
    return str(value) if isinstance(value, str) else value
