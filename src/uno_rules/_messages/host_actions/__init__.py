"""What the host, a custom effect or a mod can do to the table."""

from typing import get_args

from uno_rules._messages.host_actions.base import HostAction
from uno_rules._messages.host_actions.cards import (
    AskForCard,
    ForceDraw,
    MoveCard,
    ShowHand,
    TradeHands,
)
from uno_rules._messages.host_actions.flow import (
    AddMod,
    Announce,
    RemoveMod,
    ReversePlay,
    SetColor,
    SetPenalty,
    SetTurn,
)
from uno_rules._messages.host_actions.questions import YIELDABLE, AskToChoose, with_outcomes
from uno_rules._messages.host_actions.seats import AdjustScore, EndGame, Join, Leave, TimeOut

__all__ = [
    "HOST_ACTION_TYPES",
    "YIELDABLE",
    "AddMod",
    "AdjustScore",
    "Announce",
    "AnyHostAction",
    "AskForCard",
    "AskToChoose",
    "EndGame",
    "ForceDraw",
    "HostAction",
    "Join",
    "Leave",
    "MoveCard",
    "RemoveMod",
    "ReversePlay",
    "SetColor",
    "SetPenalty",
    "SetTurn",
    "ShowHand",
    "TimeOut",
    "TradeHands",
    "with_outcomes",
]

AnyHostAction = (
    (Leave | Join | ForceDraw | MoveCard | ShowHand | AskForCard | AdjustScore | EndGame)
    | (AddMod | RemoveMod | SetTurn | SetColor | ReversePlay | AskToChoose)
    | (TimeOut | Announce | SetPenalty | TradeHands)
)
HOST_ACTION_TYPES: tuple[type[HostAction], ...] = get_args(AnyHostAction)
