"""Train the weights of `expert_bot` again, with the library and NumPy alone.

    python examples/train_expert.py src/uno_rules/bots/_weights.py

The method is PPO. The bot plays a batch of rounds, choosing moves at random and preferring those
with high scores. A second network, the critic, sees every hand and learns who is ahead. If the
critic's estimate rose after a move, that move is made more likely. This takes far fewer rounds than
learning only from who wins, which is mostly luck.

The file is written after every batch, so a longer run writes the result of every shorter run on the
way. Unlike the other examples it imports a private module, since it writes part of the package.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

import uno_rules as uno
from uno_rules.bots import ask_bots, heuristic_bot, random_bot
from uno_rules.bots._expert import Features, act, judged_move

Array = NDArray[np.float64]

HONEST = uno.Rules(bluffing="forbidden")
TABLES = [  # How many rounds of each batch, the rules, and the numbers of players.
    (170, HONEST, [2]),
    (220, HONEST, [4]),
    (30, uno.CLASSIC, [2, 2, 3, 4, 8]),
    (5, uno.Rules(partners=True), [4]),
    (3, uno.PARTY.replace(partners=True), [4]),
    (4, uno.Rules(multi_play="same_number", stacking="any", deflect=True), [2, 3, 5]),
    *[(3, rules, [2, 2, 4]) for rules in (uno.KIDS, uno.JUNIOR, uno.DECK_112)],
    *[(10, rules, [2, 2, 4]) for rules in (uno.FLIP, uno.NO_MERCY, uno.ATTACK)],
    *[(12, rules, [2, 2, 4]) for rules in (uno.PARTY, uno.ALL_WILD)],
]
INPUTS, UNITS, CRITIC_UNITS = 84, 24, 64
TRUST_IN_RESULTS = 0.7  # GAE's lambda: at 1 only the result counts, and at 0 only the critic.
COST_OF_A_DRAW = 0.0005  # In wins. Drawing by choice makes rounds long and dull.
CURIOSITY = 0.01  # The entropy bonus, which rewards trying different moves.
CLIP = 0.2  # By how much one batch may change a move's chance.
EPOCHS, MINIBATCHES, LEARNING_RATE = 3, 6, 0.006

MODULE = """\
\"""The expert's network, in hundredths, with a column for each hidden unit.

Do not edit it: `{command}` writes it.
\"""

# ruff: noqa: E501
# fmt: off
HIDDEN = {{
{hidden}}}
OUTPUT =                      {output}
"""

COLUMNS: dict[str, int] = defaultdict(count().__next__)
"""Each feature's place among the inputs, in the order in which they were first met."""


