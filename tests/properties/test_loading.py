import copy
from itertools import islice
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import uno_rules as uno
from tests.support import chance
from uno_rules import (
    Leave,
    testing,
)

STATES = testing.states(max_steps=80)
JUNK = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    3,
    7,
    99,
    100,
    10**15,
    1.5,
    "",
    "wild",
    "red 1",
    "dark",
    "red",
    [],
    [0],
    [[0]],
    {},
]
JUNK += [*uno.Phase, *uno.AfterColor]


def saved_values(state):
    action = Leave(0) if state.is_over else uno.legal_actions(state, state.turn)[0]
    yield state, uno.State
    yield uno.view_for(state, state.turn), uno.View
    yield uno.view_for(state, None), uno.View
    yield state.rules, uno.Rules
    yield uno.Record(state, [] if state.is_over else [action]), uno.Record
    yield action, uno.Action if isinstance(action, uno.Action) else uno.HostAction
    yield from ((event, uno.Event) for event in state.events[-3:])


@given(STATES)
def test_everything_round_trips_to_an_equal_value(state):
    for value, cls in saved_values(state):
        loaded = uno.loads(uno.dumps(value), cls)
        assert (loaded, uno.dumps(loaded)) == (value, uno.dumps(value))


def mutate(data, rng):
    """Change, drop or repeat one part, mostly near the top of the document."""
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    part = data[key]
    if isinstance(part, dict | list) and part and rng.random() < 0.8:
        mutate(part, rng)
    elif (roll := rng.random()) < 0.1:
        del data[key]
    elif roll < 0.2 and isinstance(data, list):
        data.append(copy.deepcopy(part))
    elif roll < 0.6 and isinstance(part, int):
        data[key] = not part if isinstance(part, bool) else part + rng.choice([-1, 1])
    else:
        data[key] = copy.deepcopy(rng.choice(JUNK))


def play_on(value, rng):
    if isinstance(value, uno.View):
        assert str(value)
        value = uno.sample_state(value, seed=0)
    elif isinstance(value, uno.Record):
        value = value.end
    elif isinstance(value, uno.Rules):
        value = uno.new_game(4 if value.partners else 2, rules=value, seed=0)
    if isinstance(value, uno.State):
        assert all(event.describe(value.names) for event in uno.view_for(value, 0).events)
        for state, action in islice(chance.playthrough(value, rng, comings_and_goings=0.05), 25):
            testing.assert_invariants(uno.apply(state, action))


@settings(max_examples=100)
@given(STATES, st.integers(0, 2**32))
def test_a_mutated_document_is_refused_or_plays_on(state, seed):
    rng = Random(seed)
    for value, cls in saved_values(state):
        for _ in range(8):
            data = uno.to_dict(value)
            for _ in range(rng.choice([1, 1, 2])):
                mutate(data, rng)
            try:
                loaded = uno.from_dict(data, cls)
            except uno.UnoError:
                continue
            play_on(loaded, rng)


@settings(max_examples=200)
@given(st.integers(0, 3_000), st.integers(0, 20), st.binary(max_size=4))
def test_mutated_bytes_are_refused_or_play_on(start, length, inserted):
    text = uno.dumps(uno.new_game(3, seed=1)).encode()
    try:
        loaded = uno.loads(text[:start] + inserted + text[start + length :], uno.State)
    except uno.UnoError:
        return
    play_on(loaded, Random(0))
