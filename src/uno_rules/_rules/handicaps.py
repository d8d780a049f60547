"""The options that may differ from one player to the next."""

from collections.abc import Iterable
from typing import final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError, SetupError, recast
from uno_rules._rules.options import option_named, read_option
from uno_rules._rules.settings import Settings


@final
@attrs.frozen(kw_only=True)
class Handicap:
    """One player's own `hand_size` or `uno_penalty` in every round, as for a child among adults.

    Raises:
        SetupError: A number is outside the range of its option.

    Examples:
        >>> handicaps = {"Mia": uno.Handicap(hand_size=4)}
        >>> uno.new_game(["Mum", "Mia"], rules=uno.KIDS, handicaps=handicaps).hand_sizes
        (7, 4)
    """

    hand_size: int | None = None
    """The cards that they are dealt, or `None` for as many as the others."""
    uno_penalty: int | None = None
    """The cards that they draw when caught, or `None` for as many as the others."""

    def __attrs_post_init__(self) -> None:
        for name, value in attrs.asdict(self, recurse=False).items():
            try:
                if value is not None:
                    checks.set_fields(self, **{name: read_option(option_named(name), value)})
            except RulesError as error:
                raise recast(error, SetupError, f"a handicap's {error}") from None


def hand_size(rules: Settings, handicap: Handicap | None) -> int:
    return rules.hand_size if handicap is None or handicap.hand_size is None else handicap.hand_size


def uno_penalty(rules: Settings, handicap: Handicap | None) -> int:
    own = None if handicap is None else handicap.uno_penalty
    return rules.uno_penalty if own is None else own


def is_at_limit(rules: Settings, handicap: Handicap | None) -> bool:
    return rules.hand_limit is not None and hand_size(rules, handicap) >= rules.hand_limit


def cards_to_deal(rules: Settings, players: Iterable[Handicap | None]) -> int:
    """Every hand, and one card to turn."""
    return sum(hand_size(rules, handicap) for handicap in players) + 1
