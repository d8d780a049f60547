import pickle

import pytest

import uno_rules as uno
from tests.mods.support import (
    ALLOW_ALL,
    FORBID_ALL,
    HANDS,
    NO_DRAW,
    NO_WILDS,
    forbidding,
    mod_of,
    reloaded,
    table,
    told,
)
from tests.support.tables import after, cards, playable, refused
from uno_rules import AddMod, Challenge, Draw, Pass, Play, legal_actions
from uno_rules.testing import assert_invariants

VETO = "forbidden_by_mod"


def asked(hook, questions, answer=None):
    return mod_of(
        "Spy", **{hook: lambda action, table: questions.append((action, table)) or answer}
    )


def test_a_forbidden_card_is_not_listed_and_is_refused_in_the_mods_words():
    state = table(
        "W R1 B2 | G1",
        mods=[NO_WILDS, forbidding(lambda a: isinstance(a, Play) and not a.card.color)],
    )
    assert legal_actions(state, 0) == (Play(0, "R1"), Draw(0))
    assert (
        refused(state, Play(0, "W", color="red"))
        == refused(state, Play(0, "W", color="red", index=0))
        == VETO
    )
    refusal = uno.view_for(state, 0).why_unplayable("W")
    assert refusal == uno.Refusal(
        VETO, "the rule 'no wilds' forbids that: play red 1 or draw instead"
    )


def test_a_veto_on_one_colour_leaves_the_card_playable_and_names_its_other_ways():
    state = table(
        "W B1 B2 | G1", mods=[forbidding(lambda a: isinstance(a, Play) and a.color != "blue")]
    )
    assert uno.view_for(state, 0).why_unplayable("W") is None
    message = uno.why_illegal(state, Play(0, "W", color="red")).message
    assert message.endswith(": play wild, name blue, or draw instead")


def test_a_refusal_under_mods_advises_only_what_can_be_done():
    state = table("W R1 B2 | G1", mods=[NO_WILDS])
    assert (
        str(uno.why_illegal(state, Play(0, "B2")))
        == "blue 2 does not go on red 5: play red 1 or draw"
    )


def test_an_allowed_card_is_listed_in_hand_order_and_sets_its_colour():
    state = table("B3 R1 G4 | G1", mods=[ALLOW_ALL])
    assert legal_actions(state, 0) == (
        Play(0, "B3"),
        Play(0, "R1"),
        Play(0, "G4"),
        Draw(0),
        Pass(0),
    )
    assert after(state, Play(0, "B3")).color == "blue"


def test_a_veto_beats_an_allowance_in_either_order():
    no_blue = forbidding(lambda action: isinstance(action, Play) and action.card.color == "blue")
    for mods in ([ALLOW_ALL, no_blue], [no_blue, ALLOW_ALL]):
        assert refused(table(mods=mods), Play(0, "B3")) == VETO


def test_allows_is_asked_only_about_bare_plays_that_do_not_match_and_the_pass():
    questions = []
    legal_actions(table("B7 R1 | G1", mods=[asked("allows", questions)], seven_zero=True), 0)
    assert [action for action, _ in questions] == [Play(0, "B7"), Pass(0)]


def test_allows_cannot_lift_another_refusal():
    assert playable(table("BS | G1", mods=[ALLOW_ALL], finish_on="number"), 0) == ()
    owing = after(table("R+2 R1 R2 | G1 G2", mods=[ALLOW_ALL], stacking="same"), Play(0, "R+2"))
    assert legal_actions(owing, 1) == (Draw(1),)
    assert legal_actions(table(mods=[ALLOW_ALL]), 1) == ()


def test_an_allowed_pass_ends_the_turn_and_the_log_does_not_say_that_a_card_was_kept():
    state = after(table(mods=[ALLOW_ALL], voluntary_draw=False), Pass(0))
    assert (state.turn, state.hand_sizes, told(state)) == (
        1,
        (3, 3, 3),
        ["Player 0 passes (allow all)."],
    )


