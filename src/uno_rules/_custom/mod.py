"""Mods: rules that users write as classes, and that the engine consults."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from inspect import isfunction
from typing import TYPE_CHECKING, Any, cast

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_MODS
from uno_rules._base.typos import near
from uno_rules._base.wording import as_words, brief, listed
from uno_rules._custom.base import Custom, shared_name
from uno_rules._custom.fields import check_annotations, check_can_be_saved
from uno_rules._text.phrases import Text

if TYPE_CHECKING:  # All of these can hold a mod, so only an annotation may name them here.
    from uno_rules._messages.actions import Action
    from uno_rules._messages.events.base import Event
    from uno_rules._messages.host_actions import HostAction
    from uno_rules._messages.names import Namer
    from uno_rules._messages.values import DrawCause
    from uno_rules._state.mod_tables import OpenTable, Table

HOOKS = ("allows", "forbids", "cards_to_draw", "points", "react")


@attrs.frozen
class Mod(Custom):
    """The base class of your own rules. Decorate a subclass with `@attrs.frozen`, and write its hooks.

    Each hook is optional. Its result must depend only on its arguments and the mod's fields. If a
    hook raises an exception or returns an invalid value, the library raises a `UnoError` that names
    the mod.

    Every player can see the fields. They may hold text, numbers, `None`, cards, enums and tuples of
    those. A mod is saved as its class's name and fields, so pass the class to `loads` in `mods=`.

    Raises:
        RulesError: From `Rules` or `AddMod`, if a hook is misspelt or a field could not be saved.

    Examples:
        >>> import attrs
        >>> @attrs.frozen
        ... class NoSevens(uno.mods.Mod):
        ...     def forbids(self, action, table):
        ...         return isinstance(action, uno.Play) and action.card.number == 7
        >>> rules = uno.Rules(mods=[NoSevens()])
        >>> state = uno.from_position(hands=[["R7", "B1"], ["G2"]], discard_pile=["R5"], rules=rules)
        >>> uno.legal_actions(state, 0)
        (Draw(0),)
    """

    def allows(self, action: Action, table: Table) -> bool | None:
        """Return `True` to make a move legal that the rules refuse. `None` counts as `False`.

        In an ordinary turn and after a draw, it is called with `Play(player, card)`, without
        keywords, for each card that is refused only because it does not match. In an ordinary turn it
        is also called with `Pass(player)`, which would end the turn.
        """
        return False

    def forbids(self, action: Action, table: Table) -> bool | None:
        """Return `True` to refuse a move that would be legal. `None` counts as `False`.

        It is called with each move, including jumps, with all its keywords except `index`. It is
        never called with `Deal`, `CallUno` or `Catch`. If mods forbid every move, the player may
        still draw, or keep the card just drawn. In a phase that has neither of those moves, the
        mods are then ignored.

        Before a player begins a set, it is also called with the plays that could follow.
        """
        return False

    def cards_to_draw(self, player: int, count: int, cause: DrawCause, table: OpenTable) -> int:
        """How many cards a player draws instead of `count`.

        It may be 0, and more than 1,000 counts as 1,000.

        It is not called for a deal, a new player's hand, or a draw that continues until a certain
        card appears.
        """
        return count

    def points(self, player: int, points: int, table: OpenTable) -> int:
        """How many points a seat adds to its total when a round is scored, from 0 to a million.

        Under `"rounds_won"` the total counts rounds.
        """
        return points

    def react(self, event: Event, table: OpenTable) -> Iterable[HostAction | Mod]:
        """Yield host actions. To store data, also yield an updated copy of the mod.

        It is called with each event, including its secrets, after the action has been applied. An
        action that the rules refuse only because of the phase waits for the next ordinary turn. Any
        other refused action is dropped, and listed in `State.dropped`. Yielding `Join`, `Leave`,
        `EndGame` or `TimeOut` is an error.
        """
        return ()

    def _own_sentence(self, event: Event, name: Namer) -> Text | None:
        """A ready-made mod is never named in the log, so it may supply its own sentence for an event."""
        return None


def has_hook(mod: Mod, hook: str) -> bool:
    return hook in hooks_of(cast(type, type(mod)))


@lru_cache(maxsize=256)
def hooks_of(kind: Any) -> frozenset[str]:
    """The hooks that the class defines. A field with the name of a hook does not count."""
    written = (name for name in HOOKS if getattr(kind, name) is not getattr(Mod, name))
    return frozenset(name for name in written if name not in attrs.fields_dict(kind))


def checked_mod(value: Any) -> Mod:
    if isinstance(value, type) and issubclass(value, Mod):
        raise RulesError(f"the class {value.__name__} is not a mod: write {value.__name__}(...)")
    if not isinstance(value, Mod):
        raise RulesError(
            f"{brief(value)} is not a mod: use one from uno_rules.mods, or write a Mod"
        )
    check_can_be_saved(value)
    _check_spelling(cast(type, type(value)))
    return value


def checked_mods(values: object) -> tuple[Mod, ...]:
    mods = tuple(map(checked_mod, checks.ordered(values, "mods", MAX_MODS, RulesError)))
    for mod in mods:
        check_annotations(mod)
    check_names(mods)
    return mods


def check_names(mods: Iterable[Mod]) -> None:
    if name := shared_name(mods):
        raise RulesError(
            f"two classes of mod are called {name}, but a save identifies them by name: rename one"
        )


@lru_cache(maxsize=256)
def _check_spelling(kind: type) -> None:
    """The engine would never call a misspelt hook, and the mod would seem not to work."""
    for field in attrs.fields(kind):
        if field.name in HOOKS and isfunction(field.default):
            raise RulesError(
                f"{kind.__name__}.{field.name} is a field and a hook: rename the field"
            )
    missing = [name for name in (*HOOKS, "describe") if getattr(kind, name) is getattr(Mod, name)]
    own = [name for name in dir(kind) if not name.startswith("_") and not hasattr(Mod, name)]
    for name in own:
        if isfunction(getattr(kind, name)) and (
            meant := near(as_words(name).replace(" ", "_"), missing)
        ):
            raise RulesError(
                f"{kind.__name__}.{name} is not a hook: call it {listed(meant, 'or')}, "
                f"or _{name} if it is a helper"
            )
