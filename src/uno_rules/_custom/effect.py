"""Custom effects: pure functions that take the table after a play and yield host actions."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._cards.effects import Effect
from uno_rules._custom.base import Custom

if TYPE_CHECKING:  # Both can hold an effect, so only an annotation may name them here.
    from uno_rules._messages.host_actions import HostAction
    from uno_rules._state.mod_tables import Scene


@attrs.frozen
class CustomEffect(Custom, Effect):
    """The base class of your own effects. Decorate a subclass with `@attrs.frozen`, and write `resolve`.

    Its fields may hold text, numbers, `None`, cards, enums and tuples of those. It is saved as its
    class's name and fields, so pass the class to `loads` in `effects=`.

    Raises:
        RulesError: From `CardSpec`, if the class is not frozen or a field could not be saved. From
            `Deck`, if two classes share a name.
        UnoError: From `apply`, if `resolve` raises an exception, yields too many actions, or yields
            something that is not allowed. The error names the effect, and is chained to the cause.

    Examples:
        >>> import attrs
        >>> @attrs.frozen
        ... class Tax(uno.effects.CustomEffect):
        ...     def resolve(self, scene):
        ...         yield uno.ForceDraw(scene.pick(scene.others), 1)
        >>> uno.CardSpec("wild tax", copies=2, points=40, effects=[Tax()]).effects
        (Tax(),)
    """

    needs_target: ClassVar[bool] = False
    """Whether the player must choose another player in the round as `target`, even for a last card.

    In a subclass, write `needs_target = True` or keep the `ClassVar`: a bare `bool` would make it a
    field.
    """

    def resolve(self, scene: "Scene") -> Iterable["HostAction"]:
        """The host actions to apply, in order. They may depend only on `scene` and `self`.

        There may be up to 1,000, of any kind except `Join`, `Leave`, `EndGame` and `TimeOut`. An
        action that the rules refuse only because of the phase waits for the next ordinary turn. Any
        other refused action is dropped, and listed in `State.dropped`.
        """
        raise UnoError("it has no resolve(self, scene): write one")
