"""The rules of UNO: `apply(state, action)` returns the next state, and house rules are options.

Examples:
    >>> import uno_rules as uno
    >>> state = uno.new_game(["Ada", "Bo", "Cy"], seed=7)
    >>> while not state.is_over:
    ...     state = uno.apply(state, uno.view_for(state, state.turn).legal_actions[0])
    >>> max(state.scores) >= 500
    True
"""

from uno_rules import effects, mods
from uno_rules._base.errors import (
    ParseError,
    RulesError,
    SetupError,
    UnoError,
)
from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color, Side
from uno_rules._decks.deck import Deck
from uno_rules._decks.editions import WILD_SHUFFLE_HANDS
from uno_rules._decks.specs import CardSpec
from uno_rules._engine.arranging import from_position
from uno_rules._engine.setup import new_game
from uno_rules._engine.step import apply, default_action, legal_actions
from uno_rules._json.api import dumps, from_dict, json_schema, loads, to_dict
from uno_rules._messages.actions import (
    Action,
    CallUno,
    Catch,
    Challenge,
    Choose,
    ChooseColor,
    Deal,
    Draw,
    Give,
    Pass,
    Play,
)
from uno_rules._messages.events.base import Event
from uno_rules._messages.events.cards import (
    CardMoved,
    CardPlayed,
    CardsDiscarded,
    CardsDrawn,
    DealerCardDrawn,
    DrawBackChanged,
    FirstCardTurned,
    Flipped,
    HandDiscarded,
    HandShown,
    HandsMoved,
    Reshuffled,
)
from uno_rules._messages.events.flow import (
    Announced,
    CardRequested,
    Caught,
    Challenged,
    Chosen,
    ColorChanged,
    ColorChosen,
    DirectionChanged,
    ExposureChanged,
    ModChanged,
    Passed,
    PenaltyChanged,
    QuestionAsked,
    TurnChanged,
    TurnGiven,
    TurnSkipped,
    UnoCalled,
)
from uno_rules._messages.events.seats import (
    Eliminated,
    GameEnded,
    KnockedOut,
    PlayerJoined,
    PlayerLeft,
    RoundEnded,
    RoundStarted,
    ScoreAdjusted,
    TimedOut,
    WentOut,
)
from uno_rules._messages.handicap import Handicap
from uno_rules._messages.host_actions import (
    AddMod,
    AdjustScore,
    Announce,
    AskForCard,
    AskToChoose,
    EndGame,
    ForceDraw,
    HostAction,
    Join,
    Leave,
    MoveCard,
    RemoveMod,
    ReversePlay,
    SetColor,
    SetPenalty,
    SetTurn,
    ShowHand,
    TimeOut,
    TradeHands,
)
from uno_rules._messages.refusals import IllegalActionError, Reason, Refusal
from uno_rules._messages.values import (
    AfterColor,
    DrawCause,
    Ending,
    HandMove,
    Penalty,
    Phase,
    Question,
    RoundResult,
)
from uno_rules._records.record import Record
from uno_rules._records.score_sheet import ScoreSheet
from uno_rules._rules.choices import (
    Bluffing,
    Drawing,
    DrawnCard,
    FinishOn,
    FirstCard,
    MultiPlay,
    OpenHands,
    Scoring,
    Stacking,
    TwoPlayerReverse,
)
from uno_rules._rules.options import OPTIONS, Option
from uno_rules._rules.presets import (
    ALL_WILD,
    ATTACK,
    CLASSIC,
    DECK_112,
    FLIP,
    JUNIOR,
    KIDS,
    NO_MERCY,
    PARTY,
    PRESETS,
)
from uno_rules._rules.rules import Rules
from uno_rules._rules.settings import RuleOptions
from uno_rules._state.state import State
from uno_rules._text.language import LANGUAGES, Language
from uno_rules._views.frame import Frame
from uno_rules._views.legality import why_illegal
from uno_rules._views.menu import Menu
from uno_rules._views.sampling import sample_state
from uno_rules._views.screen import Screen
from uno_rules._views.view import View, view_for

__version__ = "1.3.0"

__all__ = [
    "ALL_WILD",
    "ATTACK",
    "CLASSIC",
    "DECK_112",
    "FLIP",
    "JUNIOR",
    "KIDS",
    "LANGUAGES",
    "NO_MERCY",
    "OPTIONS",
    "PARTY",
    "PRESETS",
    "WILD_SHUFFLE_HANDS",
    "Action",
    "AddMod",
    "AdjustScore",
    "AfterColor",
    "Announce",
    "Announced",
    "AskForCard",
    "AskToChoose",
    "Bluffing",
    "CallUno",
    "Card",
    "CardMoved",
    "CardPlayed",
    "CardRequested",
    "CardSpec",
    "CardsDiscarded",
    "CardsDrawn",
    "Catch",
    "Caught",
    "Challenge",
    "Challenged",
    "Choose",
    "ChooseColor",
    "Chosen",
    "Color",
    "ColorChanged",
    "ColorChosen",
    "Deal",
    "DealerCardDrawn",
    "Deck",
    "DirectionChanged",
    "Draw",
    "DrawBackChanged",
    "DrawCause",
    "Drawing",
    "DrawnCard",
    "Eliminated",
    "EndGame",
    "Ending",
    "Event",
    "ExposureChanged",
    "FinishOn",
    "FirstCard",
    "FirstCardTurned",
    "Flipped",
    "ForceDraw",
    "Frame",
    "GameEnded",
    "Give",
    "HandDiscarded",
    "HandMove",
    "HandShown",
    "Handicap",
    "HandsMoved",
    "HostAction",
    "IllegalActionError",
    "Join",
    "KnockedOut",
    "Language",
    "Leave",
    "Menu",
    "ModChanged",
    "MoveCard",
    "MultiPlay",
    "OpenHands",
    "Option",
    "ParseError",
    "Pass",
    "Passed",
    "Penalty",
    "PenaltyChanged",
    "Phase",
    "Play",
    "PlayerJoined",
    "PlayerLeft",
    "Question",
    "QuestionAsked",
    "Reason",
    "Record",
    "Refusal",
    "RemoveMod",
    "Reshuffled",
    "ReversePlay",
    "RoundEnded",
    "RoundResult",
    "RoundStarted",
    "RuleOptions",
    "Rules",
    "RulesError",
    "ScoreAdjusted",
    "ScoreSheet",
    "Scoring",
    "Screen",
    "SetColor",
    "SetPenalty",
    "SetTurn",
    "SetupError",
    "ShowHand",
    "Side",
    "Stacking",
    "State",
    "TimeOut",
    "TimedOut",
    "TradeHands",
    "TurnChanged",
    "TurnGiven",
    "TurnSkipped",
    "TwoPlayerReverse",
    "UnoCalled",
    "UnoError",
    "View",
    "WentOut",
    "apply",
    "default_action",
    "dumps",
    "effects",
    "from_dict",
    "from_position",
    "json_schema",
    "legal_actions",
    "loads",
    "mods",
    "new_game",
    "sample_state",
    "to_dict",
    "view_for",
    "why_illegal",
]
