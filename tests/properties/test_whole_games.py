from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import uno_rules as uno
from tests.support import chance, oracle
from uno_rules import testing

SEEDS = st.integers(0, 2**32)


def run_games(rules, examples):
    """Run the state machine, and return the milestones that it reached."""
    reached = set()

    class Games(RuleBasedStateMachine):
        @initialize(start=testing.states(rules=rules, max_steps=0), seed=SEEDS)
        def open_a_game(self, start, seed):
            self.record, self.state = [start], start
            self.play(seed, 300)  # Hypothesis's own runs are mostly too short to empty a pile.

        @rule(seed=SEEDS)
        def play_on(self, seed):
            self.play(seed, 40)

        def play(self, seed, steps):
            rng = Random(f"{seed} {uno.dumps(self.state)}")
            style = {
                "eagerness": rng.choice([30, 3, 0.02]),
                "comings_and_goings": rng.choice([0, 0.03]),
            }
            for state, action in islice(chance.playthrough(self.state, rng, **style), steps):
                oracle.check_agreement(state, chance.ill_chosen_action(state, rng))
                self.state = oracle.checked_apply(state, action, rng.choice([None, *state.in_game]))
                self.record.append(action)
                reached.update(oracle.milestones(self.state))

        @rule()
        def apply_accepts_all_that_is_listed(self):
            for seat in range(len(self.state.names)):
                for action in uno.legal_actions(self.state, seat):
                    assert uno.why_illegal(self.state, action) is None
                    oracle.checked_apply(self.state, action, seat)

        @rule()
        def a_saved_game_goes_on_as_the_original(self):
            self.state = uno.loads(uno.dumps(self.state), uno.State)

        def teardown(self):
            if hasattr(self, "record"):
                assert uno.Record(self.record[0], self.record[1:]).end == self.state

    run_state_machine_as_test(
        Games, settings=settings(max_examples=examples, stateful_step_count=15)
    )
    return reached


def test_classic_games_keep_every_invariant_and_reach_the_rare_corners():
    corners = {
        "Reshuffled",
        "empty piles",
        "guilty",
        "innocent",
        "Caught",
        "blocked",
        "went_out",
        "round_over",
        "game_over",
    }
    assert corners - run_games(uno.CLASSIC, 60) == set()


@pytest.mark.parametrize(
    ("preset", "corners"),
    [
        ("kids", {"game_over"}),
        ("party", {"jump", "HandsMoved", "penalty"}),
        ("deck_112", {"HandsMoved"}),
        ("flip", {"Flipped", "Reshuffled"}),
        ("no_mercy", {"KnockedOut", "CardsDiscarded", "color"}),
    ],
)
def test_games_of_every_preset_keep_every_invariant(preset, corners):
    assert corners - run_games(uno.PRESETS[preset], 25) == set()


def test_games_with_random_rules_and_decks_keep_every_invariant():
    corners = {"PlayerJoined", "PlayerLeft", "Eliminated", "KnockedOut", "last_standing", "jump"}
    evenly_spread = SEEDS.map(lambda seed: chance.random_rules(Random(seed)))
    assert corners - run_games(testing.rules(), 60) - run_games(evenly_spread, 100) == set()


@given(st.integers(2, 10), st.integers() | st.text())
def test_the_same_seed_gives_the_same_game(players, seed):
    def game():
        return list(islice(chance.playthrough(uno.new_game(players, seed=seed), Random(0)), 100))

    assert game() == game()


def test_the_published_strategy_reaches_every_phase():
    phases = set()

    @settings(max_examples=150)
    @given(testing.states())
    def visit(state):
        phases.add(state.phase)

    visit()
    assert phases == set(uno.Phase)


def test_assert_invariants_notices_a_lost_card():
    state = uno.new_game(2, seed=1)
    state._facts.draw_pile = state.draw_pile[1:]
    with pytest.raises(AssertionError, match="hands and piles"):
        testing.assert_invariants(state)
