import pytest

import uno_rules as uno
from tests.support.tables import after, table
from tests.support.typists import decomposed, full_width, refusal
from uno_rules import Choose, mods


def asked(*options, seat=0):
    state = table("R1 R2 | G1 G2", names=["Ada", "Bo"])
    return uno.view_for(after(state, uno.AskToChoose(0, "Which?", options)), seat)


@pytest.mark.parametrize(
    ("options", "text", "option"),
    [
        (["Truth", "Dare"], " dare ", "Dare"),
        (["Truth", "Dare"], "2", "Dare"),
        (["Truth", "Dare"], full_width("1."), "Truth"),
        (["Áno", "Nie"], decomposed("ÁNO"), "Áno"),
        (["yes", "YES"], "YES", "YES"),
        (["2", "1"], "1", "1"),
        (["2", "4", "6"], "2", "2"),
        (["2", "4", "6"], full_width("4."), "4"),
        (["sing", "draw 4"], "2", "draw 4"),
        (["draw 2", "sing"], "1", "draw 2"),
        (["Uno", "draw"], "uno", "Uno"),
    ],
)
def test_an_answer_is_its_exact_text_then_any_case_then_its_number(options, text, option):
    assert asked(*options).parse_command(text) == (Choose(0, option),)


@pytest.mark.parametrize(
    ("options", "text"),
    [
        (["2", "4", "6"], "3"),
        (["2", "4", "6"], "1."),
        (["5", "9"], "2"),
        (["10", "20", "pass"], "3"),
        (["+2", "-4", "0.5"], "3"),
        (["50%", "all"], "1"),
        ([full_width("2"), "\u0664"], "1"),
        (["two", "four", "six"], "3"),
        (["2 cards", "4 cards", "6 cards"], "3"),
        (["draw 2", "draw 4"], "2"),
        (["draw 2", "sing"], "2"),
    ],
)
def test_a_number_is_not_a_position_where_it_could_be_an_amount(options, text):
    told = refusal(asked(*options).parse_command, text)
    assert told.endswith(f"or '{options[-1]}'")
    assert "(1)" not in told


def test_what_is_no_answer_is_a_command_and_so_is_all_that_the_others_type():
    assert asked("Truth", "Dare").parse_command("uno") == (uno.CallUno(0),)
    assert asked("uno", "dos", seat=1).parse_command("uno") == (uno.CallUno(1),)


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_every_button_of_a_question_reads_back(language):
    view = asked("a", "A", " a", "a\nb", "\x1b" * 100, "{text}", "1", "red 5", "?")
    for action in view.legal_actions:
        label = view.label(action, language=language)
        assert view.parse_command(label, language=language) == (action,)


@pytest.mark.parametrize("text", ["maybe", "0", "3", "", "9" * 5000], ids=len)
def test_a_refusal_lists_the_answers(text):
    told = refusal(asked("Truth", "Dare").parse_command, text)
    assert told.endswith(
        "is not one of the answers: write 'Truth' (1) or 'Dare' (2), or its number"
    )


def test_answers_that_differ_only_in_case_are_not_guessed_between():
    assert refusal(asked("yes", "YES").parse_command, "Yes").endswith("write 'yes' or 'YES'")


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_a_pass_in_an_ordinary_turn_reads_back(language):
    rules = uno.Rules(mods=[mods.SkipAnswersSkip()])
    state = after(table("RS R1 R2 | G1 | G2", rules=rules), uno.Play(0, "RS"))
    view = uno.view_for(state, 1)
    for text in ("pass", view.label(uno.Pass(1), language=language)):
        assert view.parse_command(text, language=language) == view.legal_actions == (uno.Pass(1),)