def test_forbids_is_asked_about_each_whole_move_and_never_a_call_a_catch_or_a_deal():
    questions = []
    state = table("R1 R2 | G1 R1", mods=[asked("forbids", questions)], jump_in=True)
    state = after(state, Play(0, "R1", index=0))
    assert [action for action, _ in questions] == [
        Play(0, "R1", uno=True),
        Play(0, "R1"),
        Play(0, "R2", uno=True),
        Play(0, "R2"),
        Draw(0),
    ]
    exposed = after(state, AddMod(FORBID_ALL))
    assert legal_actions(exposed, 0) == (uno.CallUno(0),)
    assert legal_actions(exposed, 1) == (Draw(1), uno.Catch(1, 0))
    ended = after(table("R1 | G1", mods=[]), Play(0, "R1"), AddMod(FORBID_ALL))
    assert legal_actions(ended, 0) == (uno.Deal(0),)


def test_a_jump_can_be_forbidden():
    state = after(
        table("R1 R2 R3 | G1 G2 | R1 Y2", mods=[], jump_in=True), Play(0, "R1"), AddMod(FORBID_ALL)
    )
    assert refused(state, Play(2, "R1")) == VETO
    assert "jump" not in uno.why_illegal(state, Draw(2)).message


def test_the_table_of_a_verdict_has_what_the_player_knows_and_nothing_else():
    questions = []
    state = table(
        HANDS + " | B9",
        "G9 R5",
        mods=[asked("forbids", questions)],
        direction=-1,
        scores=[1, 2, 3, 4],
        partners=True,
    )
    legal_actions(state, 0)
    seen = questions[0][1]
    assert (seen.hand, seen.hand_sizes, seen.discard_pile) == (
        cards("R1 R2 B3"),
        (3, 3, 3, 1),
        cards("G9 R5"),
    )
    assert (seen.after(0), seen.before(0), seen.teams, seen.laid) == (3, 1, ((0, 2), (1, 3)), 0)
    shared = ["top", "color", "colors", "turn", "phase", "direction", "penalty", "in_round"]
    for name in [*shared, "scores", "round_number", "rules", "mods", "names"]:
        assert getattr(seen, name) == getattr(state, name)
    assert not any(hasattr(seen, name) for name in ("hands", "draw_pile", "pick"))
    with pytest.raises(uno.UnoError, match="a seat must be a whole number from 0 to 3"):
        seen.after(4)
    with pytest.raises(AttributeError):
        seen.hand = ()


@pytest.mark.parametrize(("mods", "may_draw"), [([], False), ([NO_WILDS], True)])
def test_only_a_card_with_a_legal_play_forces_one(mods, may_draw):
    state = table("W B1 B2 | G1", mods=mods, voluntary_draw=False)
    assert (Draw(0) in legal_actions(state, 0)) == may_draw


def test_an_allowed_card_forces_a_play():
    state = table("B1 B2 B3 | G1", mods=[ALLOW_ALL], voluntary_draw=False)
    assert refused(state, Draw(0)) == "must_play"


def test_a_drawn_card_is_played_or_kept_by_the_mods_verdict():
    assert after(table(draws="W", mods=[NO_WILDS]), Draw(0)).turn == 1
    drawn = after(table(draws="G9", mods=[ALLOW_ALL]), Draw(0))
    assert legal_actions(drawn, 0) == (Play(0, "G9"), Pass(0))
    assert refused(drawn, Play(0, "B3")) == "already_drawn"


def test_a_draw_until_playable_judges_each_card_as_drawn_and_in_the_hand():
    questions = []
    state = table(
        "B1 | G1",
        draws="W G2 R9",
        mods=[asked("forbids", questions), NO_WILDS],
        drawing="until_playable",
    )
    assert after(state, Draw(0)).hands[0] == cards("B1 W G2 R9")
    seen = {(t.phase, t.hand, t.hand_sizes) for action, t in questions if isinstance(action, Play)}
    assert seen == {("drawn", cards("B1 W"), (2, 1)), ("drawn", cards("B1 W G2 R9"), (4, 1))}


