"""Effects of one's own: pure functions from the scene of a play to host actions."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, ClassVar, final

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color
from uno_rules._cards.effects import Effect
from uno_rules._custom.base import Custom, Item, picked

if TYPE_CHECKING:  # Rules hold effects, so an effect can only name them.
    from uno_rules._messages.host_actions import HostAction
    from uno_rules._rules.rules import Rules


@final
@attrs.frozen(kw_only=True, eq=False, repr=False)
class Scene:
    """The table just after a play, secrets too. It is a snapshot: what you yield does not update it."""

    rules: "Rules"
    """The rules of this game."""
    player: int
    """The seat that played the card."""
    target: int | None
    """The seat that the play named. It is set if an effect of the card `needs_target`."""
    card: Card
    """The card, which is now the top discard."""
    color: Color | None
    """The colour in force: the card's own, or the one that a wild named. `None` if the deck has none."""
    others: tuple[int, ...]
    """The rest of the round in the order of play, once the card has reversed it."""
    teams: tuple[tuple[int, ...], ...]
    """The seats in the game, grouped by who wins together."""
    hands: tuple[tuple[Card, ...], ...]
    """Each seat's cards. After a last card, `player`'s is empty."""
    draw_pile: tuple[Card, ...]
    """Next card first."""
    discard_pile: tuple[Card, ...]
    """Bottom first."""
    scores: tuple[int, ...]
    """Each seat's total."""
    _chance: Callable[[int], int]

    def pick(self, items: Iterable[Item]) -> Item:
        """One of the items. Each call is a fresh choice, and all follow from the game's seed.

        It is the only chance that an effect may use, or its games would not replay.

        Raises:
            UnoError: There are no items, or they are in a set or a dict, which has no fixed order.
        """
        return picked(items, self._chance)

    def __repr__(self) -> str:
        return f"<Scene: seat {self.player} played {self.card}, others {self.others}>"


@attrs.frozen
class CustomEffect(Custom, Effect):
    """The base of your own effects. Decorate a subclass with `@attrs.frozen`, and write `resolve`.

    Its fields may hold text, numbers, `None`, cards, enums and tuples of those. It is saved as its
    class's name and fields, so give the class to `loads` in `effects=`.

    Raises:
        RulesError: From `CardSpec`, if the class is not frozen or a field could not be saved. From
            `Deck`, if two classes share a name.
        UnoError: From `apply`, if `resolve` raises, or yields too much or what it may not. The error
            names the effect, and is chained to the cause.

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
    """Whether a play of the card names another player in the round, also as a last card.

    In a subclass, write `needs_target = True` or keep the `ClassVar`: a bare `bool` would make it a field.
    """

    def resolve(self, scene: Scene) -> Iterable["HostAction"]:
        """The actions to apply, in order: at most 1,000, and no `Join`, `Leave` or `EndGame`.

        One that the rules refuse when its time comes is passed over. The answer must follow from the
        scene and the effect's fields alone.
        """
        raise UnoError("it has no resolve(self, scene): write one")
