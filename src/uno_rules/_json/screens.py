"""The JSON form of a screen."""

from typing import Any

from uno_rules._base.limits import MAX_ACTIONS, MAX_CARDS, MAX_EVENTS, MAX_MODS
from uno_rules._cards.cards import Card
from uno_rules._json.codec import Many, Nullable, Struct
from uno_rules._json.messages import ACTION
from uno_rules._json.values import TEXT, shape
from uno_rules._views.screen import Screen

_BUTTON = Struct(name="Button", fields={"action": ACTION, "label": TEXT}, build=Screen.Button)
_HAND_CARD = Struct(
    name="HandCard",
    fields={"card": shape(Card), "name": TEXT, "help": TEXT, "why_not": Nullable(TEXT)},
    build=Screen.HandCard,
)


class _WithEveryKey(Struct):
    """Writes every key, so that clients can rely on it. Keys with defaults are optional to read."""

    def write(self, value: Any) -> Any:
        return super().write(value) | {key: list(getattr(value, key)) for key in self.defaults}


SCREEN = _WithEveryKey(
    name="Screen",
    header={"type": "screen"},
    fields={
        "prompt": TEXT,
        "buttons": Many(_BUTTON, MAX_ACTIONS),
        "hand": Many(_HAND_CARD, MAX_CARDS),
        "events": Many(TEXT, MAX_EVENTS),
        "mods": Many(TEXT, MAX_MODS),
        "log": Many(TEXT, MAX_EVENTS),
    },
    defaults={"mods": (), "log": ()},
    build=Screen,
)
