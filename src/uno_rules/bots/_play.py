"""Whole games between bots."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from inspect import signature
from random import Random

from uno_rules import Action, Record, Rules, SetupError, State, UnoError, apply, new_game
from uno_rules._base import checks
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules._records.record import played
from uno_rules.bots._asking import Bot, BotError, checked_bots, next_action, rng_for


def play_game(
    bots: Sequence[Bot],
    *,
    rules: Rules = Rules(),
    seed: int | str | None = None,
    start: State | None = None,
) -> Record:
    """Play a game to its end, with a bot in each seat.

    Args:
        bots: One for each seat. With `start`, that counts the seats of those who have left.
        rules: The rules of a new game. By default `CLASSIC`.
        seed: Decides the bots' `rng`, and the cards of a new game.
        start: A game to play on from, which brings its own rules and cards.

    Raises:
        BotError: A bot raised or played illegally. It carries the seed that repeats the game.
        SetupError: The bots or the seed do not fit, or both `rules` and `start` are given.
        UnoError: The game is longer than a `Record` can hold.
    """
    seats = dict(enumerate(checked_bots(bots)))
    seed = secrets.randbits(128) if seed is None else seed
    if start is None:
        first = new_game(len(seats), rules=rules, seed=seed)
    else:
        first = _checked_start(start, rules, len(seats))
    actions, end = [], first
    try:
        for action, state in steps(first, seats, rng_for(seed)):
            actions.append(action)
            end = state
    except BotError as error:
        same_start = "" if start is None else ", the same start"
        message = f"{error}. Repeat it with play_game{same_start} and seed={seed!r}"
        raise BotError(message, error.seat, seed) from error.__cause__
    return played(first, actions, end)


def steps(state: State, bots: Mapping[int, Bot], rng: Random) -> Iterator[tuple[Action, State]]:
    """Each action of the bots, with the state after it."""
    last_step = state.step + MAX_ACTIONS
    while action := next_action(state, bots, rng):
        if state.step == last_step:
            raise endless(state)
        state = apply(state, action)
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
    # Only the default object itself means "not given": CLASSIC beside `start` is a slip too.
    if rules is not signature(play_game).parameters["rules"].default:
        raise SetupError("a start state has its own rules: leave out rules= or start=")
    if bots != seats:
        raise SetupError(f"the start state has {seats} seats: pass a bot for each, not {bots}")
    return start
