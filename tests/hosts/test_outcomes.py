"""Questions whose options have outcomes, and advice."""

import json
from functools import reduce

import attrs
import jsonschema
import pytest

import uno_rules as uno
from tests.hosts.support import HANDS, ZAP, does, zap_table
from tests.mods import support as with_mods
from tests.support.tables import after, events_of, table
from uno_rules import AskToChoose, Choose, ForceDraw, Play

DARE = AskToChoose(1, "Do you dare?", {"draw four": [ForceDraw(1, 4)], "sing": []}, advice="sing")
ASKED = after(table(HANDS), DARE)


def nested(depth):
    return reduce(
        lambda inner, _: AskToChoose(0, "More?", {"yes": [inner]}), range(depth), ForceDraw(0, 1)
    )


def test_the_chosen_outcome_follows_the_answer_and_then_the_turn_goes_on():
    state = after(ASKED, Choose(1, "draw four"))
    assert [type(event) for event in state.events] == [uno.Chosen, uno.CardsDrawn, uno.TurnChanged]
    assert (state.hand_sizes, state.turn, state.phase) == ((3, 7, 3), 0, "turn")
    assert after(ASKED, Choose(1, "sing")).hand_sizes == (3, 3, 3)


def test_advice_is_public_and_is_the_default_answer():
    assert uno.view_for(ASKED, None).question.advice == "sing"
    assert uno.default_action(ASKED) == Choose(1, "sing")


def test_the_asker_is_the_cause_of_the_answer_and_its_outcome_even_after_loading():
    effect = does(DARE)
    state = uno.loads(uno.dumps(after(zap_table(effect), ZAP)), uno.State, effects=[type(effect)])
    assert [event.by for event in after(state, Choose(1, "draw four")).events] == [
        effect,
        effect,
        None,
    ]
    assert {event.by for event in after(ASKED, Choose(1, "draw four")).events} == {None}


def test_outcomes_are_in_no_view_and_a_sample_asks_without_them():
    plain = after(table(HANDS), AskToChoose(1, DARE.question, DARE.options, advice="sing"))
    assert plain != ASKED
    for seat in (0, 1, None):
        assert uno.dumps(uno.view_for(ASKED, seat)) == uno.dumps(uno.view_for(plain, seat))
    sample = uno.sample_state(uno.view_for(ASKED, 1), seed=1)
    assert after(sample, Choose(1, "draw four")).hand_sizes == (3, 3, 3)


def test_a_further_question_joins_the_end_of_the_queue():
    state = after(table(HANDS), nested(2), DARE, Choose(0, "yes"))
    assert state.question.text == "Do you dare?"
    assert after(state, Choose(1, "draw four"), Choose(0, "yes")).hand_sizes == (4, 7, 3)


def test_each_question_keeps_its_own_outcomes_when_another_is_cancelled():
    state = after(table(HANDS), uno.AskForCard(2, 0), nested(1), DARE, uno.Leave(0))
    assert after(state, Choose(1, "draw four")).hand_sizes == (0, 7, 3)


def test_the_hosts_outcomes_wait_are_clamped_and_are_dropped():
    outcome = [uno.SetPenalty(2, 2), uno.AdjustScore(0, -9), uno.MoveCard("red 9", 1, 2)]
    state = after(table(HANDS, scores=[4, 0, 0]), AskToChoose(0, "Go?", {"go": outcome}), DARE)
    state = after(state, Choose(0, "go"))
    assert (state.scores, state.hand_sizes) == ((0, 0, 0), (3, 3, 3))
    assert [(each.by, each.action) for each in state.dropped] == [(None, outcome[2])]
    assert after(state, Choose(1, "sing")).hand_sizes == (3, 3, 5)