class Network:
    """One hidden layer of ReLU units and one output, trained with Adam."""

    def __init__(self, units: int, generator: np.random.Generator) -> None:
        self.hidden, self.output = (
            generator.normal(0, 0.2, (INPUTS, units)),
            generator.normal(0, 0.1, units),
        )
        self.moments = [
            [np.zeros_like(each), np.zeros_like(each)] for each in (self.hidden, self.output)
        ]
        self.steps = 0

    def __call__(self, inputs: Array) -> Array:
        return np.maximum(inputs @ self.hidden, 0) @ self.output

    def update(self, inputs: Array, gradients: Array, rate: float) -> None:
        """Take one gradient step. `gradients` says how each row's output should change."""
        units = np.maximum(inputs @ self.hidden, 0)
        slopes = inputs.T @ (np.outer(gradients, self.output) * (units > 0)), gradients @ units
        self.steps += 1
        for weights, slope, (mean, square) in zip(
            (self.hidden, self.output), slopes, self.moments, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights += rate * mean / (np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8)


@dataclass
class Decision:
    moves: Array
    """A row of features for each move."""
    chosen: int
    chance: float
    overview: Array
    """What the critic sees."""
    cost: float
    gain: float = 0
    """How much better it went than the critic expected."""
    outcome: float = 0


def as_rows(each: list[Features]) -> Array:
    rows = np.zeros((len(each), INPUTS))
    for row, features in zip(rows, each, strict=True):
        row.put([*map(COLUMNS.__getitem__, features)], [*features.values()])
    return rows


def secrets(state: uno.State, seat: int) -> Features:
    """For the critic: the hands of the player, the next, and the one nearest to going out."""
    others = [other for other in state.in_round if other != seat]
    seats = {
        "own": seat,
        "next": min(others, key=lambda other: (other - seat) * state.direction % len(state.names)),
        "leader": min(others, key=lambda other: len(state.hands[other])),
    }
    found: Features = {}
    for who, other in seats.items():
        hand = state.hands[other]
        colors = [card.color for card in hand]
        found[f"secret {who} size"] = min(len(hand), 20) / 8
        found[f"secret {who} wilds"] = min(colors.count(None), 4) / 2
        found[f"secret {who} wild share"] = colors.count(None) / len(hand)
        found[f"secret {who} colors"] = len(set(colors) - {None}) / 4
        found[f"secret {who} actions"] = sum([card.number is None for card in hand]) / len(hand)
        found[f"secret {who} draws"] = min(sum(["draw" in card.symbol for card in hand]), 4) / 2
    return found


def play_round(
    policy: Network, rules: uno.Rules, players: int, rng: Random
) -> list[tuple[list[Decision], bool]]:
    """Each learning seat's decisions, and whether it won."""
    state = uno.new_game(
        players, rules=rules.replace(target_score=None), seed=f"fit {rng.random()}"
    )
    decisions: dict[int, list[Decision]] = defaultdict(list)

    def sample_move(seat: int, table: Features, moves: list[Features]) -> int:
        rows = as_rows([table | move for move in moves])
        scores = policy(rows)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        [chosen] = rng.choices(range(len(moves)), chances.tolist())
        overview = chances @ rows + as_rows([secrets(state, seat)])[0]
        cost = COST_OF_A_DRAW * moves[chosen].get("draw", 0)
        decisions[seat].append(Decision(rows, chosen, chances[chosen], overview, cost))
        return chosen

    def learner(view: uno.View, rng: Random) -> uno.Action | None:
        return act(partial(judged_move, partial(sample_move, view.player)), view, rng)

    odds = {heuristic_bot: 5, random_bot: 2, learner: 3 if players == 2 else 7}
    rivals = rng.choices(list(odds), list(odds.values()), k=players - 1)
    bots = dict(enumerate(rng.sample([learner, *rivals], players)))
    while action := ask_bots(state, bots, rng):
        state = uno.apply(state, action)
    return [(made, seat in state.winners) for seat, made in decisions.items()]


def appraise(decisions: list[Decision], won: bool, critic: Network) -> None:
    """Generalised advantage estimation, from the last decision back to the first."""
    estimates = critic(np.array([decision.overview for decision in decisions])).tolist()
    later, gain = float(won), 0.0
    for decision, estimate in zip(reversed(decisions), reversed(estimates), strict=True):
        gain = later - decision.cost - estimate + TRUST_IN_RESULTS * gain
        decision.gain, decision.outcome, later = gain, estimate + gain, estimate


def improve(policy: Network, critic: Network, decisions: list[Decision], rate: float) -> None:
    """One step for each network: the critic towards the outcomes, and the policy towards the gains."""
    overviews = np.array([decision.overview for decision in decisions])
    outcomes = np.array([decision.outcome for decision in decisions])
    critic.update(overviews, outcomes - critic(overviews), rate / 2)

    rows = np.concatenate([decision.moves for decision in decisions])
    sizes = [len(decision.moves) for decision in decisions]
    starts = np.cumsum([0, *sizes[:-1]])
    chosen = starts + [decision.chosen for decision in decisions]

    def totals(values: Array) -> Array:
        """For each move, the sum over its decision."""
        return np.repeat(np.add.reduceat(values, starts), sizes)

    scores = policy(rows)
    scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
    logs = scores - np.log(totals(np.exp(scores)))
    chances = np.exp(logs)
    gains = np.array([decision.gain for decision in decisions])
    ratios = chances[chosen] / [decision.chance for decision in decisions]
    pushes = gains / gains.std() * ratios * ((ratios - 1) * np.sign(gains) < CLIP)
    gradients = -np.repeat(pushes, sizes) * chances
    gradients[chosen] += pushes
    towards_even_chances = -chances * (logs - totals(chances * logs))
    policy.update(rows, gradients + CURIOSITY * towards_even_chances, rate)


def as_module(hidden: Array, output: Array, command: str) -> str:
    def row(weights: Array) -> str:
        return "(" + ", ".join(f"{round(weight * 100):4}" for weight in weights) + ")"

    names = sorted(name for name in COLUMNS if not name.startswith("secret"))
    rows = "".join(f"""    {f'"{name}":':26}{row(hidden[COLUMNS[name]])},\n""" for name in names)
    return MODULE.format(command=command, hidden=rows, output=row(output))


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the weights of expert_bot again.")
    parser.add_argument("file", type=Path, help="where to write them, after every batch")
    parser.add_argument("--batches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    rng, generator = Random(given.seed), np.random.default_rng(given.seed)
    policy, critic = Network(UNITS, generator), Network(CRITIC_UNITS, generator)
    hidden, output = policy.hidden.copy(), policy.output.copy()
    for batch in range(given.batches):
        played = [
            seat
            for rounds, rules, sizes in TABLES
            for _ in range(rounds)
            for seat in play_round(policy, rules, rng.choice(sizes), rng)
        ]
        for made, won in played:
            appraise(made, won, critic)
        decisions = [decision for made, _ in played for decision in made]
        rate = LEARNING_RATE / (1 + batch / 75)
        for _ in range(EPOCHS):
            rng.shuffle(decisions)
            for part in range(MINIBATCHES):
                improve(policy, critic, decisions[part::MINIBATCHES], rate)
        # We save an average of the later batches' weights, which removes much of their noise.
        hidden += (policy.hidden - hidden) * 6 / (batch + 6)
        output += (policy.output - output) * 6 / (batch + 6)
        command = f"examples/train_expert.py --batches {batch + 1} --seed {given.seed}"
        given.file.write_text(as_module(hidden, output, command), encoding="utf-8")
        wins = np.mean([won for _, won in played])
        print(
            f"batch {batch + 1}: {len(decisions):,} decisions, and {wins:.1%} of seats won",
            flush=True,
        )


if __name__ == "__main__":
    main()
