"""Why an action is refused: the reason codes, and the objects and the error that carry them."""

from enum import StrEnum
from typing import NamedTuple

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._messages.actions import Action
from uno_rules._messages.host_actions import HostAction
from uno_rules._text.language import Language
from uno_rules._text.phrases import Phrase, lines


class Reason(StrEnum):
    """Why an action is refused. The codes are stable, and later releases may add more."""

    GAME_OVER = "game_over"
    """The game has ended."""
    NO_SUCH_SEAT = "no_such_seat"
    """Nobody has ever sat in that seat."""
    NOT_IN_GAME = "not_in_game"
    """The player has left or been eliminated."""
    NOT_IN_ROUND = "not_in_round"
    """The player has gone out or been knocked out of this round."""
    NOT_YOUR_SEAT = "not_your_seat"
    """A view or a room was given another player's action, or a bot plays that seat."""
    NOT_YOUR_TURN = "not_your_turn"
    """The game is waiting for someone else."""
    ROUND_OVER = "round_over"
    """The round has ended, so the only move is to deal."""
    ROUND_IN_PLAY = "round_in_play"
    """Nobody can deal until the round has ended."""
    MUST_CHOOSE_COLOR = "must_choose_color"
    """A colour has to be named first."""
    UNKNOWN_CARD = "unknown_card"
    """The deck has no such card."""
    CARD_NOT_HELD = "card_not_held"
    """The card is not in the player's hand."""
    WRONG_INDEX = "wrong_index"
    """`index` does not point at the card that is played."""
    NO_MATCH = "no_match"
    """The card has neither the current colour nor the top card's symbol."""
    ALREADY_DRAWN = "already_drawn"
    """After a draw, only the drawn card may be played or kept."""
    PENALTY_OWED = "penalty_owed"
    """The action neither takes nor answers the waiting penalty."""
    BLUFF_FORBIDDEN = "bluff_forbidden"
    """The wild draw card would be a bluff, and `bluffing` forbids that."""
    CANNOT_FINISH = "cannot_finish"
    """`finish_on` does not allow this card as the last card."""
    COLOR_REQUIRED = "color_required"
    """The wild needs a colour."""
    COLOR_NOT_ALLOWED = "color_not_allowed"
    """The action names a colour where none may be named."""
    WRONG_COLOR = "wrong_color"
    """The colour is not one of `colors`."""
    TARGET_REQUIRED = "target_required"
    """The card needs a `target`, to swap hands with or for its custom effect."""
    TARGET_NOT_ALLOWED = "target_not_allowed"
    """The play has a `target`, but this card does not take one."""
    WRONG_TARGET = "wrong_target"
    """The target is not another player in the round."""
    FALSE_UNO = "false_uno"
    """UNO was called with a play that does not leave exactly one card."""
    NOT_EXPOSED = "not_exposed"
    """The player cannot be caught now, so a late call or a catch is not possible."""
    MUST_PLAY = "must_play"
    """`voluntary_draw` or `drawn_card` requires the player to play."""
    MUST_DRAW_FIRST = "must_draw_first"
    """A player must draw before passing."""
    NOTHING_TO_CHALLENGE = "nothing_to_challenge"
    """There is no penalty that can be challenged."""
    TABLE_FULL = "table_full"
    """The game already has 10 players, or 100 seats have been used."""
    FIXED_TEAMS = "fixed_teams"
    """Nobody can join a game with `partners`."""
    NAME_TAKEN = "name_taken"
    """Another player in the game, or another class of mod, has that name."""
    NOT_ENOUGH_CARDS = "not_enough_cards"
    """There are too few cards for one more player."""
    AT_HAND_LIMIT = "at_hand_limit"
    """The new player's handicap would deal them `hand_limit` cards or more."""
    MORE_NOT_ALLOWED = "more_not_allowed"
    """This play cannot be part of a set."""
    NO_FOLLOWER = "no_follower"
    """`more` is true, but the hand has no card that could end the set."""
    SET_UNFINISHED = "set_unfinished"
    """After a play with `more`, the player must play another card of the set."""
    HOST_ONLY = "host_only"
    """A room was given a host action as a player's action, or a view was asked to check one.

    A view refuses because a correct answer could reveal a secret.
    """
    HAND_IN_USE = "hand_in_use"
    """That hand cannot change until the current decision, which depends on it, has been made."""
    LAST_CARD = "last_card"
    """A player's last card can leave their hand only by being played."""
    CARD_NOT_THERE = "card_not_there"
    """The card to be moved or shown is not there, or is the top discard."""
    SAME_PLACE = "same_place"
    """A card or a hand would go to the place where it already is."""
    TOTAL_OUT_OF_RANGE = "total_out_of_range"
    """A total would become negative or reach the target score."""
    CANNOT_ASK_NOW = "cannot_ask_now"
    """A question or a request for a card needs an ordinary turn, or another one that is waiting."""
    MUST_GIVE = "must_give"
    """The card that was asked for has to be given first."""
    NOT_ASKED = "not_asked"
    """Nobody has asked for a card, or asked a question."""
    FORBIDDEN_BY_MOD = "forbidden_by_mod"
    """An active mod forbids the move."""
    MUST_CHOOSE = "must_choose"
    """The question has to be answered first, with one of its options."""
    WRONG_PHASE = "wrong_phase"
    """In this phase, the host cannot set the turn, the colour or a penalty, or trade hands."""
    TOO_MANY_MODS = "too_many_mods"
    """More than 100 mods would be active, now or at the next deal."""
    MOD_NOT_IN_FORCE = "mod_not_in_force"
    """No active mod equals the one to be removed."""
    TOO_LATE = "too_late"
    """A room was given a `decision_id` that is not the current one."""


class Objection(NamedTuple):
    """Why a check refuses an action. The message is built only when someone reads it."""

    reason: Reason
    phrase: Phrase


@attrs.frozen(slots=False)
class Refusal:
    """Why an action would be refused. `str(refusal)` is its message.

    Attributes:
        reason: A stable code, for programs.
        message: A sentence that the player can act on. Its wording may change between releases.
    """

    reason: Reason
    message: str

    def describe(self, *, language: str | Language = "en") -> str:
        """The message in a player's language."""
        return lines([vars(self).get("_phrase", self.message)], language)

    def __str__(self) -> str:
        return self.message


class IllegalActionError(UnoError):
    """An action that the rules do not allow now. The state has not changed.

    Attributes:
        reason: A stable code for the refusal.
        action: The action that was refused.
    """

    reason: Reason
    action: Action | HostAction

    def __init__(self, message: str, reason: Reason, action: Action | HostAction) -> None:
        super().__init__(message)
        self.reason = reason
        self.action = action

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason, self.action), vars(self)


IllegalActionError.__module__ = UnoError.__module__


def as_refusal(objection: Objection | None) -> Refusal | None:
    if objection is None:
        return None
    refusal = Refusal(objection.reason, str(objection.phrase))
    vars(refusal)["_phrase"] = objection.phrase  # Not a field, so that `==` ignores it.
    return refusal


def as_error(objection: Objection, action: Action | HostAction) -> IllegalActionError:
    error = IllegalActionError(str(objection.phrase), objection.reason, action)
    error._phrase = objection.phrase
    return error
