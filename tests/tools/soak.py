"""Play random games with every invariant checked: `python -m tests.tools.soak [STEPS] [SEED] [CORES]`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import uno_rules as uno
from tests.support import chance, oracle
from tests.support.hostile import reloaded
from uno_rules import testing
from uno_rules.rooms import Room

PARTS = 20
LONGEST_GAME = 1_000
CHANCE_OF_A_SAVE = {"round_over": 0.3, "more": 0.05, "give": 0.05, "choice": 0.05}


def soak(steps, seed, longest_game=LONGEST_GAME):
    """How often each milestone was reached. A third of the games are presets, and half get mods."""
    reached = Counter()
    game = 0
    while reached["steps"] < steps:
        game += 1
        rng = Random(f"{seed}-{game}")
        name = rng.choice([*uno.PRESETS, *["random rules"] * 2 * len(uno.PRESETS)])
        rules = uno.PRESETS.get(name) or chance.random_rules(rng, own_effects=True)
        has_mods = rng.random() < 0.5
        rules = chance.with_random_mods(rules, rng) if has_mods else rules
        state, action = chance.random_game(rng, rules), None
        style = {"eagerness": rng.choice([0.1, 3, 20, 20]), "meddling": rng.choice([0, 0.03, 0.3])}
        style["host"] = chance.hostile_action if has_mods else None
        start, actions, room = state, [], room_for(state, rng)
        try:
            oracle.check_deal(state)
            while not state.is_over and state.step < longest_game and reached["steps"] < steps:
                wanted = chance.legal_action(state, rng, **style)
                room = room and driven(room, wanted, rng)
                for action in room.record.actions[state.step :] if room else [wanted]:
                    before, state = state, checked_step(state, action, rng)
                    reached.update(oracle.milestones(state, before, action))
                    reached.update(["steps", f"steps under {name}"])
                    reached["steps with a mod in force"] += bool(before.mods)
                    reached["steps in a room"] += bool(room)
                    actions.append(action)
                assert room is None or room.state == state
            check_saving(state, rng.choice([None, state.turn]))
            assert reloaded(uno.Record(start, actions)).end == state
            reached["records replayed"] += 1
            if state.mods and not state.result and longest_game == LONGEST_GAME:
                reached[f"long rounds that ended as {finished(state, rng).result.ending}"] += 1
        except Exception as error:
            error.add_note(
                f"In game {game} of part {seed!r}, at {action!r} in:\n{uno.dumps(state)}"
            )
            raise
    return reached


def room_for(state, rng):
    """A third of the games run in a room, with a clock and with bots in about half the seats."""
    if rng.random() < 2 / 3:
        return None
    levels = {seat: rng.choice(["easy", "normal", "hard"]) for seat in state.in_game}
    bots = {seat: level for seat, level in levels.items() if rng.random() < 0.5}
    return Room(state, bots=bots, turn_seconds=30, now=0, seed=rng.getrandbits(32))


def driven(room, action, rng):
    """The room after that action, or after waiting for the bots or a time-out instead."""
    if isinstance(action, uno.HostAction):
        return room.host(action, now=0)
    if action.player in room.bots or rng.random() < 0.1:
        return room.tick(room.due)
    return room.act(action.player, action, decision_id=room.state.decision_id, now=0)


def finished(state, rng):
    """The end of the round, unchecked. With a mod in force it has 10,000 moves at most."""
    eagerness = rng.choice([0.1, 20])
    for _ in range(10_000):
        moves = [a for a in uno.legal_actions(state, state.turn) if isinstance(a, oracle.MOVES)]
        weights = [eagerness if isinstance(move, uno.Play) else 1 for move in moves]
        if (state := uno.apply(state, *rng.choices(moves, weights))).result:
            return state
    raise AssertionError("the round does not end")


def checked_step(state, action, rng):
    """Apply an action under the oracle's eye, having tried some that may be illegal."""
    oracle.check_agreement(state, chance.ill_chosen_action(state, rng))
    if (roll := rng.random()) < 0.4:
        other = chance.seat_change if roll < 0.03 else chance.host_action
        oracle.check_agreement(state, other(state, rng))
    default = uno.default_action(state)
    assert uno.why_illegal(state, default) is None
    assert state.mods or not getattr(default, "more", False)
    viewer = rng.choice([None, *range(len(state.names))])
    if rng.random() < CHANCE_OF_A_SAVE.get(state.phase, 0.02):
        check_saving(state, viewer)
    return oracle.checked_apply(state, action, viewer)


def check_saving(state, viewer):
    view = uno.view_for(state, viewer)
    for value in (state, view):
        loaded = reloaded(value)
        assert (loaded, loaded.events) == (value, value.events)
    sample = uno.sample_state(view, seed=state.step)
    testing.assert_invariants(sample)
    assert uno.view_for(sample, viewer) == view
    if viewer is not None:  # A sample differs from the state only in hidden cards.
        assert uno.legal_actions(sample, viewer) == uno.legal_actions(state, viewer)


def main(steps="1000000", seed="0", cores=None):
    with ProcessPoolExecutor(cores and int(cores)) as pool:
        parts = pool.map(
            soak, [-(-int(steps) // PARTS)] * PARTS, [f"{seed}/{part}" for part in range(PARTS)]
        )
        for name, times in sorted(sum(parts, Counter()).items()):
            print(f"{times:>10,} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
