"""Asking bots for actions, and whole games between them."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from uno_rules import (
    CLASSIC,
    Action,
    Record,
    Rules,
    SetupError,
    State,
    UnoError,
    View,
    apply,
    legal_actions,
    new_game,
    view_for,
    why_illegal,
)
from uno_rules._base import checks
from uno_rules._base.limits import MAX_ACTIONS, MAX_SEATS
from uno_rules._base.wording import brief
from uno_rules._engine.record import played
from uno_rules._engine.shuffle import key_of
from uno_rules._protocol.actions import ACTION_TYPES
from uno_rules._state.scoreboard import clockwise_after

Bot: TypeAlias = Callable[[View, Random], Action | None]
"""Any callable that chooses an action from a view. Out of turn it may answer `None`."""


class BotError(UnoError):
    """A bot raised an exception, or answered with something that is not a legal action of its own."""

    seat: int
    """Where the bot sat."""
    seed: int | str | None
    """The seed with which `play_game` repeats the failure. `None` from `ask_bots`."""
    seating: tuple[int, ...] | None
    """From `simulate`: for each seat in that game, the bot's index in your list."""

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

    Bots that could act out of turn are asked first, going left from `state.turn`, which is asked last.

    Args:
        state: The game.
        bots: The bot in each seat that has one.
        rng: Passed to the bots.

    Raises:
        BotError: A bot raised, or did not answer with a legal action of its own.
    """
    checks.instance(state, State, "the state")
    if not isinstance(bots, Mapping):
        raise UnoError(f"bots must map seats to bots, such as {{1: random_bot}}, not {brief(bots)}")
    for seat in bots:
        checks.whole_number(seat, "a bot's seat", 0, len(state.names) - 1)
    checks.instance(rng, Random, "rng")
    return _next_action(state, bots, rng)


def play_game(
    bots: Sequence[Bot], *, rules: Rules = CLASSIC, seed: int | str | None = None
) -> Record:
    """Play a whole game with a bot in each seat. The seed decides the cards and the bots' `rng`.

    Raises:
        BotError: A bot raised or played illegally. It carries the seed that repeats the game.
        SetupError: The bots or the seed do not fit.
        UnoError: The game is longer than a `Record` can hold.
    """
    seats = dict(enumerate(checked_bots(bots)))
    seed = secrets.randbits(128) if seed is None else seed
    state = start = new_game(len(seats), rules=rules, seed=seed)
    rng = Random(
        key_of(f"bots:{key_of(seed).hex()}")
    )  # Hashed, or its state would give the deck away.
    actions: list[Action] = []
    try:
        while action := _next_action(state, seats, rng):
            if len(actions) == MAX_ACTIONS:
                raise UnoError(_why_endless(state))
            actions.append(action)
            state = apply(state, action)
    except BotError as error:
        message = f"{error}. Repeat it with play_game and seed={seed!r}"
        raise BotError(message, error.seat, seed) from error.__cause__
    return played(start, actions, state)


def _why_endless(state: State) -> str:
    if state.round_number == 1:
        remedy = "its first round is still in play, so use fewer cards or other bots"
    elif any(state.scores):
        remedy = "end it sooner with the option rounds or a lower target_score"
    else:
        remedy = "nobody has scored, so end it with the option rounds"
    return f"the game has not ended after {MAX_ACTIONS:,} actions: {remedy}"


def checked_bots(bots: object) -> tuple[Bot, ...]:
    found = checks.ordered(bots, "bots", MAX_SEATS, SetupError)
    for bot in found:
        if not callable(bot):
            raise SetupError(
                f"{brief(bot)} is no bot: pass a function of (view, rng), such as random_bot"
            )
    return found


def _next_action(state: State, bots: Mapping[int, Bot], rng: Random) -> Action | None:
    for seat in clockwise_after(state.turn, state.in_game):
        if (
            seat in bots
            and legal_actions(state, seat)
            and (action := _ask(state, seat, bots[seat], rng))
        ):
            return action
    return None


def _ask(state: State, seat: int, bot: Bot, rng: Random) -> Action | None:
    def failure(what: str) -> BotError:
        return BotError(f"at step {state.step}, the bot in seat {seat} {what}", seat)

    try:
        action = bot(view_for(state, seat), rng)
    except Exception as error:
        raise failure(f"raised {type(error).__name__}: {error}") from error
    if action is None and seat != state.turn:
        return None
    if type(action) not in ACTION_TYPES or action is None or action.player != seat:
        raise failure(f"answered {brief(action)}, which is no action of its own")
    if refusal := why_illegal(state, action):
        raise failure(f"chose {action!r}, which is illegal: {refusal}")
    return action
