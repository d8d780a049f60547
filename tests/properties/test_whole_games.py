from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import uno_rules as uno
from tests.support import chance, oracle
from tests.support.hostile import reloaded
from tests.tools.soak import checked_step
from uno_rules import testing

SEEDS = st.integers(0, 2**32)


def run_games(rules, examples, host=chance.host_action):
    """Run the state machine, and return the milestones that it reached."""
    reached = set()

    class Games(RuleBasedStateMachine):
        @initialize(start=testing.states(rules=rules, max_steps=0, handicaps=True), seed=SEEDS)
        def open_a_game(self, start, seed):
            oracle.check_deal(start)
            self.record, self.state = [start], start
            self.play(seed, 30)

        @rule(seed=SEEDS)
        def play_on(self, seed):
            self.play(seed, 15)

        @rule(seed=SEEDS, eagerness=st.sampled_from([30, 0.02]))
        def hurry_on(self, seed, eagerness):
            """Unchecked, since the end of a pile or a round is far off."""
            game = chance.playthrough(self.state, Random(seed), eagerness=eagerness)
            for state, action in islice(game, 100):
                self.state = uno.apply(state, action)
                self.record.append(action)
            self.play(seed, 5)

        @rule(seed=SEEDS)
        def the_host_tries_things(self, seed):
            rng = Random(seed)
            for _ in range(6):
                action = host(self.state, rng)
                oracle.check_agreement(self.state, action)
                if uno.why_illegal(self.state, action) is None:
                    self.step(action, rng)

        @rule(seed=SEEDS)
        def players_come_and_go(self, seed):
            rng = Random(seed)
            for _ in range(2):
                if (
                    uno.why_illegal(self.state, change := chance.seat_change(self.state, rng))
                    is None
                ):
                    self.step(change, rng)

        def play(self, seed, steps):
            rng = Random(f"{seed} {self.state!r}")
            style = {
                "eagerness": rng.choice([30, 3]),
                "comings_and_goings": rng.choice([0, 0.03]),
                "meddling": rng.choice([0, 0.1]),
                "host": host,
            }
            for _, action in islice(chance.playthrough(self.state, rng, **style), steps):
                self.step(action, rng)

        def step(self, action, rng):
            before, self.state = self.state, checked_step(self.state, action, rng)
            self.record.append(action)
            reached.update(oracle.milestones(self.state, before, action))

        @rule()
        def apply_accepts_all_that_is_listed(self):
            for seat in range(len(self.state.names)):
                for action in uno.legal_actions(self.state, seat):
                    assert uno.why_illegal(self.state, action) is None
                    oracle.checked_apply(self.state, action, seat)

        @rule()
        def a_saved_game_goes_on_as_the_original(self):
            self.state = reloaded(self.state)

        def teardown(self):
            if hasattr(self, "record"):
                assert reloaded(uno.Record(self.record[0], self.record[1:])).end == self.state

    run_state_machine_as_test(
        Games, settings=settings(max_examples=examples, stateful_step_count=8)
    )
    return reached


@pytest.mark.parametrize(
    ("preset", "corners"),
    [
        ("classic", {"Challenged", "CardMoved"}),
        ("kids", {"game_over"}),
        ("junior", {"game_over"}),
        ("party", {"jump", "HandsMoved", "penalty"}),
        ("deck_112", {"CardMoved"}),
        ("flip", {"Flipped", "CardMoved"}),
        ("no_mercy", {"KnockedOut", "CardsDiscarded", "color"}),
        ("all_wild", {"no colour", "TargetDraws"}),
        ("attack", {"spared draw", "CardsDiscarded"}),
    ],
)
def test_games_of_every_preset_keep_every_invariant(preset, corners):
    assert corners - run_games(uno.PRESETS[preset], 6) == set()


@pytest.mark.parametrize(
    "rules",
    [testing.rules(), SEEDS.map(lambda seed: chance.random_rules(Random(seed), own_effects=True))],
    ids=["published", "evenly spread"],
)
def test_games_with_random_rules_and_decks_keep_every_invariant(rules):
    corners = {"PlayerJoined", "PlayerLeft", "set", "give", "game_over"}
    assert corners - run_games(rules, 25) == set()


def test_games_with_hostile_mods_keep_every_invariant():
    def hostile_rules(seed):
        rng = Random(seed)
        return chance.with_random_mods(chance.random_rules(rng, own_effects=True), rng)

    corners = {"PlayerLeft", "Chosen", "allowed card", "veto lifted in turn", "updated mod"}
    assert corners - run_games(SEEDS.map(hostile_rules), 20, chance.hostile_action) == set()


@settings(max_examples=15)
@given(st.integers(2, 10), st.integers() | st.text())
def test_the_same_seed_gives_the_same_game(players, seed):
    def game():
        start = uno.new_game(players, seed=seed)
        return list(islice(chance.playthrough(start, Random(0), meddling=0.1), 100))

    assert game() == game()
