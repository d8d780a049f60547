"""Host actions that change the flow of play or the mods, or tell the table something."""

from typing import final

import attrs

from uno_rules._base import checks
from uno_rules._base.limits import (
    MAX_CARDS,
)
from uno_rules._cards.colors import Color, as_color
from uno_rules._custom.base import described
from uno_rules._custom.mod import Mod, checked_mod
from uno_rules._messages.actions import as_seat
from uno_rules._messages.host_actions.base import HostAction
from uno_rules._messages.names import Namer
from uno_rules._messages.values import Words, as_announcement
from uno_rules._text.catalogue import actions as say
from uno_rules._text.catalogue import mods
from uno_rules._text.phrases import Text


@final
@attrs.frozen(repr=False)
class SetTurn(HostAction):
    """Give a player an ordinary turn.

    It is allowed in `Phase.TURN` and `Phase.DRAWN`. While questions or requests for a card are
    waiting, it sets the turn that follows them. If the player already has that turn, nothing
    changes. A chance to jump in stays open.

    Attributes:
        player: A seat in the round.
    """

    player: int = attrs.field(converter=as_seat)

    def _text(self, name: Namer) -> Text:
        return say.SET_TURN(player=name(self.player))


@final
@attrs.frozen(init=False, repr=False)
class SetColor(HostAction):
    """Change the current colour. Cards with the top card's symbol still match.

    It is allowed in `Phase.TURN`, and while questions or requests for a card are waiting.

    Attributes:
        color: One of the table's `colors`.
    """

    color: Color

    def __init__(self, color: Color | str) -> None:
        checks.set_fields(self, color=as_color(color))

    def _text(self, name: Namer) -> Text:
        return say.SET_COLOR(color=self.color)


@final
@attrs.frozen(repr=False)
class ReversePlay(HostAction):
    """Reverse the direction of play during a round. The same player keeps the turn."""

    def _text(self, name: Namer) -> Text:
        return say.REVERSE


@final
@attrs.frozen(repr=False)
class SetPenalty(HostAction):
    """Make a player owe cards, replacing any waiting penalty.

    It is allowed in `Phase.TURN` and `Phase.PENALTY`. If the rules let players answer penalties,
    the penalty waits for the player's decision. Otherwise they draw at once. Play continues from
    that player. The penalty cannot be challenged.

    It keeps the `card` and `source` of the penalty that it replaces. If there was none, they are
    the top card and the previous player. If that card has no `DrawCards` effect and stacking is on,
    any draw card can be stacked on it.

    Attributes:
        player: A seat in the round.
        count: From 0 to 1,000. With 0, a waiting penalty ends and `player` has an ordinary turn. If
            no penalty is waiting, 0 does nothing.
    """

    player: int = attrs.field(converter=as_seat)
    count: int

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, count=checks.whole_number(self.count, "count", 0, MAX_CARDS))

    def _text(self, name: Namer) -> Text:
        sentence = say.SET_PENALTY if self.count else say.END_PENALTY
        return sentence(player=name(self.player), count=self.count)


@final
@attrs.frozen(repr=False)
class AddMod(HostAction):
    """Activate a mod, after the mods that are already active.

    It is allowed until the game is over. At most 100 mods can be active.

    Attributes:
        mod: The mod.
        for_game: Whether the mod lasts for the whole game. Otherwise it ends at the next deal.

    Raises:
        RulesError: `mod` is not a mod, a hook is misspelt, or a field could not be saved.
    """

    mod: Mod = attrs.field(converter=checked_mod)
    for_game: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        checks.flag(self.for_game, "for_game")

    def _text(self, name: Namer) -> Text:
        return (mods.ADD_FOR_GAME if self.for_game else mods.ADD)(rule=described(self.mod))


@final
@attrs.frozen(repr=False)
class RemoveMod(HostAction):
    """End the first active mod that equals `mod`. A mod from `rules.mods` returns at the next deal.

    Attributes:
        mod: The mod, with the field values that it now has in `state.mods`.
    """

    mod: Mod = attrs.field(converter=checked_mod)

    def _text(self, name: Namer) -> Text:
        return mods.REMOVE(rule=described(self.mod))


@final
@attrs.frozen(repr=False)
class Announce(HostAction):
    """Tell all players something, in an `Announced` event. Allowed until the game is over.

    Attributes:
        text: Up to 200 characters. Everyone sees it, and it is not translated.
    """

    text: Words = attrs.field(converter=as_announcement)

    def _text(self, name: Namer) -> Text:
        return say.ANNOUNCE(text=self.text)
