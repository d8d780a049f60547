"""The options. Each is declared here as a field, and `OPTIONS`, parsing and JSON are derived from it.

A type checker cannot follow that derivation, so `RuleOptions` lists what each keyword accepts.
"""

from collections.abc import Iterable
from typing import Literal, TypedDict

import attrs

from uno_rules._base.limits import MAX_CARDS, MAX_POINTS, MAX_ROUNDS
from uno_rules._custom.mod import Mod
from uno_rules._decks.deck import Deck
from uno_rules._decks.editions import DECKS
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


def _choice(values: Iterable[str]) -> dict[str, object]:
    offered = tuple(values)
    return {"kind": "choice", "default": offered[0], "choices": offered}


def _switch(default: bool) -> dict[str, object]:
    return {"kind": "switch", "default": default, "choices": (default, not default)}


def _number(
    default: int | None, low: int, high: int, *, optional: bool = False
) -> dict[str, object]:
    return {
        "kind": "number",
        "default": default,
        "minimum": low,
        "maximum": high,
        "optional": optional,
    }


@attrs.frozen(init=False, eq=False, repr=False, kw_only=True)
class Settings:
    """The values of a `Rules`, without its methods. A new option goes last, before `mods`.

    Attributes:
        deck: The cards. Give a `Deck`, or the name of an edition's deck, such as `"flip"` or
            `"no_mercy"`.
        action_cards: `False` takes out every card that is not a number.
        target_score: The total that ends the game, or `None` for a single round or a number of
            `rounds`.
        scoring: How rounds are scored and the game is won.
        hand_size: How many cards each player is dealt.
        uno_penalty: How many cards a player draws when caught not calling UNO. With 0, nobody can
            be caught.
        first_card: Which cards may start the discard pile.
        two_player_reverse: What a Reverse does when only two players are in the round.
        bluffing: What happens if a player plays a wild draw card while holding the current colour.
        drawing: How many cards an ordinary draw takes.
        drawn_card: What happens to a drawn card that can be played.
        voluntary_draw: `False` forbids an ordinary draw while the player holds a playable card.
        finish_on: Which cards may be played as the last card.
        stacking: Which draw cards may be played on a penalty, to add to it and pass it on.
        deflect: A Skip passes a penalty on, and a Reverse sends it back.
        seven_zero: A 7 swaps hands with a chosen player, and a 0 moves every hand.
        jump_in: A card identical to the top card may be played out of turn.
        hand_limit: A player who holds this many cards is knocked out of the round. It must be
            greater than `hand_size`.
        knockout_points: The points that a knocked-out player counts for, or `None` for the value of
            the hand that they held.
        play_on: The round continues after the winner goes out, to decide the other places. It needs
            `target_score=None` and no `partners`.
        partners: Players in opposite seats are a team. It needs 4, 6, 8 or 10 players, and a
            `scoring` in which the winners gain points.
        penalty_skips: With `False`, a player who draws for a draw card or a failed challenge then
            takes an ordinary turn.
        multi_play: Which cards may be played together in one turn.
        open_hands: Whose hands a player sees, besides their own. `"partner"` needs `partners`.
        rounds: The game also ends after this many rounds. It cannot be combined with `play_on`.
        uno_after_swap: A player who receives a hand of one card, when hands move, can be caught
            until they call UNO.
        mods: The mods that become active at each deal. This field is not in `OPTIONS`.
    """

    deck: Deck = attrs.field(metadata=_choice(DECKS))
    action_cards: bool = attrs.field(metadata=_switch(True))
    target_score: int | None = attrs.field(metadata=_number(500, 1, MAX_POINTS, optional=True))
    scoring: Scoring = attrs.field(metadata=_choice(Scoring))
    hand_size: int = attrs.field(metadata=_number(7, 1, MAX_CARDS))
    uno_penalty: int = attrs.field(metadata=_number(2, 0, MAX_CARDS))
    first_card: FirstCard = attrs.field(metadata=_choice(FirstCard))
    two_player_reverse: TwoPlayerReverse = attrs.field(metadata=_choice(TwoPlayerReverse))
    bluffing: Bluffing = attrs.field(metadata=_choice(Bluffing))
    drawing: Drawing = attrs.field(metadata=_choice(Drawing))
    drawn_card: DrawnCard = attrs.field(metadata=_choice(DrawnCard))
    voluntary_draw: bool = attrs.field(metadata=_switch(True))
    finish_on: FinishOn = attrs.field(metadata=_choice(FinishOn))
    stacking: Stacking = attrs.field(metadata=_choice(Stacking))
    deflect: bool = attrs.field(metadata=_switch(False))
    seven_zero: bool = attrs.field(metadata=_switch(False))
    jump_in: bool = attrs.field(metadata=_switch(False))
    hand_limit: int | None = attrs.field(metadata=_number(None, 2, MAX_CARDS, optional=True))
    knockout_points: int | None = attrs.field(metadata=_number(None, 1, MAX_POINTS, optional=True))
    play_on: bool = attrs.field(metadata=_switch(False))
    partners: bool = attrs.field(metadata=_switch(False))
    penalty_skips: bool = attrs.field(metadata=_switch(True))
    multi_play: MultiPlay = attrs.field(metadata=_choice(MultiPlay))
    open_hands: OpenHands = attrs.field(metadata=_choice(OpenHands))
    rounds: int | None = attrs.field(metadata=_number(None, 1, MAX_ROUNDS, optional=True))
    uno_after_swap: bool = attrs.field(metadata=_switch(False))
    mods: tuple[Mod, ...]


