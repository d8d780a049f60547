"""The JSON of actions and events."""

from functools import cache
from typing import Any

import attrs

from uno_rules._base.errors import ParseError
from uno_rules._base.limits import MAX_OPTIONS, MAX_QUESTION_DEPTH, MAX_YIELDS
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.mod import Mod
from uno_rules._json.codec import Codec, Many, Nullable, Reading, Schema, Struct, Tagged
from uno_rules._json.custom import EFFECT, MOD
from uno_rules._json.values import tagged
from uno_rules._messages.actions import ACTION_TYPES
from uno_rules._messages.events import EVENT_TYPES
from uno_rules._messages.host_actions import HOST_ACTION_TYPES, HostAction
from uno_rules._messages.values import Cause

_CAUSE_DOCS = """The mod or custom effect that caused something. It has exactly one of the two keys.

Attributes:
    mod: The mod, as it was at that time.
    effect: The custom effect.
"""


def _cause(mod: Mod | None, effect: object) -> object:
    if (mod is None) == (effect is None) or not isinstance(effect, CustomEffect | None):
        raise ParseError("expected either a 'mod' or a custom 'effect': give one of them")
    return effect if mod is None else mod


CAUSE = Nullable(
    Struct(
        name="Cause",
        fields={"mod": MOD, "effect": EFFECT},
        build=_cause,
        part=lambda by, key: by if isinstance(by, Mod) == (key == "mod") else None,
        defaults={"mod": None, "effect": None},
        docs=(_CAUSE_DOCS,),
    )
)
CUSTOMS: dict[object, Codec] = {Mod: MOD, Mod | None: Nullable(MOD), Cause: CAUSE}


@attrs.frozen
class _Outcome(Codec):
    """A host action inside so many questions. The depth keeps reading from recursing without end."""

    depth: int

    def write(self, value: Any) -> Any:
        return HOST_ACTION.write(value)

    def read(self, data: Any, how: Reading) -> Any:
        if self.depth > MAX_QUESTION_DEPTH:
            raise ParseError(f"questions may be nested {MAX_QUESTION_DEPTH} deep: use fewer levels")
        return _host_actions(self.depth).read(data, how)

    def schema(self, definitions: Schema) -> Schema:
        return HOST_ACTION.schema(definitions)


@cache
def _host_actions(depth: int) -> Tagged:
    outcomes = Many(Many(_Outcome(depth + 1), MAX_YIELDS), MAX_OPTIONS)
    own = CUSTOMS | {tuple[tuple[HostAction, ...], ...]: outcomes}
    return tagged("HostAction", HOST_ACTION_TYPES, own)


ACTION = tagged("Action", ACTION_TYPES)
HOST_ACTION = _host_actions(0)
ANY_ACTION = Tagged("AnyAction", {**ACTION.kinds, **HOST_ACTION.kinds})
EVENT = tagged("Event", EVENT_TYPES, CUSTOMS)
