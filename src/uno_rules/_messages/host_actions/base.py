"""What all host actions share."""

from collections.abc import Sequence

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._messages.actions import as_call
from uno_rules._messages.names import Namer, namer
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text


@attrs.frozen(repr=False)
class HostAction:
    """The base class of the changes that players cannot make themselves.

    A host action is not an `Action`, and never appears in `legal_actions`. It is not a move either.
    Unless its description says otherwise, it does not change the turn, a penalty, a chance to jump
    in, or who can be caught. It never creates or destroys a card.

    Raises:
        UnoError: A seat, number, pile or card is not valid.
    """

    def describe(self, names: Sequence[str], *, language: str | Language = "en") -> str:
        """The action as a label for a menu or a log, given the table's `names`.

        Raises:
            UnoError: `names` has no name for a seat in the action.

        Examples:
            >>> uno.ForceDraw(1, 2).describe(["Ada", "Bo"])
            'make Bo draw 2 cards'
        """
        return self._text(namer(names)).describe(language=language)

    def _text(self, name: Namer) -> Text:
        raise UnoError("HostAction is only a base class: call describe on one of its subclasses")

    def __repr__(self) -> str:
        return as_call(self)
