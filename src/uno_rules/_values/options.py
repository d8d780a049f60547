"""The table of options, and how a value for one is read."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, Literal

import attrs

from uno_rules._values import checks, choices
from uno_rules._values.deck import Deck
from uno_rules._values.editions import DECKS
from uno_rules._values.errors import RulesError
from uno_rules._values.limits import MAX_CARDS, MAX_POINTS
from uno_rules._values.wording import as_identifier, brief, did_you_mean, listed


@attrs.frozen(kw_only=True)
class Option:
    """One option of `Rules`, described for a settings screen. See `OPTIONS`."""

    name: str
    """The keyword of `Rules`."""
    kind: Literal["choice", "switch", "number"]
    """Which control suits it."""
    default: str | bool | int | None
    """Its value in the classic game, as `to_dict` writes it."""
    help: str
    """One line for a player."""
    choices: tuple[str | bool, ...] = ()
    """The values of a choice or a switch, the default first. A number has none."""
    minimum: int | None = None
    """A number's lowest value."""
    maximum: int | None = None
    """A number's highest value."""
    optional: bool = False
    """Whether a number may also be `None`."""


def _choice(name: str, values: type[StrEnum] | Mapping[str, object], text: str) -> Option:
    offered: tuple[str, ...] = tuple(values)
    return Option(name=name, kind="choice", default=offered[0], choices=offered, help=text)


def _switch(name: str, default: bool, text: str) -> Option:
    return Option(
        name=name, kind="switch", default=default, choices=(default, not default), help=text
    )


def _number(
    name: str, default: int | None, low: int, high: int, text: str, *, optional: bool = False
) -> Option:
    return Option(
        name=name,
        kind="number",
        default=default,
        help=text,
        minimum=low,
        maximum=high,
        optional=optional,
    )


OPTIONS: Final[tuple[Option, ...]] = (
    _choice("deck", DECKS, "The cards in the box."),
    _switch("action_cards", True, "Play with the action cards and wilds, not only the numbers."),
    _number(
        "target_score",
        500,
        1,
        MAX_POINTS,
        "The total that ends the game, or none for one round.",
        optional=True,
    ),
    _choice("scoring", choices.Scoring, "How rounds are scored and the game is won."),
    _number("hand_size", 7, 1, MAX_CARDS, "The cards dealt to each player."),
    _number("uno_penalty", 2, 0, MAX_CARDS, "The cards drawn when caught not calling UNO."),
    _choice("first_card", choices.FirstCard, "Whether an action card may start the round."),
    _choice(
        "two_player_reverse", choices.TwoPlayerReverse, "What a Reverse does with two players."
    ),
    _choice("bluffing", choices.Bluffing, "Playing a draw wild while holding the colour in force."),
    _choice("drawing", choices.Drawing, "How many cards an ordinary draw takes."),
    _choice("drawn_card", choices.DrawnCard, "What happens to a drawn card that can be played."),
    _switch("voluntary_draw", True, "A player may draw while holding a playable card."),
    _choice("finish_on", choices.FinishOn, "Which cards may be played last."),
    _choice("stacking", choices.Stacking, "Which draw cards answer a penalty and add to it."),
    _switch("deflect", False, "A Skip passes a penalty on, and a Reverse sends it back."),
    _switch("seven_zero", False, "A 7 swaps hands with a chosen player, and a 0 moves every hand."),
    _switch("jump_in", False, "A card identical to the top card may be played out of turn."),
    _number(
        "hand_limit",
        None,
        2,
        MAX_CARDS,
        "The hand size that puts a player out of the round.",
        optional=True,
    ),
    _number(
        "knockout_points",
        None,
        1,
        MAX_POINTS,
        "What a knocked-out player counts, in place of their hand.",
        optional=True,
    ),
    _switch("play_on", False, "The round goes on for second and later places."),
    _switch("partners", False, "Players who sit opposite each other win together."),
)
"""Every option of `Rules`, so that a frontend can build its settings screen.

Examples:
    >>> [option.name for option in uno.OPTIONS if option.kind == "number"]
    ['target_score', 'hand_size', 'uno_penalty', 'hand_limit', 'knockout_points']
"""

_BY_NAME = {option.name: option for option in OPTIONS}


def option_named(name: str) -> Option:
    if name not in _BY_NAME:
        remedy = did_you_mean(as_identifier(name), _BY_NAME) or f": use {listed(_BY_NAME, 'or')}"
        raise RulesError(f"there is no option {brief(name)}{remedy}")
    return _BY_NAME[name]


def read_option(option: Option, value: object) -> object:
    """The value that `Rules` keeps for what a person wrote."""
    word = as_identifier(value) if isinstance(value, str) else None
    is_off = value is False or value is None or word in ("off", "none")
    if option.name == "deck":
        return value if isinstance(value, Deck) else DECKS[read_choice("deck", value, tuple(DECKS))]
    if option.kind == "switch":
        # `None` is a blank in a file, which may as well have meant the default.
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
    quoted = listed((f"'{choice}'" for choice in offered), "or")
    raise RulesError(
        f"{name} cannot be {brief(value)}{did_you_mean(word, offered)}: choose {quoted}"
    )
