"""What becomes of a yielded action that the rules refuse: it waits, is clamped or is dropped."""

import pickle

import attrs
import pytest

import uno_rules as uno
from tests.hosts.support import ZAP, does, zap_table
from tests.mods.support import listener, mod_of, on, reloaded, table, turns_in
from tests.support.tables import after, events_of, refused
from uno_rules import AdjustScore, AskForCard, AskToChoose, Choose, Draw, ForceDraw, Play, SetColor

HANDS = "W+4 B1 B2 | G1 G2 | Y1 Y2"
FOUR = Play(0, "W+4", color="blue")
QUESTION = AskToChoose(0, "Proud of that?", ["yes", "no"])


def after_a_four(*actions, others=(), **settings):
    return after(table(HANDS, mods=[on(uno.CardPlayed, *actions), *others], **settings), FOUR)


def test_a_question_after_a_wild_draw_four_waits_for_the_next_turn():
    state = after_a_four(QUESTION)
    assert (state.phase, state.turn, state.dropped) == ("penalty", 1, ())
    state = after(state, Draw(1))
    assert (state.phase, state.turn, state.question.text) == ("choice", 0, "Proud of that?")
    assert after(state, Choose(0, "yes")).turn == 2


def test_waiting_actions_are_tried_in_order_and_others_do_not_wait_behind_them():
    state = after_a_four(SetColor("red"), ForceDraw(2, 1), SetColor("green"))
    assert (state.color, state.hand_sizes) == ("blue", (2, 2, 3))
    changes = events_of(after(state, Draw(1)), uno.ColorChanged)
    assert [event.color for event in changes] == ["red", "green"]


def test_mods_hear_of_a_turn_only_after_the_waiting_actions():
    heard = []
    state = after_a_four(uno.SetTurn(0), others=[listener(heard)])
    heard.clear()
    after(state, Draw(1))
    assert turns_in(heard) == [(0, "turn")]


def test_an_action_that_is_refused_again_for_the_phase_keeps_waiting_until_the_turn_resumes():
    mod = on(uno.CardPlayed, AskForCard(0, 2), uno.MoveCard("B3", 0, 2))
    state = after(table("W+4 B1 B2 B3 | G1 | Y1", mods=[mod]), FOUR, Draw(1))
    assert (state.phase, state.hand_sizes, state.dropped) == ("give", (3, 5, 1), ())
    assert after(state, uno.Give(0, "B1")).hand_sizes == (1, 5, 3)


def test_a_penalty_waits_for_the_answer_to_a_question():
    asked = after(table(mods=[on(uno.CardPlayed, QUESTION, uno.SetPenalty(2, 3))]), Play(0, "R1"))
    assert (asked.phase, asked.hand_sizes) == ("choice", (2, 3, 3))
    assert after(asked, Choose(0, "no")).hand_sizes == (2, 3, 6)


def test_an_effects_action_waits_for_a_hand_in_use_with_no_mod_in_the_game():
    state = after(zap_table(does(AskForCard(1, 2), ForceDraw(1, 2))), ZAP)
    assert (state.phase, state.hand_sizes) == ("give", (3, 3, 3))
    assert after(state, uno.Give(1, "G1")).hand_sizes == (3, 4, 4)


def test_a_waiting_action_outlives_its_mod_and_still_names_it():
    @attrs.frozen
    class Once(uno.mods.Mod):
        def react(self, event, table):
            return [SetColor("red"), uno.RemoveMod(self)]

    state = after(table(HANDS, mods=[Once()]), FOUR)
    state = after(reloaded(state, Once()), Draw(1))
    assert (state.mods, state.color) == ((), "red")
    assert events_of(state, uno.ColorChanged)[0].by == Once()


def test_waiting_actions_are_saved_and_compared_but_are_in_no_view_or_sample():
    @attrs.frozen
    class Spy(uno.mods.Mod):
        def react(self, event, table):
            if isinstance(event, uno.CardPlayed):
                yield AskToChoose(0, f"Secret {len(table.draw_pile)}", ["yes"])

    state = after(table(HANDS, mods=[Spy()]), FOUR)
    loaded = reloaded(state, Spy())
    assert (loaded, after(loaded, Draw(1)).phase) == (state, "choice")
    assert uno.from_dict(uno.to_dict(state) | {"waiting": []}, uno.State, mods=[Spy]) != state
    for seat in (0, 1, None):
        view = uno.view_for(state, seat)
        assert "Secret" not in uno.dumps(view) + uno.dumps(uno.sample_state(view, seed=1))
    assert after(uno.sample_state(uno.view_for(state, 1), seed=1), Draw(1)).phase == "turn"


