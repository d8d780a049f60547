"""Play random games with every invariant checked: `python -m tests.soak [STEPS] [SEED]`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import uno_rules as uno
from tests.support import chance, oracle

PARTS = 20
LONGEST_GAME = 3_000


def soak(steps, seed):
    """How often each milestone was reached. Half the games are presets, and half random rules."""
    reached = Counter()
    game = 0
    while reached["steps"] < steps:
        game += 1
        rng = Random(f"{seed}-{game}")
        name = rng.choice([*uno.PRESETS, *["random rules"] * len(uno.PRESETS)])
        state = chance.random_game(rng, uno.PRESETS.get(name) or chance.random_rules(rng))
        eagerness = rng.choice([0.1, 3, 20, 20])
        try:
            while not state.is_over and state.step < LONGEST_GAME and reached["steps"] < steps:
                state = _step(state, rng, eagerness)
                reached.update([*oracle.milestones(state), "steps", f"steps under {name}"])
        except Exception as error:
            error.add_note(
                f"In game {game} of part {seed!r}, after this state:\n{uno.dumps(state)}"
            )
            raise
    return reached


def _step(state, rng, eagerness):
    oracle.check_agreement(state, chance.ill_chosen_action(state, rng))
    assert uno.why_illegal(state, uno.default_action(state)) is None
    viewer = rng.choice([None, *range(len(state.names))])
    if rng.random() < 0.02:
        view = uno.view_for(state, viewer)
        assert uno.loads(uno.dumps(state), uno.State) == state
        assert uno.loads(uno.dumps(view), uno.View) == view
        assert uno.view_for(uno.sample_state(view, seed=state.step), viewer) == view
    return oracle.checked_apply(state, chance.legal_action(state, rng, eagerness=eagerness), viewer)


def main(steps="1000000", seed="0"):
    with ProcessPoolExecutor() as pool:
        parts = pool.map(
            soak, [-(-int(steps) // PARTS)] * PARTS, [f"{seed}/{part}" for part in range(PARTS)]
        )
        for name, times in sorted(sum(parts, Counter()).items()):
            print(f"{times:>10,} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