def test_an_outcome_removes_the_very_mod_that_asked_though_it_has_changed_and_moved():
    @attrs.frozen
    class Charm(uno.mods.Mod):
        owner: int
        seen: int = 0

        def react(self, event, table):
            yield attrs.evolve(self, seen=self.seen + 1)
            if isinstance(event, uno.CardPlayed) and event.player == self.owner:
                yield AskToChoose(self.owner, "Spend it?", {"yes": [uno.RemoveMod(self)]})

    state = after(with_mods.table(mods=[with_mods.Flag(), Charm(1), Charm(0)]), Play(0, "R1"))
    state = with_mods.reloaded(
        after(state, uno.RemoveMod(with_mods.Flag())), Charm(0), with_mods.Flag()
    )
    assert [mod.owner for mod in after(state, Choose(0, "yes")).mods] == [1]


def test_a_question_with_outcomes_is_saved_fits_its_schema_and_prints_as_code():
    state = after(table(HANDS), nested(3), DARE)
    for value, kind in (
        (nested(3), uno.HostAction),
        (state, uno.State),
        (uno.Record(table(HANDS), [DARE]), uno.Record),
    ):
        assert uno.loads(uno.dumps(value), kind) == value
        jsonschema.validate(json.loads(uno.dumps(value)), uno.json_schema(kind))
    assert eval(repr(DARE), vars(uno)) == attrs.evolve(DARE) == DARE
    assert events_of(state, uno.QuestionAsked)[0].question.advice == "sing"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: nested(4), "nested 3 deep"),
        (lambda: AskToChoose(0, "?", {"a": [ForceDraw(0, 1)] * 1_000, "b": [DARE]}), "1,000"),
        (lambda: AskToChoose(0, "?", {"a": [with_mods.Flag()]}), "cannot hold Flag"),
        (lambda: AskToChoose(0, "?", {"a": [uno.EndGame()]}), "cannot hold EndGame"),
        (lambda: AskToChoose(0, "?", {"a": [uno.TimeOut(0)]}), "cannot hold TimeOut"),
        (lambda: AskToChoose(0, "?", {"a": [uno.Draw(0)]}), "cannot hold Draw"),
        (lambda: AskToChoose(0, "?", {"a": ForceDraw(0, 1)}), "outcome of 'a' must be a list"),
        (lambda: AskToChoose(0, "?", ["a", "b"], outcomes=[[]]), "one list of actions for each"),
        (lambda: AskToChoose(0, "?", {"a": []}, outcomes=[[]]), "leave out outcomes="),
        (lambda: AskToChoose(0, "?", ["a", "b"], advice="c"), "one of the options, 'a' or 'b'"),
    ],
)
def test_a_faulty_question_cannot_be_made(make, message):
    with pytest.raises(uno.UnoError, match=message):
        make()


def test_a_saved_question_that_contains_itself_is_refused():
    data = uno.to_dict(nested(1))
    data["outcomes"] = [[data]]
    with pytest.raises(uno.ParseError, match="nested 3 deep"):
        uno.from_dict(data, uno.HostAction)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"outcomes": [None]}, "one entry for each"),
        ({"outcomes": [{"action": uno.to_dict(nested(1))}]}, "fit its place"),
        ({"outcomes": [{"action": uno.to_dict(ForceDraw(0, 1))}]}, "must be a question"),
        ({"outcomes": [{"action": uno.to_dict(DARE), "place": 0}]}, "place"),
        ({"waiting": [{"action": uno.to_dict(uno.EndGame())}]}, "a mod may yield"),
        ({"waiting": [{"action": uno.to_dict(DARE), "by": {}}]}, "either a 'mod' or"),
        ({"waiting": [{"action": uno.to_dict(DARE)}], "format": 1}, "format 1"),
    ],
)
def test_edited_outcomes_and_waiting_actions_are_refused(changes, message):
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(uno.to_dict(ASKED) | changes, uno.State)


def test_an_outcome_cannot_name_a_mod_whose_class_has_the_name_of_another_in_the_game():
    first, second = with_mods.mod_of("Twin"), with_mods.mod_of("Twin")
    offer = AskToChoose(0, "Twin?", {"yes": [uno.AddMod(second)]})
    assert uno.why_illegal(with_mods.table(mods=[first]), offer).reason == "name_taken"
    assert uno.why_illegal(after(table(HANDS), offer), uno.AddMod(first)).reason == "name_taken"
