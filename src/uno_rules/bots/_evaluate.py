"""Estimates how good each legal action is, by playing the round to its end many times."""

from collections.abc import Mapping
from random import Random

from uno_rules import Action, State, View, apply, sample_state
from uno_rules._base import checks
from uno_rules._engine.table.shuffle import key_of
from uno_rules.bots._asking import Bot, checked_bots, rng_for
from uno_rules.bots._estimates import Estimate, win_rate
from uno_rules.bots._play import steps
from uno_rules.bots._random import random_bot


def evaluate(
    view: View, *, samples: int = 200, bot: Bot = random_bot, seed: int | str | None = None
) -> dict[Action, Estimate]:
    """Each legal action's chance to win the round, best first. Ties keep the order of `legal_actions`.

    The unseen cards are dealt `samples` times. Every action is tried on each of those deals, and
    `bot` then plays every seat, including the viewer's, until the round ends. A partner's win
    counts. Between rounds, the chance is for the round that `Deal` begins. A viewer with no legal
    action gets `{}`.

    Args:
        view: What the player sees.
        samples: How many deals to try. Four times as many make the intervals half as wide.
        bot: The bot that plays every seat.
        seed: The same seed gives the same result. `None` uses a random seed.

    Raises:
        BotError: The bot raised an exception or chose an illegal action.
        UnoError: An argument is not valid.

    Examples:
        >>> from uno_rules.bots import evaluate
        >>> state = uno.from_position(hands=[["R1", "RS"], ["G2"]], discard_pile=["R5"])
        >>> best, chance = next(iter(evaluate(uno.view_for(state, 0), seed=1).items()))
        >>> best, chance.value
        (Play(0, 'red skip', uno=True), 1.0)
    """
    actions = checks.instance(view, View, "the view to evaluate").legal_actions
    samples = checks.whole_number(samples, "samples", 1)
    bots = dict(enumerate(checked_bots([bot] * len(view.names))))
    key = key_of(seed).hex()
    wins = dict.fromkeys(actions, 0)
    for number in range(samples if actions else 0):
        deal = f"{key}-{number}"
        state = sample_state(view, seed=deal)
        for action in actions:
            # The bots get the same random numbers too, so that only the action differs.
            wins[action] += action.player in _winners(apply(state, action), bots, rng_for(deal))
    best_first = sorted(actions, key=lambda action: -wins[action])
    return {action: win_rate(wins[action], samples) for action in best_first}


def _winners(state: State, bots: Mapping[int, Bot], rng: Random) -> tuple[int, ...]:
    rest_of_game = steps(state, bots, rng)
    while state.result is None:
        _, state = next(rest_of_game)
    return state.result.winners
