"""All the text that a frontend shows for one view."""

from typing import final

import attrs

from uno_rules._cards.cards import Card
from uno_rules._messages.actions import Action


@final
@attrs.frozen
class Screen:
    """The text for one view, from `View.screen`. With it, a client needs no rules or text of its own.

    It contains players' names as they were typed, so escape it before you put it into HTML.

    Attributes:
        prompt: What the player should do, or what they are waiting for.
        buttons: A button for each legal action, in order.
        hand: An entry for each card, in hand order.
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
