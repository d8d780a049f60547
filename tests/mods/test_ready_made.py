from collections import Counter

import pytest

import uno_rules as uno
from tests.mods.support import reloaded, table, told
from tests.support.tables import after, first_card, in_set, playable, refused
from uno_rules import Draw, Pass, Play, legal_actions
from uno_rules.mods import Launcher, NoWildOnWild, SkipAnswersSkip, StackLimit

SKIPS = "RS R1 R2 | BS R3 R4 | Y1 Y2 R6"
NAMES = ["Ada", "Bo", "Cy"]


def skipped(hands=SKIPS, **settings):
    return after(table(hands, mods=[SkipAnswersSkip()], **settings), Play(0, "RS"))


def test_the_victim_of_a_skip_answers_with_a_skip_or_passes():
    state = skipped(names=NAMES)
    assert legal_actions(state, 1) == (Play(1, "BS"), Pass(1))
    assert told(state) == [
        "Ada plays red skip.",
        "Bo is being skipped, and may answer with a Skip.",
    ]
    assert reloaded(state) == state


def test_after_a_pass_the_next_player_has_an_ordinary_turn():
    state = after(skipped(), Pass(1))
    assert legal_actions(state, 2) == (Play(2, "R6"), Draw(2))
    assert state.mods == (SkipAnswersSkip(),)


def test_an_answer_gives_the_next_player_the_same_chance_whatever_they_hold():
    assert legal_actions(after(skipped(), Play(1, "BS")), 2) == (Pass(2),)


def test_with_two_players_the_skip_goes_back_and_forth():
    state = after(skipped("RS R1 R2 | BS B3 R4"), Play(1, "BS"), Pass(0))
    assert legal_actions(state, 1) == (Play(1, "B3", uno=True), Play(1, "B3"), Draw(1))


def test_a_set_of_skips_cannot_be_answered_nor_be_the_answer():
    hands = "RS GS R1 R2 | BS YS R4 | Y1 Y2 | B1 B2"
    state = table(hands, mods=[SkipAnswersSkip()], multi_play="same_symbol")
    assert after(state, *in_set(0, "RS GS")).turn == 3
    assert playable(after(state, Play(0, "RS")), 1, more=True) == ()


def test_a_skip_that_deflects_starts_a_round_or_ends_it_is_not_answered():
    state = table("R+2 R1 R2 | RS R3 R4 | BS Y2", mods=[SkipAnswersSkip()], deflect=True)
    state = after(state, Play(0, "R+2"), Play(1, "RS"), Draw(2))
    assert (state.turn, state.mods) == (0, (SkipAnswersSkip(),))
    assert first_card("skip", rules=uno.Rules(mods=[SkipAnswersSkip()])).turn == 2
    assert told(skipped("RS | BS"))[:2] == ["Player 0 plays red skip.", "Player 0 goes out."]


def test_a_jump_with_the_same_skip_moves_the_chance_on():
    state = after(skipped("RS R1 R2 | BS R3 R4 | RS Y2 R6", jump_in=True), Play(2, "RS"))
    assert legal_actions(state, 0) == (Pass(0),)


def test_if_the_victim_leaves_the_next_player_has_an_ordinary_turn():
    assert legal_actions(after(skipped(), uno.Leave(1)), 2) == (Play(2, "R6"), Draw(2))


def test_the_victim_still_has_to_answer_after_a_question():
    state = after(skipped(), uno.AskToChoose(1, "Well?", ["a"]), uno.Choose(1, "a"))
    assert legal_actions(state, 1) == (Play(1, "BS"), Pass(1))


def test_in_all_wild_only_the_single_skip_is_answered():
    hands = "wild_skip wild_skip_two W | wild_skip wild_skip_two W | W W | W W"
    state = table(hands, "W", mods=[SkipAnswersSkip()], rules=uno.ALL_WILD)
    assert legal_actions(after(state, Play(0, "wild skip")), 1) == (Play(1, "wild skip"), Pass(1))
    assert after(state, Play(0, "wild skip two")).turn == 3


@pytest.mark.parametrize(
    ("limit", "answers"), [(3, []), (4, ["B+2"]), (5, ["B+2"]), (6, ["B+2", "W+4"])]
)
def test_a_stack_may_reach_the_limit_but_not_pass_it(limit, answers):
    state = table("R+2 R1 R2 | B+2 W+4 G1", mods=[StackLimit(limit)], stacking="any")
    assert playable(after(state, Play(0, "R+2")), 1) == tuple(map(uno.Card.parse, answers))


def test_a_set_is_not_begun_or_continued_if_it_would_pass_the_limit():
    def owing(limit):
        state = table(
            "R+2 R1 R2 | B+2 G+2 Y+2 G1 G2",
            mods=[StackLimit(limit)],
            stacking="same",
            multi_play="same_symbol",
        )
        return after(state, Play(0, "R+2"))

    assert refused(owing(5), Play(1, "B+2", more=True)) == "forbidden_by_mod"
    assert legal_actions(after(owing(7), Play(1, "B+2", more=True)), 1) == (
        Play(1, "G+2"),
        Play(1, "Y+2"),
    )


def test_the_limit_leaves_a_first_penalty_a_deflection_and_a_replacing_jump_alone():
    options = {"stacking": "same_no_wilds", "deflect": True, "jump_in": True}
    state = table("W+4 R1 R2 | RS G1 G2 | W+4 Y1 Y2", mods=[StackLimit(1)], **options)
    state = after(state, Play(0, "W+4", color="red"))
    assert after(state, Play(1, "RS")).penalty.count == 4
    assert after(state, Play(2, "W+4", color="red")).penalty.count == 4


def test_a_jump_that_stacks_is_held_to_the_limit():
    state = table(
        "R+2 R1 R2 | G1 G2 | R+2 Y1 Y2", mods=[StackLimit(3)], stacking="same", jump_in=True
    )
    assert refused(after(state, Play(0, "R+2")), Play(2, "R+2")) == "forbidden_by_mod"


def test_no_wild_goes_on_a_wild_in_a_turn_as_an_answer_a_jump_or_a_drawn_card():
    state = table(
        "W W+4 B1 B2 | W W+4 R1 | W Y1",
        draws="W",
        mods=[NoWildOnWild()],
        stacking="same",
        jump_in=True,
    )
    wild = after(state, Play(0, "W", color="red"))
    assert (playable(wild, 1), playable(wild, 2)) == ((uno.Card.parse("R1"),), ())
    assert after(wild, Draw(1)).turn == 2
    assert playable(after(state, Play(0, "W+4", color="red")), 1) == ()


def test_each_card_to_be_drawn_is_a_press():
    assert after(table(mods=[Launcher([3])]), uno.ForceDraw(1, 2)).hand_sizes[1] == 3 + 6


def test_a_press_gives_nothing_six_times_in_ten():
    states = (table(mods=[Launcher()], seed=seed) for seed in range(500))
    shots = Counter(after(state, uno.ForceDraw(1, 1)).hand_sizes[1] - 3 for state in states)
    assert set(shots) == {0, 1, 2, 3, 6}
    assert 265 < shots[0] < 335  # Three standard deviations.


@pytest.mark.parametrize(
    "make",
    [
        lambda: StackLimit(0),
        lambda: StackLimit("8"),
        lambda: Launcher([]),
        lambda: Launcher([-1]),
        lambda: Launcher(3),
        lambda: SkipAnswersSkip(victim=-1),
    ],
)
def test_a_ready_made_mod_refuses_a_bad_number(make):
    with pytest.raises(uno.RulesError):
        make()
