"""A room as a state machine: people, bots, a clock, stale ids, host actions, joiners and restarts."""

import json
import pickle
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import uno_rules as uno
from tests.support import chance, hostile
from tests.support.oracle import secrecy
from uno_rules.rooms import Room

TURN_SECONDS = 30
LEVELS = st.sampled_from([None, "easy", "normal", "hard"])
CHANCE = st.integers(0, 2**16).map(Random)
in_play = precondition(lambda self: not self.room.state.is_over)


class Rooms(RuleBasedStateMachine):
    @initialize(
        rng=CHANCE, levels=st.lists(LEVELS, min_size=10, max_size=10), has_mods=st.booleans()
    )
    def open(self, rng, levels, has_mods):
        rules = chance.random_rules(rng)
        start = chance.random_game(rng, chance.with_random_mods(rules, rng) if has_mods else rules)
        self.now, self.states = 0, [start]
        self.bots = {
            seat: level for seat, level in zip(start.in_game, levels, strict=False) if level
        }
        self.room = Room(start, bots=self.bots, turn_seconds=TURN_SECONDS, now=0, seed=1)

    def go_on(self, room):
        """Follow the steps that a call added, through `apply` alone. Returns their actions."""
        known, self.room = len(self.states), room
        added = room.record.actions[known - 1 :]
        for action in added:
            self.states.append(uno.apply(self.states[-1], action))
        assert room.state == self.states[-1]
        for seat in (None, *room.state.in_game[-2:]):
            views = room.views(seat)
            for state, view in zip(self.states[known:], views, strict=True):
                assert view == uno.view_for(state, seat)
                secrecy.check_view(state, view)
            shown = [(event, view) for view in views for event in view.events if not event.routine]
            assert room.log(seat) == tuple(event.describe(view.names) for event, view in shown)
        return added

    @in_play
    @rule(
        rng=CHANCE,
        is_own=st.sampled_from([True] * 5 + [False]),
        age=st.sampled_from([0, 0, 0, 1, 3]),
    )
    def send(self, rng, is_own, age):
        state = self.room.state
        action = chance.legal_action(state, rng, comings_and_goings=0)
        seat = action.player if is_own else rng.choice(state.in_game)
        seen = self.states[max(0, state.step - age)].decision_id
        is_late = seen != state.decision_id and not isinstance(action, uno.CallUno)
        is_other = seat != action.player or seat in self.bots
        if is_other or is_late:
            with pytest.raises(uno.IllegalActionError) as caught:
                self.room.act(seat, action, decision_id=seen, now=self.now)
            assert caught.value.reason == ("not_your_seat" if is_other else "too_late")
        else:
            assert self.go_on(self.room.act(seat, action, decision_id=seen, now=self.now)) == (
                action,
            )

    @rule(seconds=st.sampled_from([0, 0.5, 1, 6, TURN_SECONDS]))
    def wait(self, seconds):
        self.now += seconds
        state, due, deadline = self.room.state, self.room.due, self.room.deadline
        added = self.go_on(self.room.tick(self.now))
        if not added:
            assert self.room.due is None or self.room.due > self.now
        elif added[0] == uno.TimeOut(state.turn):
            assert deadline <= self.now
            assert state.turn not in self.bots
            assert {action.player for action in added} == {state.turn}
            assert {each.phase for each in self.states[state.step + 2 : -1]} <= {
                "drawn",
                "more",
                "color",
            }
        else:
            assert (len(added), added[0].player in self.bots, due <= self.now) == (1, True, True)

    @in_play
    @rule()
    def nobody_does_anything(self):
        step = self.room.state.step
        for _ in range(2):  # The bots may first decline.
            self.now = max(self.now, self.room.due)
            self.go_on(self.room.tick(self.now))
        assert self.room.state.step > step

    @in_play
    @rule(rng=CHANCE, kind=st.sampled_from([chance.host_action, chance.seat_change]))
    def host(self, rng, kind):
        action = kind(self.room.state, rng)
        if uno.why_illegal(self.room.state, action) is None:
            assert self.go_on(self.room.host(action, now=self.now)) == (action,)

    @rule(rng=CHANCE, level=LEVELS)
    def change_a_bot(self, rng, level):
        seat = rng.choice(self.room.state.in_game)
        self.bots = {key: each for key, each in (self.bots | {seat: level}).items() if each}
        assert self.go_on(self.room.with_bot(seat, level, now=self.now)) == ()

    @rule(as_json=st.booleans())
    def restart(self, as_json):
        if not as_json:
            self.room = pickle.loads(pickle.dumps(self.room))
            return
        record, bots = hostile.reloaded(self.room.record), json.loads(json.dumps(self.room.bots))
        self.room = Room(record, bots=bots, turn_seconds=TURN_SECONDS, now=self.now, seed=2)
        assert self.room.state == self.states[-1]

    @invariant()
    def something_is_always_due(self):
        assert self.room.bots == self.bots
        assert (self.room.due is None) == self.room.state.is_over


TestRooms = Rooms.TestCase
TestRooms.settings = settings(max_examples=40, stateful_step_count=50)
