"""The shape of a screen."""

from uno_rules._base.limits import MAX_ACTIONS, MAX_CARDS, MAX_EVENTS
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
SCREEN = Struct(
    name="Screen",
    header={"type": "screen"},
    fields={
        "prompt": TEXT,
        "buttons": Many(_BUTTON, MAX_ACTIONS),
        "hand": Many(_HAND_CARD, MAX_CARDS),
        "events": Many(TEXT, MAX_EVENTS),
    },
    build=Screen,
)
