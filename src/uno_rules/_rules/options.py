"""The table of options, and how a value for one is read."""

from collections.abc import Mapping
from typing import Final, Literal

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError, recast, worded
from uno_rules._base.typos import near
from uno_rules._base.wording import as_identifier, brief, did_you_mean
from uno_rules._decks.deck import Deck
from uno_rules._decks.editions import DECKS, name_of
from uno_rules._rules.settings import Settings
from uno_rules._text.catalogue import settings as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.catalogue.options import OPTIONS as WORDS
from uno_rules._text.catalogue.rules import CUSTOM_DECK
from uno_rules._text.language import Language
from uno_rules._text.phrases import Sentence, lines
from uno_rules._text.typos import any_of


@attrs.frozen(kw_only=True)
class Option:
    """One option of `Rules`, described for a settings screen. See `OPTIONS`.

    Attributes:
        name: The keyword of `Rules`.
        kind: The kind of control to show for it.
        default: Its value in the classic game, as `to_dict` writes it.
        help: A one-line explanation for players.
        choices: The values of a choice or a switch, with the default first. Empty for a number.
        minimum: A number's lowest value.
        maximum: A number's highest value.
        optional: Whether a number may also be `None`.
    """

    name: str
    kind: Literal["choice", "switch", "number"]
    default: str | bool | int | None
    help: str
    choices: tuple[str | bool, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    optional: bool = False

    def label(self, choice: object = None, *, language: str | Language = "en") -> str:
        """The option's label for a settings screen, or that of one of its values.

        To get the label of the value `None`, pass the string `"none"`.

        Raises:
            RulesError: The option has no such value.

        Examples:
            >>> scoring = next(option for option in uno.OPTIONS if option.name == "scoring")
            >>> scoring.label(), scoring.label("lowest_total")
            ('Scoring', 'Lowest total')
        """
        words = WORDS[option_named(self.name).name]
        if choice is None:
            return words.label.describe(language=language)
        value = read_option(self, choice)
        if isinstance(value, Deck):
            return words.choices.get(name_of(value), CUSTOM_DECK).describe(language=language)
        if value is None or isinstance(value, bool):
            return {None: say.NONE, True: say.ON, False: say.OFF}[value].describe(language=language)
        return lines([words.choices.get(value, value)], language)

    def describe(self, *, language: str | Language = "en") -> str:
        """`help`, in a player's language."""
        return WORDS[option_named(self.name).name].help.describe(language=language)


OPTIONS: Final[tuple[Option, ...]] = tuple(
    Option(name=field.name, help=WORDS[field.name].help.english, **field.metadata)
    for field in attrs.fields(Settings)
    if field.metadata
)
"""Every option of `Rules`, so that a frontend can build its settings screen.

Examples:
    >>> [option.name for option in uno.OPTIONS if option.kind == "number"]
    ['target_score', 'hand_size', 'uno_penalty', 'hand_limit', 'knockout_points', 'rounds']
"""

_BY_NAME = {option.name: option for option in OPTIONS}


def refused(
    sentence: Sentence, *options: str, fix: Mapping[str, object] = {}, **details: object
) -> RulesError:
    """An error about these options. Players see their labels, and programmers see their keywords.

    `fix` has keyword arguments that would solve the problem.
    """
    for_players, for_programmers = (
        sentence(**dict(zip(("option", "other"), names, strict=False)), **details)
        for names in ([WORDS[name].label for name in options], options)
    )
    hint = "".join(f" (try {name}={value!r})" for name, value in fix.items())
    error = worded(RulesError, for_players, f"{for_programmers}{hint}")
    error.options = options
    return error


def option_named(name: str) -> Option:
    if name in _BY_NAME:
        return _BY_NAME[name]
    for nearest in near(as_identifier(name), [*_BY_NAME, "mods"]):
        raise refused(say.MISSPELT_OPTION, text=brief(name), nearest=nearest)
    raise refused(say.NO_OPTION, text=brief(name), options=one_of(_BY_NAME))


def read_option(option: Option, value: object) -> object:
    """Convert what a person wrote into the value that `Rules` stores."""
    try:
        return _read(option, value)
    except RulesError as error:
        number = say.BAD_NUMBER_OR_NONE if option.optional else say.BAD_NUMBER
        for_players = refused(
            {"switch": say.BAD_SWITCH, "choice": say.BAD_CHOICE}.get(option.kind, number),
            option.name,
            low=option.minimum,
            high=option.maximum,
            choices=any_of(WORDS[option.name].choices.values()),
        )
        raise recast(for_players, RulesError, str(error)) from None


def _read(option: Option, value: object) -> object:
    word = as_identifier(value) if isinstance(value, str) else None
    is_off = value is False or value is None or word in ("off", "none")
    if option.name == "deck":
        return value if isinstance(value, Deck) else DECKS[read_choice("deck", value, tuple(DECKS))]
    if option.kind == "switch":
        # `None` is refused: it is a blank in a file, which could mean either off or the default.
        return (
            word == "on"
            if word in ("on", "off", "none")
            else checks.flag(value, option.name, RulesError)
        )
    if option.minimum is not None and option.maximum is not None:
        if is_off and option.optional:
            return None
        what = f"{option.name}, unless it is none," if option.optional else option.name
        return checks.whole_number(value, what, option.minimum, option.maximum, RulesError)
    offered = tuple(choice for choice in option.choices if isinstance(choice, str))
    return read_choice(option.name, "off" if is_off and "off" in offered else value, offered)


def read_choice(name: str, value: object, offered: tuple[str, ...]) -> str:
    word = as_identifier(value) if isinstance(value, str) else ""
    if word in offered:
        return offered[offered.index(word)]
    phrase = say.BAD_CHOICE(option=name, choices=any_of(offered))
    raise worded(RulesError, phrase, f"{phrase}, not {brief(value)}{did_you_mean(word, offered)}")
