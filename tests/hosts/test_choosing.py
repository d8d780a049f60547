import pytest

import uno_rules as uno
from tests.hosts.support import HANDS, IN_PLAY, reloaded
from tests.saving.test_impossible_states import edited
from tests.support.tables import after, playable, refused, table
from uno_rules import AskForCard, AskToChoose, Choose, Give, Leave, Play

ASK = AskToChoose(1, "Truth or dare?", ["truth", "dare"])
ASKING = after(table(HANDS, names=["Ada", "Bo", "Cy"]), ASK)


def test_the_one_who_is_asked_picks_an_option_and_everyone_sees_it():
    assert (ASKING.phase, ASKING.turn, ASKING.give_to) == ("choice", 1, None)
    assert (
        ASKING.question
        == uno.view_for(ASKING, None).question
        == uno.Question("Truth or dare?", ("truth", "dare"))
    )
    assert uno.legal_actions(ASKING, 1) == (Choose(1, "truth"), Choose(1, "dare"))
    assert uno.default_action(ASKING) == Choose(1, "truth")
    state = after(ASKING, Choose(1, "dare"))
    assert uno.view_for(state, None).events[0] == uno.Chosen(1, "Truth or dare?", "dare")
    assert (state.phase, state.turn, state.question) == ("turn", 0, None)


def test_a_question_is_put_in_words():
    asked, other = uno.view_for(ASKING, 1), uno.view_for(ASKING, 0)
    assert asked.prompt() == "Truth or dare? Answer 'truth' or 'dare'."
    assert other.prompt() == "Bo has to answer: Truth or dare?"
    assert [asked.label(action) for action in asked.legal_actions] == ["truth", "dare"]
    assert ASKING.events[0].describe(ASKING.names) == "Bo is asked 'Truth or dare?'."


def test_a_question_and_its_options_stay_text():
    state = after(table(HANDS), AskToChoose(0, "{player}\x1b[2J", ["{a}\n"]))
    view = uno.view_for(state, 0)
    assert view.prompt() == "{player}\\x1b[2J Answer '{a}\\n'."
    assert view.label(view.legal_actions[0]) == "{a}\\n"
    assert "\x1b" not in str(view) + uno.Record(state, view.legal_actions).transcript()


def test_nothing_else_is_a_move_meanwhile():
    assert refused(ASKING, Choose(1, "Dare")) == refused(ASKING, uno.Draw(1)) == "must_choose"
    assert refused(ASKING, Play(0, "R1")) == refused(ASKING, Choose(0, "dare")) == "not_your_turn"
    assert refused(table(HANDS), Choose(0, "dare")) == "not_asked"


def test_questions_and_asks_for_cards_wait_in_one_line():
    state = after(ASKING, AskForCard(2, 0), AskToChoose(0, "Again?", ["yes"]))
    assert reloaded(state) == state
    state = after(state, Choose(1, "dare"))
    assert (state.phase, state.turn, state.question) == ("give", 2, None)
    state = after(state, Give(2, "Y1"))
    assert (state.phase, state.turn, state.question.text) == ("choice", 0, "Again?")


@pytest.mark.parametrize("phase", ["drawn", "more", "penalty", "color"])
def test_a_question_waits_for_the_start_of_a_turn(phase):
    assert refused(IN_PLAY[phase], ASK) == "cannot_ask_now"


def test_a_question_closes_an_open_jump():
    state = after(
        table("R1 R2 R3 | G1 | R1 Y1", jump_in=True), Play(0, "R1"), ASK, Choose(1, "dare")
    )
    assert playable(state, 2) == ()


def test_a_player_with_one_card_can_be_asked_and_no_hand_is_in_use():
    state = after(table("R1 R2 | G1"), ASK, uno.ForceDraw(1, 1), uno.MoveCard("G1", 1, 0))
    assert (state.phase, state.hand_sizes) == ("choice", (3, 1))


def test_a_question_lapses_when_its_player_leaves():
    state = after(ASKING, Leave(1))
    assert (state.phase, state.turn) == ("turn", 0)


def test_the_longest_question_saves():
    state = after(table(HANDS), AskToChoose(0, "?" * 200, [f"{n:100}" for n in range(16)]))
    assert reloaded(uno.view_for(state, 0)) == uno.view_for(state, 0)


@pytest.mark.parametrize(
    ("question", "options"),
    [
        *(
            ("Well?", options)
            for options in (
                [],
                ["a", "a"],
                "ab",
                {"a"},
                [1],
                [" "],
                ["a" * 101],
                [*map(str, range(17))],
                None,
            )
        ),
        *((question, ["a"]) for question in ("", " ", "?" * 201, None)),
    ],
)
def test_a_question_that_could_not_be_asked_is_refused(question, options):
    with pytest.raises(uno.UnoError, match="question|option"):
        AskToChoose(0, question, options)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"phase": "give"}, "does not fit the first of the asks"),
        ({"bookkeeping.asks": [{"player": 1}]}, "either for a card or a question"),
        (
            {"bookkeeping.asks": [{"player": 1, "question": {"text": "?", "options": []}}]},
            "1 to 16",
        ),
    ],
)
def test_an_edited_question_is_refused(changes, message):
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(edited(ASKING, changes), uno.State)
