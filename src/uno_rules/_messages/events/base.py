"""What all events share, and how a field is declared secret."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._custom.base import Credited, is_ready_made
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.mod import Mod
from uno_rules._messages.names import Namer, namer
from uno_rules._messages.values import Seats
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text


@attrs.frozen
class Event:
    """The base class of all events.

    Later releases may add kinds of event, so ignore those that you do not know.

    Keyword-only fields, such as `by`, are left out of `==` and of the `repr`.

    Attributes:
        by: The mod or custom effect that caused the event, or `None`. It is the one that yielded
            the action. Otherwise, for `CardsDrawn` and `RoundEnded`, it is the last mod that
            changed the number of cards or any points. For `CardPlayed` and `Passed`, it is the
            first mod whose `allows` made the move legal. A mod appears as it was at that time, so
            test it with `isinstance`.
    """

    by: Mod | CustomEffect | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)

    _routine: ClassVar[bool] = False

    @property
    def routine(self) -> bool:
        """Whether the event only repeats what the table shows, so that a log can leave it out.

        These are routine: `TurnChanged`, `ExposureChanged`, `DrawBackChanged`, a `ColorChanged` that a
        card caused, a `PenaltyChanged` that ends a penalty which was not blocked, and a `ModChanged`
        for a mod that has only updated its fields.
        """
        return self._routine

    def describe(self, names: Sequence[str], *, language: str | Language = "en") -> str:
        """The event as a sentence, given the table's `names`.

        If one of your mods caused the event, the sentence ends with the name of its class, in words:
        "Bo draws 2 cards (ember relic)." A `Language` can rename "ember relic" in its `words`.

        Control characters in a name are written as escapes. You have to escape HTML or chat markup.

        Raises:
            UnoError: `names` has no name for a seat in the event.
        """
        return self._text(namer(names)).describe(language=language)

    def _text(self, name: Namer) -> Text:
        if not isinstance(self.by, Mod):
            return self._sentence(name)
        if is_ready_made(self.by):
            return self.by._own_sentence(self, name) or self._sentence(name)
        return Credited(self._sentence(name), self.by)

    def _sentence(self, name: Namer) -> Text:
        raise UnoError("Event is only the base of the events: describe one from state.events")


@attrs.frozen
class Viewer:
    player: int | None
    sees: Seats
    """The seats whose hands they see."""
    backs_show: bool
    open_hands: bool = False


def secret(may_see: Callable[[Viewer, Any, Any], bool]) -> dict[str, object]:
    """Mark a field that is `None` in a view, unless `may_see` is true.

    It is called with the viewer and the event's first two fields, which say who is involved.
    """
    return {"may_see": may_see, "by_seat": False}


def secret_by_seat(may_see: Callable[[Viewer, int], bool]) -> dict[str, object]:
    """Mark a field with an entry for each seat, which is `None` unless `may_see(viewer, seat)`."""
    return {"may_see": may_see, "by_seat": True}