def test_waiting_actions_are_discarded_when_the_round_ends():
    state = after(after_a_four(QUESTION), uno.Leave(1), uno.Leave(2))
    assert "waiting" not in uno.to_dict(state)
    state = after(table("R+2 B1 | G+2", stacking="same", mods=[on(uno.CardPlayed, QUESTION)]))
    state = after(state, Play(0, "R+2", uno=True), Play(1, "G+2"))
    assert ("waiting" not in uno.to_dict(state), state.phase) == (True, "round_over")


def test_at_most_a_thousand_wait():
    state = after_a_four(
        *[SetColor("red")] * 999, others=[on(uno.CardPlayed, QUESTION, QUESTION, name="B")]
    )
    assert len(uno.to_dict(state)["waiting"]) == 1_000
    assert [(each.action, each.refusal.reason) for each in state.dropped] == [
        (QUESTION, "cannot_ask_now")
    ]


def test_an_action_refused_for_another_reason_is_listed_for_one_step():
    move = uno.MoveCard("red 9", 2, 0)
    state = after_a_four(move)
    (dropped,) = state.dropped
    assert (dropped.by, dropped.action) == (state.mods[0], move)
    assert dropped.refusal == uno.why_illegal(state, move)
    assert (reloaded(state, *state.mods), reloaded(state, *state.mods).dropped) == (state, ())
    assert after(state, Draw(1)).dropped == ()


def test_an_action_that_would_fail_in_any_phase_is_dropped_with_that_reason():
    state = after_a_four(uno.MoveCard("red 9", 0, 2))  # The accused's hand is also in use.
    assert [each.refusal.reason for each in state.dropped] == ["card_not_there"]


def test_a_waiting_action_that_has_become_impossible_is_dropped_when_it_is_tried():
    state = after(after_a_four(uno.SetTurn(2)), uno.Join("Di"), uno.Leave(2), Draw(1))
    assert [each.refusal.reason for each in state.dropped] == ["not_in_game"]


def test_an_action_is_dropped_and_listed_once_one_player_is_left():
    effect = does(ForceDraw(1, 9), ForceDraw(0, 1))
    state = after(zap_table(effect, hands="red_zap R1 | G1", hand_limit=9), ZAP)
    assert [(each.action, each.refusal.reason) for each in state.dropped] == [
        (ForceDraw(0, 1), "round_over")
    ]
    assert pickle.loads(pickle.dumps(state)) == state


@pytest.mark.parametrize(("points", "added"), [(-30, -10), (-10, -10), (600, 489), (5, 5)])
def test_the_points_of_an_effect_are_clamped_and_the_event_has_the_real_amount(points, added):
    state = after(zap_table(does(AdjustScore(1, points)), scores=[0, 10, 0]), ZAP)
    assert (state.scores, state.dropped) == ((0, 10 + added, 0), ())
    assert [event.points for event in events_of(state, uno.ScoreAdjusted)] == [added]


@pytest.mark.parametrize(("total", "points"), [(0, -5), (499, 5), (7, 0)])
def test_points_that_come_to_nothing_have_no_event(total, points):
    state = after_a_four(AdjustScore(1, points), scores=[0, total, 0])
    assert (events_of(state, uno.ScoreAdjusted), state.dropped) == ([], ())


def test_points_are_clamped_for_both_partners():
    mod = on(uno.CardPlayed, AdjustScore(0, -50), AdjustScore(1, 500))
    state = table("R1 R2 | G1 | Y1 | B1", mods=[mod], partners=True, scores=[40, 100, 30, 400])
    assert after(state, Play(0, "R1")).scores == (10, 199, 0, 499)


def test_the_hosts_own_points_are_still_refused():
    assert refused(table(mods=[]), AdjustScore(0, -1)) == "total_out_of_range"


def test_a_forced_draw_of_no_cards_does_nothing_and_asks_no_mod():
    state = table(mods=[mod_of(cards_to_draw=lambda *_: 5)], draws="R9")
    for before in (state, after(table(mods=[], draws="R9"), Draw(0))):
        result = after(before, ForceDraw(0, 0))
        assert (result.hands, result.phase, result.events) == (before.hands, before.phase, ())


@attrs.frozen
class Count(uno.mods.Mod):
    owner: int
    seen: int = 0

    def react(self, event, table):
        yield attrs.evolve(self, seen=self.seen + 1)
        if isinstance(event, uno.CardsDrawn):
            yield ForceDraw(event.player, 0)


def test_a_hundred_mods_that_each_keep_a_count_and_act_can_be_dealt_and_saved():
    state = uno.new_game(10, rules=uno.Rules(mods=map(Count, range(100))), seed=1, dealer=0)
    heard = [event for event in state.events if not isinstance(event, uno.ModChanged)]
    assert {mod.seen for mod in state.mods} == {len(heard)}
    assert reloaded(state, Count(0)) == state
