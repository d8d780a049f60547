"""What a bot is, which bot to ask next, and the checks on a bot's answer."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from uno_rules import (
    Action,
    CallUno,
    SetupError,
    State,
    UnoError,
    View,
    legal_actions,
    view_for,
    why_illegal,
)
from uno_rules._base import checks
from uno_rules._base.limits import MAX_SEATS
from uno_rules._base.wording import brief
from uno_rules._engine.table.shuffle import key_of
from uno_rules._messages.actions import ACTION_TYPES
from uno_rules._state.scoreboard import clockwise_after
from uno_rules._text.catalogue.refusals import BOT_FAILED

Bot: TypeAlias = Callable[[View, Random], Action | None]
"""Any callable that chooses an action from a view. Out of turn, it may return `None`.

To let a bot remember, give it a method `after(view)` that returns an updated copy of the bot.
"""


class BotError(UnoError):
    """A bot raised an exception, or returned something that is not a legal action for its seat.

    Attributes:
        seat: The bot's seat.
        seed: The seed with which `play_game` repeats the failure. It is `None` unless the error
            came from `play_game` or `simulate`.
        seating: For each seat in that game, the bot's index in your list. Only `simulate` sets it.
    """

    seat: int
    seed: int | str | None
    seating: tuple[int, ...] | None
    _phrase = BOT_FAILED  # The message may name the bot's cards, so players never see it.

    def __init__(
        self,
        message: str,
        seat: int,
        seed: int | str | None = None,
        seating: tuple[int, ...] | None = None,
    ) -> None:
        super().__init__(message)
        self.seat, self.seed, self.seating = seat, seed, seating

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.seat, self.seed, self.seating)


def ask_bots(state: State, bots: Mapping[int, Bot], rng: Random) -> Action | None:
    """The next action of any of these bots, or `None` if the game waits for someone else or is over.

    Bots that could act out of turn are asked first, going left from `state.turn`, which is asked
    last. Under `uno_after_swap`, a bot that can be caught is asked before all others, so that it
    can call.

    This function does not store the bots, so you have to call `after` on any bot that remembers. A
    `Room` does that.

    Args:
        state: The game.
        bots: The bot in each seat that has one.
        rng: Passed to the bots.

    Raises:
        BotError: A bot raised an exception, or did not return a legal action for its seat.
    """
    checks.instance(state, State, "the state")
    if not isinstance(bots, Mapping):
        raise UnoError(f"bots must map seats to bots, such as {{1: random_bot}}, not {brief(bots)}")
    for seat in bots:
        checks.whole_number(seat, "a bot's seat", 0, len(state.names) - 1)
    checks.instance(rng, Random, "rng")
    return next_action(state, bots, rng)


def next_action(state: State, bots: Mapping[int, Bot], rng: Random) -> Action | None:
    seats, own_move = seats_to_ask(state), None
    if _may_call_first(state) == state.turn and state.turn in bots:
        # If it makes its move instead of calling, the others first get their chance to catch it.
        seats, own_move = seats[:-1], ask(bots[state.turn], view_for(state, state.turn), rng)
        if isinstance(own_move, CallUno):
            return own_move
    for seat in seats:
        if seat in bots and (action := ask(bots[seat], view_for(state, seat), rng)):
            return action
    return own_move


def seats_to_ask(state: State) -> Sequence[int]:
    """The seats that have a legal action, going left from `state.turn`, which comes last."""
    public = state._public
    if public.board.ranking:
        return ()
    if public.exposed is None and not public.decision.jump_open:  # Nobody can act out of turn.
        return (public.turn,)
    first, others = _may_call_first(state), clockwise_after(public.turn, public.board.in_game)[:-1]
    in_order = sorted(others, key=lambda seat: seat != first)
    return [*[seat for seat in in_order if legal_actions(state, seat)], public.turn]


def _may_call_first(state: State) -> int | None:
    """A player who received their one card has had no chance to call yet."""
    public = state._public
    return public.exposed if public.rules.uno_after_swap else None


def ask(bot: Bot, view: View, rng: Random) -> Action | None:
    try:
        action = bot(view, rng)
    except Exception as error:
        raise _failure(view, f"raised {type(error).__name__}: {error}") from error
    for listed in view.legal_actions:
        if listed is action:
            return action
    if action is None and view.player != view.turn:
        return None
    if type(action) not in ACTION_TYPES or action is None or action.player != view.player:
        raise _failure(view, f"returned {brief(action)}, which is not an action for its seat")
    if refusal := why_illegal(view, action):
        raise _failure(view, f"chose {action!r}, which is illegal: {refusal}")
    return action


def having_seen(state: State, bots: Mapping[int, Bot]) -> Mapping[int, Bot]:
    """The bots after seeing this state. A bot with an `after` method is replaced by its result."""
    for seat, bot in bots.items():
        if callable(after := getattr(bot, "after", None)):
            bots = {**bots, seat: _updated_bot(after, view_for(state, seat))}
    return bots


def _updated_bot(after: Callable[[View], Bot], view: View) -> Bot:
    try:
        bot = after(view)
    except Exception as error:
        raise _failure(view, f"raised {type(error).__name__} in after(view): {error}") from error
    if not callable(bot):
        raise _failure(view, f"returned {brief(bot)} from after(view), which must return a bot")
    return bot


def _failure(view: View, what: str) -> BotError:
    seat = view.player or 0
    return BotError(f"at step {view.step}, the bot in seat {seat} {what}", seat)


def checked_bots(bots: object, what: str = "bots") -> tuple[Bot, ...]:
    found = checks.ordered(bots, what, MAX_SEATS, SetupError)
    for bot in found:
        if not callable(bot):
            raise SetupError(
                f"{brief(bot)} is not a bot: pass a function of (view, rng), such as random_bot"
            )
    return found


def rng_for(seed: int | str | None) -> Random:
    """The bots' `rng` for a game. The seed is hashed again, so that `rng` cannot reveal the deck."""
    return Random(key_of(f"bots:{key_of(seed).hex()}"))
