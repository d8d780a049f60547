"""The rules of a table."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Unpack, final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError
from uno_rules._cards import spelling
from uno_rules._cards.cards import Card, card_text, loosely
from uno_rules._cards.colors import Color, as_color
from uno_rules._custom.fields import identity_of
from uno_rules._custom.mod import Mod, checked_mods
from uno_rules._decks.deck import Deck, contents_of
from uno_rules._decks.editions import name_of
from uno_rules._ready_made.mods import Launcher
from uno_rules._rules import in_play
from uno_rules._rules.can_play import can_play
from uno_rules._rules.combinations import check_can_be_played, check_makes_sense
from uno_rules._rules.description import describe_rules, explain_card
from uno_rules._rules.matching import stacks
from uno_rules._rules.options import OPTIONS, option_named, read_option
from uno_rules._rules.settings import RuleOptions, Settings
from uno_rules._rules.tables import tables_of
from uno_rules._text.catalogue.lists import paragraph
from uno_rules._text.language import Language
from uno_rules._text.phrases import lines


@final
@attrs.frozen(init=False, repr=False, kw_only=True)
class Rules(Settings):
    """A deck and the house rules. Every option is a keyword, and the defaults are the classic game.

    A choice may be given as text in any case, with spaces or hyphens. `False`, `"off"` and `"none"`
    all turn an option off, or set it to `None` if it accepts that.

    Raises:
        RulesError: An option or choice is misspelt or out of range, two options cannot be combined,
            the deck cannot be played, or a mod is faulty.

    Examples:
        >>> uno.Rules(stacking="same", target_score=None)
        Rules(target_score=None, stacking='same')
    """

    def __init__(self, /, **options: Unpack[RuleOptions]) -> None:
        _fill_in(self, {**options})
        check_makes_sense(self)

    def replace(self, /, **changes: Unpack[RuleOptions]) -> Rules:
        """These rules with some options changed. `mods=` replaces all their mods: see `with_mods`.

        Examples:
            >>> uno.PARTY.replace(jump_in=False)
            Rules(stacking='same', seven_zero=True)
        """
        options: dict[str, Any] = {**attrs.asdict(self, recurse=False), **changes}
        return Rules(**options)

    def with_mods(self, *mods: Mod) -> Rules:
        """These rules with more mods, after those that they have.

        A `Launcher` takes the place of the one that the rules have, such as that of `ATTACK`.

        Raises:
            RulesError: A mod is faulty, or cannot be combined with these rules.

        Examples:
            >>> uno.ATTACK.with_mods(uno.mods.Launcher((0, 3)), uno.mods.NoWildOnWild()).mods
            (Launcher(shots=(0, 3)), NoWildOnWild())
        """
        return self.replace(mods=combined_mods(self.mods, mods))

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards in play, in deck order. For a two-sided deck, the light faces."""
        return tables_of(self).light

    def points(self, card: Card | str) -> int:
        """How many points a card is worth at the end of a round.

        Raises:
            UnoError: No such card is in play.
        """
        return tables_of(self).traits[card_in_play(self, card)].points

    def parse_card(self, text: str) -> Card:
        """Parse the name of a card in this deck, as people type it. Custom cards work too.

        Raises:
            ParseError: No such card is in play, or the text matches two cards. The message suggests
                a similar name if there is one.
        """
        looks = looks_in_play(self)
        look = spelling.find_look(card_text(text), looks)
        return Card(*look) if look else loosely(text, looks)

    def can_play(
        self,
        card: Card | str,
        top: Card | str,
        *,
        color: Color | str | None = None,
        owed: bool = False,
    ) -> bool:
        """Whether a card may be played on another, to settle an argument in a game with real cards.

        It has no hand to look at, so it ignores bluffs and `finish_on`. It consults the rules'
        mods, as they are at the start of a round. It raises an error if a mod needs more than the
        two cards and the colour.

        Args:
            card: The card to be played.
            top: The top discard.
            color: The current colour, if `top` is a wild or `SetColor` has changed it.
            owed: If true, ask whether the card can answer the penalty of the top card.

        Raises:
            UnoError: A card is not in play, the answer depends on a `color` that is not given, the
                colour is not on `top`'s side of the deck, `owed` is true but `top` has no penalty,
                or a mod cannot answer.

        Examples:
            >>> uno.PARTY.can_play("blue draw two", "red draw two", owed=True)
            True
            >>> uno.CLASSIC.can_play("red 5", "wild", color="blue")
            False
        """
        card, top = card_in_play(self, card), card_in_play(self, top)
        color = None if color is None else as_color(color)
        return can_play(self, card, top, color, checks.flag(owed, "owed"))

    def describe(self, *, language: str | Language = "en") -> str:
        """The table's rules in plain words, one sentence on each line, for a lobby or a /rules command.

        Examples:
            >>> print(uno.KIDS.describe())
            The classic deck, numbers only: 76 cards.
            Each player is dealt 7 cards.
            The game is one round, and its winner wins.
            Everything else is as in the classic game.
        """
        return lines(describe_rules(self), language)

    def explain(self, card: Card | str, *, language: str | Language = "en") -> str:
        """What a card does under these rules, in a few sentences, for a tooltip or a /help command.

        Raises:
            UnoError: No such card is in play.

        Examples:
            >>> uno.CLASSIC.explain("red skip")
            'It goes on a card of the same colour or symbol. It skips a player. It is worth 20 points.'
        """
        traits = tables_of(self).traits[card_in_play(self, card)]
        return paragraph(explain_card(self, traits)).describe(language=language)

    def sort_key(self, card: Card | str) -> int:
        """A key for `sorted` that groups a hand by colour, in deck order, with wilds last.

        Raises:
            UnoError: No such card is in play.

        Examples:
            >>> sorted(["W", "B1", "RS", "R9"], key=uno.CLASSIC.sort_key)
            ['R9', 'RS', 'B1', 'W']
        """
        return tables_of(self).sort_keys[card_in_play(self, card)]

    def _stacks(self, card: Card, color: Color | None, top: Card, last: Card) -> bool:
        """For `StackLimit`, which cannot import this package without an import cycle."""
        return stacks(tables_of(self), card, color, top, last)

    def __eq__(self, other: object) -> bool:
        return _values(self) == _values(other) if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(_values(self))

    def __init_subclass__(cls) -> None:
        """Saved rules load as plain `Rules`, so stop attrs from giving a subclass its own `__eq__`."""
        for name in {"__eq__", "__hash__"} - vars(cls).keys():
            setattr(cls, name, getattr(cls, name))

    def __repr__(self) -> str:
        written = [(option, written_value(self, option.name)) for option in OPTIONS]
        changed = (
            f"{option.name}={value!r}" for option, value in written if value != option.default
        )
        mods = [f"mods={list(self.mods)!r}"] if self.mods else []
        return f"Rules({', '.join([*changed, *mods])})"


