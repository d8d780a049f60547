"""Play random games with every invariant checked: `python -m tests.tools.soak [STEPS] [SEED]`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import uno_rules as uno
from tests.support import chance, oracle
from tests.support.decks import OWN_EFFECTS

PARTS = 20
LONGEST_GAME = 1_000


def soak(steps, seed, longest_game=LONGEST_GAME):
    """How often each milestone was reached. A third of the games are presets, the rest random."""
    reached = Counter()
    game = 0
    while reached["steps"] < steps:
        game += 1
        rng = Random(f"{seed}-{game}")
        name = rng.choice([*uno.PRESETS, *["random rules"] * 2 * len(uno.PRESETS)])
        rules = uno.PRESETS.get(name) or chance.random_rules(rng, own_effects=True)
        state, action = chance.random_game(rng, rules), None
        style = {"eagerness": rng.choice([0.1, 3, 20, 20]), "meddling": rng.choice([0, 0.03, 0.3])}
        try:
            oracle.check_deal(state)
            while not state.is_over and state.step < longest_game and reached["steps"] < steps:
                action = chance.legal_action(state, rng, **style)
                before, state = state, checked_step(state, action, rng)
                reached.update(oracle.milestones(state, before, action))
                reached.update(["steps", f"steps under {name}"])
        except Exception as error:
            error.add_note(
                f"In game {game} of part {seed!r}, at {action!r} in:\n{uno.dumps(state)}"
            )
            raise
    return reached


def checked_step(state, action, rng):
    """Apply an action under the oracle's eye, having tried some that may be illegal."""
    oracle.check_agreement(state, chance.ill_chosen_action(state, rng))
    if (roll := rng.random()) < 0.4:
        other = chance.seat_change if roll < 0.03 else chance.host_action
        oracle.check_agreement(state, other(state, rng))
    default = uno.default_action(state)
    assert uno.why_illegal(state, default) is None
    assert not getattr(default, "more", False)
    viewer = rng.choice([None, *range(len(state.names))])
    if rng.random() < (0.05 if state.phase in ("more", "give") else 0.01):
        view = uno.view_for(state, viewer)
        assert uno.loads(uno.dumps(state), uno.State, effects=OWN_EFFECTS) == state
        assert uno.loads(uno.dumps(view), uno.View, effects=OWN_EFFECTS) == view
        assert uno.view_for(uno.sample_state(view, seed=state.step), viewer) == view
    return oracle.checked_apply(state, action, viewer)


def main(steps="1000000", seed="0"):
    with ProcessPoolExecutor() as pool:
        parts = pool.map(
            soak, [-(-int(steps) // PARTS)] * PARTS, [f"{seed}/{part}" for part in range(PARTS)]
        )
        for name, times in sorted(sum(parts, Counter()).items()):
            print(f"{times:>10,} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
