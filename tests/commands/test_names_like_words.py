"""Players whose names are also words of a command. Each result is the same as in release 1.2."""

import pytest

import uno_rules as uno
from tests.support.typists import refusal
from uno_rules import CallUno, Catch, Draw, Play

UNO, DRAW, TWO = 1, 2, 3


def view_of(rules, names=("Ada", "Uno", "Draw", "2")):
    return uno.view_for(uno.new_game(names, rules=rules, seed=1), 0)


@pytest.mark.parametrize(
    ("rules", "text", "card", "keywords"),
    [
        (uno.PARTY, "r7 uno", "R7", {"uno": True}),
        (uno.PARTY, "red 7 Uno", "R7", {"uno": True}),
        (uno.PARTY, "Uno r7", "R7", {"uno": True}),
        (uno.PARTY, "r7 Uno uno", "R7", {"target": UNO, "uno": True}),
        (uno.PARTY, "play red 7, swap hands with Uno", "R7", {"target": UNO}),
        (uno.PARTY, "r5 uno", "R5", {"uno": True}),
        (uno.PARTY, "r7 Draw", "R7", {"target": DRAW}),
        (uno.PARTY, "red 7 draw uno", "R7", {"target": DRAW, "uno": True}),
        (uno.PARTY, "r7 2", "R7", {"target": TWO}),
        (uno.PARTY, "7r uno 2", "R7", {"target": TWO, "uno": True}),
        (uno.PARTY, "red 2", "R2", {}),
        (uno.PARTY, "red draw 2", "R+2", {}),
        (uno.PARTY, "wild draw 4 red uno", "W+4", {"color": "red", "uno": True}),
        (uno.DECK_112, "wild swap hands red 2", "wild swap hands", {"color": "red", "target": TWO}),
        (uno.DECK_112, "wild swap hands red Uno", "wild swap hands", {"color": "red", "uno": True}),
        (uno.ATTACK, "wild attack red Draw", "wild attack", {"color": "red", "target": DRAW}),
        (uno.ATTACK, "wild attack Uno red", "wild attack", {"color": "red", "target": UNO}),
        (uno.ATTACK, "wild attack 2 red", "wild attack", {"color": "red", "target": TWO}),
        (uno.ALL_WILD, "wild skip two", "wild skip two", {}),
        (uno.ALL_WILD, "wild target draw 2", "wild target draw two", {}),
        (uno.ALL_WILD, "wild target draw 2 2", "wild target draw two", {"target": TWO}),
        (uno.ALL_WILD, "wild target Draw", "wild target draw two", {"target": DRAW}),
        (uno.ALL_WILD, "wt 2", "wild target draw two", {"target": TWO}),
        (uno.ALL_WILD, "wild forced swap Draw", "wild forced swap", {"target": DRAW}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_word_is_a_name_only_where_the_play_has_no_other_use_for_it(rules, text, card, keywords):
    view, play = view_of(rules), Play(0, card, **keywords)
    assert view.parse_play(text) == play
    assert view.parse_command(text) == (play,)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("uno", CallUno(0)),
        ("draw", Draw(0)),
        ("catch uno", Catch(0, UNO)),
        ("catch Draw", Catch(0, DRAW)),
        ("catch 2", Catch(0, TWO)),
    ],
)
def test_the_other_commands_work_beside_such_names(text, action):
    assert view_of(uno.PARTY).parse_command(text) == (action,)


@pytest.mark.parametrize("text", ["2", "draw 2"])
def test_such_a_name_does_not_make_a_command_of_what_is_not_one(text):
    assert refusal(view_of(uno.PARTY).parse_command, text)


def test_the_colour_comes_before_the_name_when_both_players_are_named_after_colours():
    view = view_of(uno.DECK_112, ["Ada", "Red", "Blue"])
    assert [view.parse_play(f"wild swap hands {rest}") for rest in ("red blue", "blue red")] == [
        Play(0, "wild swap hands", color="red", target=2),
        Play(0, "wild swap hands", color="blue", target=1),
    ]
    view = view_of(uno.PARTY, ["Ada", "Red", "Blue"])
    assert view.parse_command("red 7 blue") == (Play(0, "R7", target=2),)


def test_a_name_that_looks_like_a_card_is_a_name_after_a_card_that_needs_one():
    view = view_of(uno.PARTY, ["Ada", "B7", "Cy"])
    assert view.parse_command("r7 b7") == (Play(0, "R7", target=1),)
