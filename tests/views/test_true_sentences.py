"""Prompts, logs and printed tables say what is really happening."""

import pytest

import uno_rules as uno
from tests.mods.support import mod_of, told
from tests.support.tables import after, table, with_cards
from uno_rules import Draw, Pass, Play, mods
from uno_rules.effects import Block

NAMES = ["Ada", "Bo", "Cy"]
KNOCKED_OUT = "If you draw, you will hold too many cards and be knocked out of the round."


def prompt(state, seat):
    return uno.view_for(state, seat).prompt()


def owing_ten(held):
    hand = " ".join(["wild_draw_ten", *(f"{c}{n}" for c in "GB" for n in range(10))][:held])
    state = table(f"wild_draw_ten R1 R2 | {hand} | Y1", rules=uno.NO_MERCY)
    return after(state, Play(0, "wild draw ten", color="red"))


def test_a_player_whom_the_penalty_would_knock_out_is_warned_and_stacks_by_default():
    state = owing_ten(15)
    assert prompt(state, 1).endswith(KNOCKED_OUT)
    assert uno.default_action(state) == Play(1, "wild draw ten", color="green")
    assert KNOCKED_OUT not in prompt(state, 0) + prompt(owing_ten(14), 1)
    assert uno.default_action(owing_ten(14)) == Draw(1)


def test_the_same_holds_for_an_ordinary_draw_at_the_hand_limit():
    def at_the_limit(hand, **settings):
        return table(f"{hand} | G1", hand_size=2, hand_limit=4, **settings)

    free_pass = mod_of(allows=lambda action, seen: isinstance(action, Pass))
    assert uno.default_action(at_the_limit("B1 R2 B3")) == Play(0, "R2")
    assert uno.default_action(at_the_limit("B1 B2 B3", mods=[free_pass])) == Pass(0)
    assert uno.default_action(at_the_limit("B1 B2 B3")) == Draw(0)
    assert prompt(at_the_limit("B1 B2 B3"), 0).endswith(KNOCKED_OUT)
    assert "you may hold too many" in prompt(at_the_limit("B1 B2 B3", mods=[mods.Launcher()]), 0)


def test_the_prompt_to_call_uno_gives_a_number_only_if_no_mod_can_change_it():
    def exposed(rules):
        return prompt(after(table("R1 B1 | G1", rules=rules), Play(0, "R1")), 0)

    assert exposed(uno.CLASSIC).endswith("If someone catches you first, you will draw 2 cards.")
    assert exposed(uno.ATTACK).endswith("If someone catches you first, you will take the penalty.")


def test_the_stakes_of_a_challenge_give_a_number_only_if_no_mod_can_change_it():
    state = after(table("W+4 B1 B2 | G1", mods=[mods.Launcher()]), Play(0, "W+4", color="red"))
    assert prompt(state, 1).endswith("and if not, your penalty grows.")
    assert "A special rule may change how many cards you draw." in prompt(state, 1)


def test_the_victim_of_an_answerable_skip_is_told_that_they_are_being_skipped():
    state = table("RS R1 R2 | BS R3 | Y1", mods=[mods.SkipAnswersSkip()], names=NAMES)
    state = after(state, Play(0, "RS"))
    assert prompt(state, 1) == "You are being skipped: answer with a Skip or pass."
    assert prompt(state, 2) == told(state)[1] == "Bo is being skipped, and may answer with a Skip."
    assert told(after(state, Pass(1))) == ["Bo misses the turn."]
    for step in (state, after(state, Pass(1))):
        assert not any("rule" in line for line in uno.view_for(step, 0).screen().events)


@pytest.mark.parametrize(
    ("reflect", "sentence"),
    [
        (False, "The penalty is blocked, so Bo draws nothing."),
        (True, "The penalty is blocked and sent back, so Ada owes 2 cards."),
    ],
)
def test_the_log_says_that_a_block_answered_a_draw_card(reflect, sentence):
    rules = with_cards(
        uno.CardSpec("red wall", copies=1, points=1, effects=[Block(reflect=reflect)])
    )
    state = table("R+2 R1 R2 | red_wall G1 G2 | Y1", rules=rules, names=NAMES)
    state = after(state, Play(0, "R+2"), Play(1, "red wall"))
    assert told(uno.loads(uno.dumps(state), uno.State)) == ["Bo plays red wall.", sentence]


def test_a_printed_view_of_flip_has_the_backs_of_the_others_and_of_the_draw_pile():
    state = uno.new_game(NAMES, rules=uno.FLIP.replace(hand_size=2), seed=1)
    lines = uno.view_for(state, 1).describe().splitlines()
    assert [line for line in lines if "back" in line] == [
        "The backs of Ada's cards: {}, {}".format(*state.backs[0]),
        "The backs of Cy's cards: {}, {}".format(*state.backs[2]),
        f"The back of the next card to draw: {state.draw_back}",
    ]
