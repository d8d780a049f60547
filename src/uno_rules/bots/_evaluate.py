"""What each legal action is worth, by playing the round out."""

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
    """Each legal action's chance to win the round, best first. Equals stay in their legal order.

    The unseen cards are dealt `samples` times. Every action is tried on each of those deals, and
    `bot` then plays the round out in every seat, the viewer's too. A partner's win counts. Between
    rounds, the chance is for the round that `Deal` begins. A viewer with no legal action gets `{}`.

    Args:
        view: What the player sees.
        samples: How many deals to try. Four times as many halve the intervals.
        bot: How everyone is taken to play.
        seed: Repeats the result. `None` takes a random one.

    Raises:
        BotError: The bot raised or played illegally.
        UnoError: An argument does not fit.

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
            # The bots' luck is the same too, so that only the action differs.
            wins[action] += action.player in _winners(apply(state, action), bots, rng_for(deal))
    best_first = sorted(actions, key=lambda action: -wins[action])
    return {action: win_rate(wins[action], samples) for action in best_first}


def _winners(state: State, bots: Mapping[int, Bot], rng: Random) -> tuple[int, ...]:
    rest_of_game = steps(state, bots, rng)
    while state.result is None:
        _, state = next(rest_of_game)
    return state.result.winners
