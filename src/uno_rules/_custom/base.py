"""What custom effects and mods share."""

import attrs

from uno_rules._base.wording import as_words
from uno_rules._text.language import Language


@attrs.frozen
class Custom:
    """A rule of one's own: a frozen value, which is saved as its class's name and its fields."""

    def describe(self, *, language: str | Language = "en") -> str:
        """The rule in words, for players. By default it is the class's name.

        The library passes a code such as `"de"`, which you can also hand on to its other `describe`s.
        """
        return as_words(type(self).__name__)
