"""Host actions about who plays, their time, and the scores."""

from typing import final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import SetupError
from uno_rules._base.limits import (
    MAX_NUMBER,
)
from uno_rules._messages.actions import as_seat
from uno_rules._messages.handicap import Handicap
from uno_rules._messages.host_actions.base import HostAction
from uno_rules._messages.names import Namer, player_name
from uno_rules._messages.values import Signed
from uno_rules._text.catalogue import actions as say
from uno_rules._text.phrases import Text


@final
@attrs.frozen(repr=False)
class Leave(HostAction):
    """Take a player out of the game. The seat number is never used again.

    Attributes:
        player: The seat that leaves.
    """

    player: int = attrs.field(converter=as_seat)

    def _text(self, name: Namer) -> Text:
        return say.LEAVE(player=name(self.player))


@final
@attrs.frozen(repr=False)
class Join(HostAction):
    """Give a new player the next unused seat.

    Attributes:
        name: A name that nobody in the game has.
        handicap: Their own hand size or UNO penalty.

    Raises:
        SetupError: The name is blank or longer than 100 characters.
    """

    name: str = attrs.field(converter=player_name)
    handicap: Handicap | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.handicap is not None:
            checks.instance(self.handicap, Handicap, "handicap", SetupError)

    def _text(self, name: Namer) -> Text:
        return say.JOIN(player=self.name)


@final
@attrs.frozen(repr=False)
class TimeOut(HostAction):
    """Report that a player ran out of time. Only the host may apply it, until the game is over.

    It adds the event `TimedOut` and changes nothing else. So the time-out is in the record, and
    mods can react to it.

    Attributes:
        player: A seat in the game.
    """

    player: int = attrs.field(converter=as_seat)

    def _text(self, name: Namer) -> Text:
        return say.TIME_OUT(player=name(self.player))


@final
@attrs.frozen(repr=False)
class AdjustScore(HostAction):
    """Add points to the total of a player in the game, and to their partner's if still in the game.

    Attributes:
        player: The seat.
        points: A negative number takes points away. No total may become negative or reach the
            target score. The host's own action is refused if it would do that. From an effect, a
            mod or an outcome, the action adds as much as these limits allow.
    """

    player: int = attrs.field(converter=as_seat)
    points: Signed

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, points=checks.whole_number(self.points, "points", -MAX_NUMBER))

    def _text(self, name: Namer) -> Text:
        sentence = say.SUBTRACT if self.points < 0 else say.ADD
        return sentence(player=name(self.player), count=abs(self.points))


@final
@attrs.frozen(repr=False)
class EndGame(HostAction):
    """End the game now. An unfinished round is scored like a blocked round, and the best total wins."""

    def _text(self, name: Namer) -> Text:
        return say.END