_Off = Literal[False, "off", "none"] | None
_Switch = bool | Literal["on", "off", "none"]
_DeckName = (
    Literal["classic", "deck_112", "deck 112", "deck-112", "flip", "junior", "attack"]
    | Literal["all_wild", "all wild", "all-wild"]
    | Literal["no_mercy", "no mercy", "no-mercy"]
)
_StackKind = (
    Literal["same", "rising", "any", "matching"]
    | Literal["same_no_wilds", "same no wilds", "same-no-wilds"]
)
_SetKind = (
    Literal["identical", "same_number", "same number", "same-number"]
    | Literal["same_symbol", "same symbol", "same-symbol"]
)
_ScoringName = (
    Literal["winner_collects", "winner collects", "winner-collects", "elimination"]
    | Literal[
        "lowest_total", "lowest total", "lowest-total", "rounds_won", "rounds won", "rounds-won"
    ]
)


class RuleOptions(TypedDict, total=False):
    """The keywords of `Rules` and `Rules.replace`, for typing a dictionary of options."""

    deck: Deck | _DeckName
    action_cards: _Switch
    target_score: int | _Off
    scoring: Scoring | _ScoringName
    hand_size: int
    uno_penalty: int
    first_card: FirstCard | Literal["apply", "number_only", "number only", "number-only"]
    two_player_reverse: TwoPlayerReverse | Literal["skip", "reverse"]
    bluffing: Bluffing | Literal["challenge", "forbidden", "free"]
    drawing: Drawing | Literal["one", "until_playable", "until playable", "until-playable"]
    drawn_card: (
        DrawnCard
        | Literal["may_play", "may play", "may-play", "must_play", "must play", "must-play", "keep"]
    )
    voluntary_draw: _Switch
    finish_on: FinishOn | Literal["any", "no_wild", "no wild", "no-wild", "number"]
    stacking: Stacking | _StackKind | _Off
    deflect: _Switch
    seven_zero: _Switch
    jump_in: _Switch
    hand_limit: int | _Off
    knockout_points: int | _Off
    play_on: _Switch
    partners: _Switch
    penalty_skips: _Switch
    multi_play: MultiPlay | _SetKind | _Off
    open_hands: OpenHands | Literal["partner", "all"] | _Off
    rounds: int | _Off
    uno_after_swap: _Switch
    mods: Iterable[Mod]
