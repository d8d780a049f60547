"""All the words for one view."""

from typing import final

import attrs

from uno_rules._cards.cards import Card
from uno_rules._messages.actions import Action


@final
@attrs.frozen
class Screen:
    """What `View.screen` gives: with it, a client needs no rule and no sentence of its own.

    The words hold players' names as they were typed, so show them as text.
    """

    @attrs.frozen
    class Button:
        """One thing that the player can do."""

        action: Action
        """What to apply."""
        label: str
        """Its `View.label`."""

    @attrs.frozen
    class HandCard:
        """One card of the player's hand."""

        card: Card
        """The card."""
        name: str
        """What players call it."""
        help: str
        """What it does, from `Rules.explain`."""
        why_not: str | None
        """Why it cannot be played now, or `None` if it can."""

    prompt: str
    """What the player is to do or is waiting for."""
    buttons: tuple[Button, ...]
    """One for each legal action, in order."""
    hand: tuple[HandCard, ...]
    """One for each card, in hand order."""
    events: tuple[str, ...]
    """The sentence for each of the view's `events`, routine ones too."""