def test_a_drawn_card_that_stops_being_playable_can_only_be_kept_and_the_state_saves_and_samples():
    drawn = after(table(draws="R9", mods=[], drawn_card="must_play"), Draw(0), AddMod(FORBID_ALL))
    assert (drawn.phase, legal_actions(drawn, 0)) == ("drawn", (Pass(0),))
    assert reloaded(drawn, FORBID_ALL) == drawn
    view = uno.view_for(drawn, 1)
    assert reloaded(view, FORBID_ALL) == view
    assert_invariants(uno.sample_state(view, seed=1))


def test_a_sample_deals_a_drawn_card_that_the_mods_let_be_played():
    only_nines = forbidding(lambda action: isinstance(action, Play) and action.card.number != 9)
    view = uno.view_for(after(table(draws="B9", mods=[ALLOW_ALL, only_nines]), Draw(0)), 1)
    assert {uno.sample_state(view, seed=seed).drawn.number for seed in range(10)} == {9}


def test_a_veto_on_everything_leaves_the_draw():
    assert legal_actions(table(mods=[ALLOW_ALL, FORBID_ALL]), 0) == (Draw(0),)
    owing = after(table("W+4 R1 R2 | G1", mods=[]), Play(0, "W+4", color="red"), AddMod(FORBID_ALL))
    assert legal_actions(owing, 1) == (Draw(1),)


def test_the_draw_comes_back_only_when_nothing_else_is_left():
    assert refused(table(mods=[NO_DRAW]), Draw(0)) == VETO
    assert legal_actions(table("B1 B2 | G1", mods=[NO_DRAW]), 0) == (Draw(0),)


@pytest.mark.parametrize(
    "step",
    [Play(0, "R1", more=True), uno.AskForCard(0, 1), uno.AskToChoose(0, "Well?", ["a", "b"])],
)
def test_in_a_phase_with_no_draw_a_veto_on_everything_forbids_nothing(step):
    state = after(table("R1 B1 G1 G2 | Y1", mods=[], multi_play="same_number"), step)
    assert legal_actions(after(state, AddMod(FORBID_ALL)), 0) == legal_actions(state, 0) != ()


def test_the_default_action_is_a_set_a_bluff_or_a_challenge_if_nothing_else_is_left():
    only_sets = mod_of(
        forbids=lambda action, seen: not (getattr(action, "more", False) or seen.laid)
    )
    assert uno.default_action(
        table("R1 B1 B2 | G1", mods=[only_sets], multi_play="same_number")
    ) == Play(0, "R1", more=True)
    only_wilds = forbidding(lambda action: not getattr(action, "color", None))
    state = table("R1 W+4 R2 | G1", mods=[only_wilds])
    assert uno.default_action(state) == Play(0, "W+4", color="red")
    owing = after(table("W+4 R1 R2 | G1", mods=[NO_DRAW]), Play(0, "W+4", color="red"))
    assert uno.default_action(owing) == Challenge(1)


def test_mods_do_not_change_what_is_a_bluff():
    no_red = forbidding(lambda action: isinstance(action, Play) and action.card.color == "red")
    assert uno.view_for(table("W+4 R1 | G1", mods=[no_red]), 0).is_bluff("W+4")


def test_a_veto_pickles_and_is_said_in_any_language():
    state = table("W W | G1", "W", mods=[uno.mods.NoWildOnWild()], color="red")
    with pytest.raises(uno.IllegalActionError) as caught:
        uno.apply(state, Play(0, "W", color="red"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert uno.mods.NoWildOnWild().describe(language="de") in error.describe(language="de")


def test_prompts_and_refusals_do_not_advise_what_a_mod_forbids():
    only_blue = forbidding(lambda action: getattr(action, "color", None) not in (None, "blue"))
    no_challenge = forbidding(lambda action: isinstance(action, Challenge), "NoChallenge")
    state = table("W+4 B1 B2 | G1", mods=[only_blue, no_challenge])
    assert str(uno.why_illegal(state, Play(0, "W+4"))).endswith("needs a colour: name blue")
    owing = after(state, Play(0, "W+4", color="blue"))
    assert uno.view_for(owing, 1).prompt() == "You owe 4 cards: draw 4."


def test_a_card_that_is_forbidden_in_every_way_is_not_said_to_need_a_colour():
    assert refused(table("W R1 | G1", mods=[NO_WILDS]), Play(0, "W")) == VETO
