"""Whole games between bots."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from inspect import signature
from random import Random

from uno_rules import (
    Action,
    Record,
    Rules,
    RulesError,
    SetupError,
    State,
    UnoError,
    apply,
    new_game,
)
from uno_rules._base import checks
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules._records.record import played
from uno_rules.bots._asking import Bot, checked_bots, having_seen, next_action, rng_for


def play_game(
    bots: Sequence[Bot],
    *,
    rules: Rules = Rules(),
    seed: int | str | None = None,
    start: State | None = None,
) -> Record:
    """Play a game to its end, with a bot in each seat.

    Args:
        bots: One for each seat. With `start`, include the seats of players who have left. If a bot
            has an `after` method, it receives that seat's view of every state.
        rules: The rules of a new game. By default `CLASSIC`.
        seed: Decides the bots' `rng`, and the cards of a new game.
        start: A state to continue from. It has its own rules and cards.

    Raises:
        BotError: A bot raised an exception or chose an illegal action. The error has the seed that
            repeats the game.
        SetupError: The bots or the seed are not valid, or both `rules` and `start` are given.
        UnoError: An effect or a mod failed, or the game is longer than a `Record` can hold. This
            error also has the `seed`.
    """
    seats = dict(enumerate(checked_bots(bots)))
    seed = secrets.randbits(128) if seed is None else seed
    if start is None:
        first, same_start = deal(len(seats), rules, seed), ""
    else:
        first, same_start = _checked_start(start, rules, len(seats)), ", the same start"
    actions, end = [], first
    with _repeatable(seed, same_start):
        for action, state in steps(first, seats, rng_for(seed)):
            actions.append(action)
            end = state
    return played(first, actions, end)


def deal(players: int, rules: Rules, seed: int | str) -> State:
    with _repeatable(seed):  # Mods already act on the first deal.
        return new_game(players, rules=rules, seed=seed)


@contextmanager
def _repeatable(seed: int | str, start: str = "") -> Iterator[None]:
    """Add the seed to any error that a bot, an effect or a mod causes during a game."""
    try:
        yield
    except (SetupError, RulesError):  # These are about the arguments, so the seed does not matter.
        raise
    except UnoError as error:
        error.args = (f"{error}. Repeat it with play_game{start} and seed={seed!r}",)
        vars(error).update(seed=seed, seating=None)
        raise


def steps(state: State, bots: Mapping[int, Bot], rng: Random) -> Iterator[tuple[Action, State]]:
    """Each action of the bots, with the state after it."""
    last_step, bots = state.step + MAX_ACTIONS, having_seen(state, bots)
    while action := next_action(state, bots, rng):
        if state.step == last_step:
            raise endless(state)
        state = apply(state, action)
        bots = having_seen(state, bots)
        yield action, state


def endless(state: State) -> UnoError:
    rules = state.rules
    by_rounds = "fewer rounds" if rules.rounds else "the option rounds"
    if state.round_number == 1:
        remedy = "its first round is still in play, so use fewer cards or other bots"
    elif not any(state.scores):
        remedy = f"nobody has scored, so end it with {by_rounds}"
    elif (rules.target_score or 0) > 1:
        remedy = f"end it sooner with {by_rounds} or a lower target_score"
    else:
        remedy = f"end it sooner with {by_rounds}"
    return UnoError(f"the game has not ended after {MAX_ACTIONS:,} actions: {remedy}")


def _checked_start(start: State, rules: Rules, bots: int) -> State:
    seats = len(checks.instance(start, State, "start", SetupError).names)
    # Only the default object itself means "not given": passing CLASSIC with `start` is refused too.
    if rules is not signature(play_game).parameters["rules"].default:
        raise SetupError("a start state has its own rules: leave out rules= or start=")
    if bots != seats:
        raise SetupError(f"the start state has {seats} seats: pass a bot for each, not {bots}")
    return start
