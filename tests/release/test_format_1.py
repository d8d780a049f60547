"""A game that 1.2 saved goes on as it would have there. The same position in a new game does not."""

import pytest

import uno_rules as uno
from tests.release.test_promises import SAVED, load
from tests.support.tables import after
from uno_rules import Draw, Play


def old_and_new(game):
    """The first state of a saved game, and the same state as format 2."""
    path = SAVED / "format-1" / game / "turn.json"
    text = path.read_text().replace('"format":1', '"format":2')
    return load(path.read_text(), uno.State), load(text, uno.State)


def test_a_question_after_a_wild_draw_four_is_still_dropped():
    old, new = (
        after(s, Play(0, "W+4", color="blue"), Draw(1)) for s in old_and_new("lost_question")
    )
    assert (old.phase, new.phase) == ("turn", "choice")


def test_points_past_a_limit_are_still_dropped():
    old, new = (after(state, Play(0, "red robbery")) for state in old_and_new("lost_points"))
    assert (old.scores, len(old.dropped), new.scores) == ((100, 10), 2, (499, 0))


def test_a_set_still_gets_round_a_veto_also_in_a_view_and_a_sample():
    old, new = old_and_new("set_past_veto")
    view = load(uno.dumps(uno.view_for(old, 0)), uno.View)
    for table in (old, view, uno.sample_state(view, seed=1)):
        assert uno.why_illegal(table, Play(0, "R1", more=True)) is None
    assert uno.why_illegal(new, Play(0, "R1", more=True)).reason == "forbidden_by_mod"


def test_the_format_is_not_compared_and_lasts_into_later_rounds():
    old, new = old_and_new("classic")
    assert (old, hash(old)) == (new, hash(new))
    record = load((SAVED / "format-1" / "classic" / "record.json").read_text(), uno.Record)
    assert record.end.round_number > 1
    for value in (record, record.end, uno.view_for(record.end, 0)):
        assert uno.to_dict(value)["format"] == 1


def test_every_new_game_is_format_2_and_a_score_sheet_stays_format_1():
    state = uno.new_game(2, rules=old_and_new("limit_without_stacking")[0].rules, seed=1)
    for value in (state, uno.view_for(state, 0), uno.Record(state)):
        assert (uno.to_dict(value)["format"], uno.loads(uno.dumps(value), type(value))) == (
            2,
            value,
        )
    assert uno.to_dict(uno.ScoreSheet(["Ada", "Bo"]))["format"] == 1


def test_a_record_whose_start_has_another_format_is_refused():
    with pytest.raises(uno.ParseError, match="a record has the format of its start"):
        uno.from_dict(uno.to_dict(uno.Record(uno.new_game(2))) | {"format": 1}, uno.Record)