def _fill_in(rules: Rules, options: dict[str, Any]) -> None:
    mods = checked_mods(options.pop("mods", ()))
    given = {option_named(name): value for name, value in options.items()}
    values = {each.name: read_option(each, given.get(each, each.default)) for each in OPTIONS}
    checks.set_fields(rules, **values, mods=mods)
    check_can_be_played(rules)


def saved_rules(**options: Any) -> Rules:
    """The rules of a saved game. They load even if they make no sense, as earlier releases allowed."""
    rules = object.__new__(Rules)
    _fill_in(rules, options)
    return rules


def combined_mods(present: Sequence[Mod], added: Sequence[Mod]) -> list[Mod]:
    mods, new = list(present), list(added)
    launchers = [each for each in added if isinstance(each, Launcher)]
    for place, mod in enumerate(present):
        if isinstance(mod, Launcher) and launchers:
            mods[place] = launchers.pop(0)
            new.remove(mods[place])
    return mods + new


_all_but_the_deck = attrgetter(*(option.name for option in OPTIONS if option.name != "deck"))


def _values(rules: Rules) -> tuple[object, ...]:
    return contents_of(rules.deck), _all_but_the_deck(rules), *map(identity_of, rules.mods)


def card_in_play(rules: Rules, card: Card | str) -> Card:
    card = card if isinstance(card, Card) else rules.parse_card(card)
    if card not in tables_of(rules).traits:
        rules.deck.spec(card)  # Refuses a card that the deck lacks.
        raise RulesError(f"{card} is not in play with action_cards=False: ask about a number")
    return card


def looks_in_play(rules: Rules) -> tuple[spelling.Look, ...]:
    return tuple((spec.card.color, spec.card.symbol) for spec in in_play.specs_in_play(rules))


def written_value(rules: Rules, name: str) -> object:
    """An option's value as a person would write it.

    A custom deck has no such form and is returned as is.
    """
    value = getattr(rules, name)
    if isinstance(value, Deck):
        return name_of(value) or value
    return str(value) if isinstance(value, str) else value
