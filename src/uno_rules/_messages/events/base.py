"""What all events share, and how a field is declared secret."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._messages.names import Namer, namer
from uno_rules._messages.values import Seats
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text


@attrs.frozen
class Event:
    """The base of the events. Later releases may add kinds, so pass over those that you do not know."""

    _routine: ClassVar[bool] = False

    @property
    def routine(self) -> bool:
        """Whether the event only restates what the table shows, so that a log can leave it out.

        Those are `TurnChanged`, `ExposureChanged`, `DrawBackChanged`, a `ColorChanged` by a card, the
        `PenaltyChanged` that ends a penalty, and the `ModChanged` to a mod's next self.
        """
        return self._routine

    def describe(self, names: Sequence[str], *, language: str | Language = "en") -> str:
        """The event as a sentence, given the table's `names`.

        Control characters in a name are spelt out. Escaping for HTML or chat markup is yours to do.

        Raises:
            UnoError: `names` has no name for a seat in the event.
        """
        return self._text(namer(names)).describe(language=language)

    def _text(self, name: Namer) -> Text:
        raise UnoError("Event is only the base of the events: describe one from state.events")


class Viewer(NamedTuple):
    player: int | None
    sees: Seats
    """The seats whose hands they see."""
    backs_show: bool
    open_hands: bool = False


def secret(may_see: Callable[..., bool], ground: str, *others: str) -> dict[str, object]:
    """Marks a field that is `None` in a view unless `may_see(viewer, the values of these fields)`."""
    return {"may_see": may_see, "grounds": (ground, *others)}


def secret_by_seat(may_see: Callable[[Viewer, int], bool]) -> dict[str, object]:
    """Marks a field with an entry for each seat, which is `None` unless `may_see(viewer, seat)`."""
    return {"may_see": may_see, "grounds": ()}
