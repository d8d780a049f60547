import attrs

import uno_rules as uno
from uno_rules.mods import Mod


@attrs.frozen
class Faulty(Mod):
    """Raises an exception when this seat plays a card."""

    seat: int

    def react(self, event, table):
        if isinstance(event, uno.CardPlayed) and event.player == self.seat:
            raise RuntimeError("secret cause")
        return ()
