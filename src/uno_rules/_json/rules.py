"""The shapes of rules: exact inside a saved game, and forgiving in a file of house rules."""

from collections.abc import Sequence
from typing import Any

import attrs

from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_CARDS, MAX_MODS, MAX_POINTS
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card
from uno_rules._custom.mod import Mod
from uno_rules._decks.deck import Deck
from uno_rules._decks.editions import DECKS, name_of
from uno_rules._decks.specs import CardSpec
from uno_rules._json import descriptions
from uno_rules._json.codec import (
    Codec,
    Many,
    Nullable,
    OneOf,
    Reading,
    Schema,
    Struct,
    WordOr,
    read_part,
)
from uno_rules._json.custom import EFFECT, MOD
from uno_rules._json.values import number, shape
from uno_rules._rules.choices import Scoring
from uno_rules._rules.options import OPTIONS, Option, option_named, read_choice
from uno_rules._rules.presets import PRESETS
from uno_rules._rules.rules import Rules, combined_mods, saved_rules

_SPEC = Struct(
    name="CardSpec",
    fields={
        "card": shape(Card),
        "copies": shape(int),
        "points": shape(int),
        "effects": Many(EFFECT, MAX_CARDS),
    },
    build=CardSpec,
    defaults={"effects": ()},
)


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
            "cards": Many(_SPEC, 2 * MAX_CARDS),
            "pairs": shape(tuple[tuple[Card, Card], ...]),
        },
        build=_build_deck,
        part=lambda deck, key: {"base": None, "cards": deck.specs, "pairs": deck.pairs}[key],
        defaults={"base": None, "pairs": ()},
        docs=(descriptions.DECK,),
    )

    def write(self, value: Any) -> Any:
        return name_of(value) or self.table.write(value)

    def read(self, data: Any, how: Reading) -> Any:
        return (
            DECKS[self.name.read(data, how)]
            if isinstance(data, str)
            else self.table.read(data, how)
        )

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

MODS = Many(MOD, MAX_MODS)
RULES = Struct(
    name="Rules",
    fields={option.name: _option_shape(option) for option in OPTIONS} | {"mods": MODS},
    build=saved_rules,
    docs=(Rules,),
    defaults={option.name: option.default for option in OPTIONS[_FIRST_OPTIONS:]} | {"mods": ()},
)
_EVERY_OPTION = attrs.evolve(RULES, defaults={"mods": ()})
_FEW_POINTS = 10


class _HouseRules(Codec):
    """Any of the options over a preset, as people type them."""

    def write(self, value: Any) -> Any:
        return _EVERY_OPTION.write(value)

    def read(self, data: Any, how: Reading) -> Any:
        how = attrs.evolve(how, loose=True)
        given = dict(how.keys({} if data is None else data))  # An empty YAML file reads as `None`.
        preset = read_choice("preset", given.pop("preset", "classic"), tuple(PRESETS))
        rules = PRESETS[preset]
        mods: Sequence[Mod] = rules.mods
        if "mods" in given:  # They are added to those of the preset, but an empty list means none.
            added = read_part(MODS, given.pop("mods"), "mods", how)
            mods = added and combined_mods(rules.mods, added)
        options = (option_named(key if isinstance(key, str) else brief(key)) for key in given)
        changes = {option.name: _as_meant(option, given[option.name], how) for option in options}
        rules = rules.replace(**changes, mods=mods)
        for name, value in given.items() if rules.scoring is not Scoring.ROUNDS_WON else ():
            _check_thousands(option_named(name), value)
        return rules

    def schema(self, definitions: Schema) -> Schema:
        fields = {"preset": OneOf(tuple(PRESETS)), **RULES.fields}
        for option in OPTIONS:
            if option.optional:  # TOML has no null.
                fields[option.name] = WordOr(OneOf(("none", "off")), fields[option.name])
        optional = attrs.evolve(
            RULES,
            name="HouseRules",
            fields=fields,
            defaults=dict.fromkeys(fields),
            docs=(descriptions.HOUSE_RULES, Rules),
        )
        return optional.schema(definitions)


def _as_meant(option: Option, value: object, how: Reading) -> Any:
    if option.name == "deck":
        return (
            value if isinstance(value, str) else read_part(RULES.fields["deck"], value, "deck", how)
        )
    meant = how.scalar(value)
    return value if option.kind == "choice" and meant else meant  # Refuse "yes" as it was typed.


def _check_thousands(option: Option, value: object) -> None:
    """Half of Europe writes a thousand as 1.000, which a parser has already made 1.0."""
    if option.maximum == MAX_POINTS and isinstance(value, float) and value <= _FEW_POINTS:
        error = RulesError(
            f"{option.name} is ambiguous as {value:.3f}: write {value:.0f}000 or {value:.0f}"
        )
        error.options = (option.name,)
        raise error


HOUSE_RULES = _HouseRules()
