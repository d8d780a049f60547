"""The handicap. It is in this package because `Join` and `PlayerJoined` contain one."""

from typing import final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import SetupError, worded
from uno_rules._base.limits import MAX_CARDS
from uno_rules._text.catalogue.options import OPTIONS as WORDS
from uno_rules._text.catalogue.settings import BAD_NUMBER


@final
@attrs.frozen(kw_only=True)
class Handicap:
    """A different `hand_size` or `uno_penalty` for one player, such as a child among adults.

    It applies in every round.

    Attributes:
        hand_size: How many cards the player is dealt, or `None` for as many as the others.
        uno_penalty: How many cards the player draws when caught, or `None` for as many as the
            others.

    Raises:
        SetupError: A number is outside the range of its option.

    Examples:
        >>> handicaps = {"Mia": uno.Handicap(hand_size=4)}
        >>> uno.new_game(["Mum", "Mia"], rules=uno.KIDS, handicaps=handicaps).hand_sizes
        (7, 4)
    """

    hand_size: int | None = None
    uno_penalty: int | None = None

    def __attrs_post_init__(self) -> None:
        checks.set_fields(
            self,
            hand_size=_cards(self.hand_size, "hand_size", fewest=1),
            uno_penalty=_cards(self.uno_penalty, "uno_penalty", fewest=0),
        )


def _cards(value: object, option: str, fewest: int) -> int | None:
    if value is None:
        return None
    try:
        return checks.whole_number(value, f"a handicap's {option}", fewest, MAX_CARDS, SetupError)
    except SetupError as error:
        phrase = BAD_NUMBER(option=WORDS[option].label, low=fewest, high=MAX_CARDS)
        raise worded(SetupError, phrase, str(error)) from None
