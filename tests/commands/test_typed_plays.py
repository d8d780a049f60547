import pytest

import uno_rules as uno
from tests.support.tables import after, table
from uno_rules import Join, Leave, Play

STATE = table("R1 | G1 | G2", rules=uno.DECK_112, names=["Ada", "Bo Peep", "Blue"])
VIEW = uno.view_for(STATE, 0)


@pytest.mark.parametrize(
    ("text", "play"),
    [
        ("red five", Play(0, "R5")),
        ("Red plus 2 UNO!", Play(0, "R+2", uno=True)),
        ("uno wild", Play(0, "W", uno=True)),
        ("wild blue", Play(0, "W", color="blue")),
        ("+4 blue", Play(0, "W+4", color="blue")),
        ("wild draw 4  Green uno", Play(0, "W+4", color="green", uno=True)),
        ("R7 blue", Play(0, "R7", target=2)),
        ("wild swap hands bo peep red", Play(0, "wild swap hands", color="red", target=1)),
        ("wild swap hands red blue", Play(0, "wild swap hands", color="red", target=2)),
    ],
)
def test_a_play_reads_as_people_type_it(text, play):
    assert VIEW.parse_play(text) == play


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "both a colour and a symbol"),
        ("skip", "both a colour and a symbol"),
        ("red", "both a colour and a symbol"),
        ("rde 5", "did you mean 'red 5'"),
        ("wild draw fuor red", "did you mean 'wild draw four'"),
        ("wild bleu", "'bleu' is not a colour or a player"),
        ("red 7 Di", "'Di' is not a player"),
        ("red " * 100, "short text"),
        (None, "short text"),
    ],
)
def test_a_mistyped_play_says_which_part(text, message):
    with pytest.raises(uno.ParseError, match=message):
        VIEW.parse_play(text)


def test_a_spectator_has_no_play_to_read():
    with pytest.raises(uno.UnoError, match="spectator"):
        uno.view_for(STATE, None).parse_play("R1")


def test_a_name_finds_the_seat_that_is_still_in_the_game_and_never_guesses():
    state = after(STATE, Leave(2), Join("Blue"), Join("ada"))
    names = (" blue ", "Ada", "ada", "ADA", "Di")
    assert [state.seat_of(name) for name in names] == [3, 0, 4, None, None]
