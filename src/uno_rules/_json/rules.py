"""The shapes of rules: exact inside a saved game, and forgiving in a file of house rules."""

import re
from typing import Any

import attrs

from uno_rules._base.errors import RulesError, worded
from uno_rules._base.limits import MAX_CARDS
from uno_rules._base.wording import as_identifier, brief
from uno_rules._cards.cards import Card
from uno_rules._cards.deck import Deck
from uno_rules._cards.editions import DECKS, name_of
from uno_rules._cards.specs import CardSpec
from uno_rules._json.codec import Codec, Many, Nullable, OneOf, Schema, Struct, as_object, read_part
from uno_rules._json.values import number, shape
from uno_rules._rules.options import OPTIONS, Option, option_named, read_choice
from uno_rules._rules.presets import PRESETS
from uno_rules._rules.rules import Rules
from uno_rules._text.catalogue.settings import SET_TWICE

_WORDS = {"true": True, "yes": True, "false": False, "no": False, "null": None, "": None}
_DIGITS = re.compile(r"[0-9]{1,16}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4}")


def _build_deck(
    cards: tuple[CardSpec, ...], pairs: tuple[tuple[Card, Card], ...] = (), base: str | None = None
) -> Deck:
    if base and pairs:
        raise RulesError("a deck takes its pairs from its base: drop 'pairs' or 'base'")
    return DECKS[base].with_cards(*cards) if base else Deck(cards, pairs=pairs)


class _Decks(Codec):
    """A boxed deck's name, or a table of cards."""

    name = OneOf(tuple(DECKS))
    table = Struct(
        name="Deck",
        fields={
            "base": name,
            "cards": Many(shape(CardSpec), 2 * MAX_CARDS),
            "pairs": shape(tuple[tuple[Card, Card], ...]),
        },
        build=_build_deck,
        part=lambda deck, key: {"base": None, "cards": deck.specs, "pairs": deck.pairs}[key],
        defaults={"base": None, "pairs": ()},
    )

    def write(self, value: Any) -> Any:
        return name_of(value) or self.table.write(value)

    def read(self, data: Any) -> Any:
        return DECKS[self.name.read(data)] if isinstance(data, str) else self.table.read(data)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.name.schema(definitions), self.table.schema(definitions)]}


def _option_shape(option: Option) -> Codec:
    if option.name == "deck":
        return _Decks()
    if option.minimum is not None and option.maximum is not None:
        bounded = number(option.minimum, option.maximum)
        return Nullable(bounded) if option.optional else bounded
    return shape(bool) if option.kind == "switch" else OneOf(option.choices)


_FIRST_OPTIONS = 21
"""Format 1 began with these. A later one is saved only where it is set, so old saves stay whole."""

RULES = Struct(
    name="Rules",
    fields={option.name: _option_shape(option) for option in OPTIONS},
    build=Rules,
    defaults={option.name: option.default for option in OPTIONS[_FIRST_OPTIONS:]},
)
_EVERY_OPTION = attrs.evolve(RULES, defaults={})


class _HouseRules(Codec):
    """Any of the options over a preset, as people type them."""

    def write(self, value: Any) -> Any:
        return _EVERY_OPTION.write(value)

    def read(self, data: Any) -> Any:
        options: dict[str, Any] = {}
        for key, value in as_object(data).items():
            name = as_identifier(key) if isinstance(key, str) else brief(key)
            if name in options:
                raise worded(RulesError, SET_TWICE(option=name))
            options[name] = value if name == "preset" else _as_meant(option_named(name), value)
        preset = read_choice("preset", options.pop("preset", "classic"), tuple(PRESETS))
        return PRESETS[preset].replace(**options)

    def schema(self, definitions: Schema) -> Schema:
        fields = {"preset": OneOf(tuple(PRESETS)), **RULES.fields}
        optional = attrs.evolve(
            RULES, name="HouseRules", fields=fields, defaults=dict.fromkeys(fields)
        )
        return optional.schema(definitions)


def _as_meant(option: Option, value: object) -> object:
    """Undo what quoting or a spreadsheet does to a value: "7" or 7.0 for 7, and "yes" for true."""
    if option.name == "deck":
        return value if isinstance(value, str) else read_part(RULES.fields["deck"], value, "deck")
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    text = value.strip().lower()
    if option.kind == "choice" and _WORDS.get(text):
        return value  # Refuse "yes" as it was typed.
    return int(text.replace(",", "")) if _DIGITS.fullmatch(text) else _WORDS.get(text, value)


HOUSE_RULES = _HouseRules()
