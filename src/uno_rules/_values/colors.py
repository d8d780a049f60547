"""The colours."""

from enum import StrEnum

from uno_rules._values.errors import ParseError
from uno_rules._values.wording import brief, nearest


class Color(StrEnum):
    """A card's colour. The last four belong to the dark side of Flip."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PINK = "pink"
    TEAL = "teal"
    ORANGE = "orange"
    PURPLE = "purple"

    @classmethod
    def _missing_(cls, value: object) -> "Color":
        return as_color(value)


COLOR_NAMES = {color.value: color for color in Color}


def as_color(value: object) -> Color:
    if not isinstance(value, str):
        raise ParseError(f"a colour must be a Color or text such as 'red', not {brief(value)}")
    name = value.strip().lower()
    if name not in COLOR_NAMES:
        raise ParseError(
            f"{brief(value)} is no colour: did you mean '{nearest(name, COLOR_NAMES)}'?"
        )
    return COLOR_NAMES[name]
