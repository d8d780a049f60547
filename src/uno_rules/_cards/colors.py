"""The colours, and the sides of a two-sided deck."""

from enum import StrEnum
from unicodedata import normalize

from uno_rules._base.errors import ParseError, worded
from uno_rules._base.typos import near
from uno_rules._base.wording import brief
from uno_rules._text.catalogue.cards import COLORS
from uno_rules._text.catalogue.mistakes import NO_COLOR, WRITE
from uno_rules._text.language import Language, language_of
from uno_rules._text.phrases import Word
from uno_rules._text.typos import any_of, quoted, suggestion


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

    def describe(self, *, language: str | Language = "en") -> str:
        """The name of this colour in a language."""
        return self._say(language_of(language))

    def _say(self, language: Language) -> str:
        return Word(self, COLORS[self])._say(language)


COLOR_NAMES = {color.value: color for color in Color}


def as_color(value: object) -> Color:
    if not isinstance(value, str):
        raise ParseError(f"a colour must be a Color or text such as 'red', not {brief(value)}")
    name = normalize("NFKC", value).strip().lower()
    if name not in COLOR_NAMES:
        meant = suggestion(COLOR_NAMES[each] for each in near(name, COLOR_NAMES))
        remedy = meant or WRITE(forms=any_of(Color))
        raise worded(ParseError, NO_COLOR(text=quoted(value), remedy=remedy))
    return COLOR_NAMES[name]


class Side(StrEnum):
    """Which side of a two-sided deck, such as Flip's, is in play."""

    LIGHT = "light"
    DARK = "dark"
