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

    Attributes:
        prompt: What the player is to do or is waiting for.
        buttons: One for each legal action, in order.
        hand: One for each card, in hand order.
        events: The sentence for each of the view's `events`, including the routine ones.
        mods: The description of each mod in force.
        log: The sentences of the events that are not routine.
    """

    @attrs.frozen
    class Button:
        """One thing that the player can do.

        Attributes:
            action: The action to apply.
            label: The words on the button, from `View.label`.
        """

        action: Action
        label: str

    @attrs.frozen
    class HandCard:
        """One card of the player's hand.

        Attributes:
            card: The card.
            name: What players call it.
            help: What it does, from `Rules.explain`.
            why_not: Why it cannot be played now, or `None` if it can.
        """

        card: Card
        name: str
        help: str
        why_not: str | None

    prompt: str
    buttons: tuple[Button, ...]
    hand: tuple[HandCard, ...]
    events: tuple[str, ...]
    mods: tuple[str, ...] = attrs.field(default=(), kw_only=True)
    log: tuple[str, ...] = attrs.field(default=(), kw_only=True)
