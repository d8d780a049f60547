import copy
from contextlib import suppress
from functools import cache
from itertools import count, islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import uno_rules as uno
from tests.support import chance
from tests.support.hostile import CLASSES
from uno_rules import testing
from uno_rules.testing._chance import READY_MADE_MODS

JUNK = [
    *(None, True, False, -1, 0, 1, 2, 3, 7, 99, 100, 10**15, 1.5, [], [0], [[0]], {}),
    *("", "wild", "red 1", "dark", "red", "all", "partner", "draw_pile", "discard_pile"),
    *({"hand_size": 1}, {"player": 0, "to": 1}, {"type": "block"}, {"type": "give_card"}),
    *({"type": "launcher"}, {"type": "skip_answers_skip"}, {"text": "?", "options": ["a"]}),
    *uno.Phase,
    *uno.AfterColor,
]
BUSY_HOST = {"comings_and_goings": 0.05, "meddling": 0.1}
PHASES = pytest.mark.parametrize("phase", uno.Phase)


@cache
def states_by_phase():
    """For each phase, one state from each game that reached it."""
    found = {phase: [] for phase in uno.Phase}
    games = map(Random, count())
    while min(map(len, found.values())) < 8:
        rng = next(games)
        rules = chance.random_rules(rng, own_effects=True)
        with suppress(uno.RulesError):  # `StackLimit` needs stacking.
            rules = rules.replace(mods=rng.sample(READY_MADE_MODS, rng.choice([0, 2])))
        start = chance.random_game(rng, rules)
        steps = islice(chance.playthrough(start, rng, meddling=0.05), 100)
        states = [start, *(uno.apply(*step) for step in steps)]
        for phase, state in {each.phase: each for each in rng.sample(states, len(states))}.items():
            found[phase].append(state)
    return {phase: states[:8] for phase, states in found.items()}


def saved_values(state, rng):
    action = uno.EndGame() if state.is_over else chance.legal_action(state, rng, meddling=0.3)
    yield state, uno.State
    yield uno.view_for(state, state.turn), uno.View
    yield uno.view_for(state, None), uno.View
    yield state.rules, uno.Rules
    yield uno.Record(state, [] if state.is_over else [action]), uno.Record
    yield chance.ill_chosen_action(state, rng), uno.Action
    yield chance.host_action(state, rng), uno.HostAction
    yield chance.seat_change(state, rng), uno.HostAction
    yield from ((event, uno.Event) for event in state.events[-3:])
    sheet = uno.ScoreSheet(4 if state.rules.partners else 2, rules=state.rules)
    yield sheet.after_round(0, dict.fromkeys(range(1, len(sheet.names)), 9)), uno.ScoreSheet


@PHASES
def test_everything_round_trips_to_an_equal_value(phase):
    for state in states_by_phase()[phase]:
        for value, cls in saved_values(state, Random(state.step)):
            text = uno.dumps(value)
            loaded = uno.loads(text, cls, **CLASSES)
            assert (loaded, uno.dumps(loaded)) == (value, text)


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
    elif isinstance(value, uno.ScoreSheet) and not value.is_over:
        assert value.after_round(value.in_game[0], dict.fromkeys(value.in_game[1:], 1)) != value
    if isinstance(value, uno.State):
        assert all(event.describe(value.names) for event in uno.view_for(value, 0).events)
        for state, action in islice(chance.playthrough(value, rng, **BUSY_HOST), 12):
            testing.assert_invariants(uno.apply(state, action))


def try_mutations(state, rng, tries):
    """How many of the mutated documents loaded."""
    accepted = 0
    for value, cls in saved_values(state, rng):
        for _ in range(tries):
            data = uno.to_dict(value)
            for _ in range(rng.choice([1, 1, 2])):
                # The bookkeeping is small, and is the part most likely to lack a check.
                is_aimed = data.get("bookkeeping") and rng.random() < 0.3
                part = data["bookkeeping"] if is_aimed else data
                if isinstance(part, dict | list) and part:
                    mutate(part, rng)
            try:
                loaded = uno.from_dict(data, cls, **CLASSES)
            except uno.UnoError:
                continue
            play_on(loaded, rng)
            accepted += 1
    return accepted


@PHASES
def test_a_mutated_document_is_refused_or_plays_on(phase):
    rng = Random(phase.value)
    assert sum(try_mutations(state, rng, 4) for state in states_by_phase()[phase]) > 10


@settings(max_examples=200)
@given(st.integers(0, 3_000), st.integers(0, 20), st.binary(max_size=4))
def test_mutated_bytes_are_refused_or_play_on(start, length, inserted):
    text = uno.dumps(uno.new_game(3, seed=1)).encode()
    try:
        loaded = uno.loads(text[:start] + inserted + text[start + length :], uno.State)
    except uno.UnoError:
        return
    play_on(loaded, Random(0))
