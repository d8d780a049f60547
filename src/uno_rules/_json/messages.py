"""The shapes of actions and events."""

from uno_rules._custom.mod import Mod
from uno_rules._json.codec import Codec, Nullable, Tagged
from uno_rules._json.custom import MOD
from uno_rules._json.values import tagged
from uno_rules._messages.actions import ACTION_TYPES
from uno_rules._messages.events import EVENT_TYPES
from uno_rules._messages.host_actions import HOST_ACTION_TYPES

_MODS: dict[object, Codec] = {Mod: MOD, Mod | None: Nullable(MOD)}

ACTION = tagged("Action", ACTION_TYPES)
HOST_ACTION = tagged("HostAction", HOST_ACTION_TYPES, _MODS)
ANY_ACTION = Tagged("AnyAction", {**ACTION.kinds, **HOST_ACTION.kinds})
EVENT = tagged("Event", EVENT_TYPES, _MODS)
