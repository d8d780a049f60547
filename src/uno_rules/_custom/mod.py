"""Mods: lasting rules of one's own, which the engine consults."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from inspect import isfunction, signature
from typing import TYPE_CHECKING, Any, cast

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_MODS
from uno_rules._base.typos import near
from uno_rules._base.wording import as_identifier, as_words, brief, listed
from uno_rules._custom.base import Custom, shared_name
from uno_rules._custom.fields import check_annotations, check_can_be_saved

if TYPE_CHECKING:  # All of these can hold a mod, so a mod can only name them.
    from uno_rules._messages.actions import Action
    from uno_rules._messages.events.base import Event
    from uno_rules._messages.host_actions import HostAction
    from uno_rules._messages.values import DrawCause
    from uno_rules._state.mod_tables import OpenTable, Table

HOOKS = ("allows", "forbids", "cards_to_draw", "points", "react")


@attrs.frozen
class Mod(Custom):
    """The base of your own lasting rules. Decorate a subclass with `@attrs.frozen`, and write its hooks.

    Each hook is optional, and its answer must follow from its arguments and the mod's fields alone.
    If one raises or answers with junk, the call that asked it raises a `UnoError` that names the mod.

    The fields are public, and may hold text, numbers, `None`, cards, enums and tuples of those. A mod
    is saved as its class's name and fields, so give the class to `loads` in `mods=`.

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
        """Whether a move is legal after all. `None` is no.

        In an ordinary turn and after a draw, it is asked about a bare `Play(player, card)` of a card
        that is refused only because it does not match. In an ordinary turn it is also asked about
        `Pass(player)`, which ends the turn.
        """
        return False

    def forbids(self, action: Action, table: Table) -> bool | None:
        """Whether a move that would be legal is refused. `None` is no.

        It is asked about each move, whole but with no `index`: jumps too, and never `Deal`, `CallUno`
        or `Catch`. A player who would be left with no move may draw, or keep the card just drawn. In a
        phase with neither, nothing is then forbidden.
        """
        return False

    def cards_to_draw(self, player: int, count: int, cause: DrawCause, table: OpenTable) -> int:
        """How many cards a player draws in place of `count`, from 0. More than 1,000 is 1,000.

        It is not asked about a deal, a newcomer's hand, or a draw until something.
        """
        return count

    def points(self, player: int, points: int, table: OpenTable) -> int:
        """What a seat adds to its total as a round is scored, from 0 to a million.

        Under `"rounds_won"` the total counts rounds.
        """
        return points

    def react(self, event: Event, table: OpenTable) -> Iterable[HostAction | Mod]:
        """Yield host actions, and the mod's own next self, which is how it remembers.

        It hears each event with its secrets, once the step has done its own work. An action that the
        rules refuse when its time comes is passed over, and `Join`, `Leave` and `EndGame` are errors.
        """
        return ()


def has_hook(mod: Mod, hook: str) -> bool:
    return hook in _hooks_of(cast(type, type(mod)))


@lru_cache(maxsize=256)
def _hooks_of(kind: Any) -> frozenset[str]:
    """Those that the class has written. A field may have a hook's name, and is none."""
    written = (name for name in HOOKS if getattr(kind, name) is not getattr(Mod, name))
    return frozenset(name for name in written if name not in attrs.fields_dict(kind))


def checked_mod(value: Any) -> Mod:
    if isinstance(value, type) and issubclass(value, Mod):
        raise RulesError(f"the class {value.__name__} is no mod: write {value.__name__}(...)")
    if not isinstance(value, Mod):
        raise RulesError(f"{brief(value)} is no mod: use one from uno_rules.mods, or write a Mod")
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
            f"two classes of mod are called {name}, and a save has only that: rename one"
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
    for name in (name for name in own if isfunction(getattr(kind, name))):
        alike = [hook for hook in missing if _arguments(Mod, hook) == _arguments(kind, name)]
        meant = near(as_identifier(as_words(name)), missing) or [
            hook
            for hook in alike
            if name[:5] == hook[:5] or (hook in HOOKS and not _hooks_of(kind))
        ]
        if meant:
            raise RulesError(
                f"{kind.__name__}.{name} is no hook: call it {listed(meant, 'or')}, "
                f"or _{name} if it only helps one"
            )


def _arguments(kind: type, method: str) -> int:
    return len(signature(getattr(kind, method)).parameters)
