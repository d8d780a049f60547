"""`rules.can_play`, which settles a question at a table with real cards."""

import pytest

import uno_rules as uno
from tests.support.tables import after, playable, table, with_cards


@pytest.mark.parametrize(
    ("card", "top", "fits"),
    [
        ("red 1", "red 5", True),
        ("blue 5", "red 5", True),
        ("blue skip", "red skip", True),
        ("wild", "red 5", True),
        ("blue 1", "red 5", False),
        ("blue 2", "red draw two", False),
        ("red 1", "red draw two", True),
    ],
)
def test_a_card_goes_on_its_colour_or_symbol_and_a_wild_on_anything(card, top, fits):
    assert uno.CLASSIC.can_play(card, top) is fits
    assert uno.CLASSIC.can_play(uno.Card.parse(card), uno.Card.parse(top)) is fits


def test_a_wild_on_top_needs_its_colour_where_the_answer_depends_on_it():
    assert uno.CLASSIC.can_play("red 5", "wild", color="red")
    assert not uno.CLASSIC.can_play("red 5", "wild", color="blue")
    assert uno.CLASSIC.can_play("wild draw four", "wild")
    with pytest.raises(uno.UnoError, match="give the current colour with color="):
        uno.CLASSIC.can_play("red 5", "wild")


def test_it_knows_no_hand_so_it_ignores_bluffs_and_the_last_card():
    assert uno.Rules(bluffing="forbidden", finish_on="number").can_play("W+4", "R5")


@pytest.mark.parametrize(
    ("options", "on_red_two", "on_green_four"),
    [
        ({}, "", ""),
        ({"stacking": "same"}, "R+2 G+2", "W+4"),
        ({"stacking": "rising"}, "R+2 G+2 W+4", "W+4"),
        ({"stacking": "any"}, "R+2 G+2 W+4", "R+2 G+2 W+4"),
        ({"stacking": "same_no_wilds"}, "R+2 G+2", ""),
        ({"stacking": "matching"}, "R+2 G+2 W+4", "G+2 W+4"),
        ({"deflect": True}, "RS", "GR"),
        ({"jump_in": True}, "R+2", "W+4"),
    ],
)
def test_owed_asks_whether_a_card_answers_the_penalty(options, on_red_two, on_green_four):
    rules, hand = uno.Rules(**options), ["R+2", "G+2", "W+4", "RS", "GR", "R1", "W"]
    for top, color, answers in (("R+2", None, on_red_two), ("W+4", "green", on_green_four)):
        found = [card for card in hand if rules.can_play(card, top, color=color, owed=True)]
        assert found == answers.split()
        state = table(f"{top} B1 B2 | {' '.join(hand)} | Y1", rules=rules)
        state = after(state, uno.Play(0, top, color=color))
        assert playable(state, 1) == tuple(map(uno.Card.parse, found))


def test_a_block_answers_any_colour():
    block = uno.CardSpec("blue wall", copies=1, points=20, effects=[uno.effects.Block()])
    rules = with_cards(block)
    assert rules.can_play("blue wall", "R+2", owed=True)
    assert not rules.can_play("blue wall", "R+2")


def test_in_no_mercy_penalties_stack_upwards():
    assert uno.NO_MERCY.can_play("wild draw ten", "wild draw six", owed=True)
    assert not uno.NO_MERCY.can_play("wild draw six", "wild draw ten", owed=True)


def test_nothing_answers_a_draw_to_a_colour():
    rules = uno.FLIP.replace(stacking="any", deflect=True, jump_in=True)
    for card in ("wild draw color", "pink draw five", "pink reverse"):
        assert not rules.can_play(card, "wild draw color", color="pink", owed=True)


def test_either_side_of_flip_can_be_asked_about():
    assert uno.FLIP.can_play("pink 5", "teal 5")
    assert uno.FLIP.can_play("pink 5", "wild", color="pink")
    assert uno.FLIP.can_play("wild", "pink 5")
    assert uno.FLIP.can_play("wild", "red 5")


@pytest.mark.parametrize(("card", "top"), [("pink 5", "red 5"), ("wild draw color", "red 5")])
def test_faces_from_both_sides_of_flip_are_refused(card, top):
    with pytest.raises(uno.UnoError, match="side"):
        uno.FLIP.can_play(card, top)


@pytest.mark.parametrize(
    ("card", "top", "keywords", "message"),
    [
        ("rde 5", "red 1", {}, "did you mean 'red 5'"),
        ("red 1", "pink 5", {}, "'pink 5' is not a card in this deck"),
        ("red 1", "red 5", {"color": "pink"}, "pink cannot be the current colour: use red"),
        ("red 1", "wild", {"color": "pink"}, "use red, yellow, green or blue"),
        ("red 1", "red 5", {"owed": True}, "makes nobody draw: leave out owed=True"),
        ("red 1", "R+2", {"owed": None}, "owed must be True or False"),
    ],
)
def test_a_question_that_no_table_could_ask_is_refused(card, top, keywords, message):
    with pytest.raises(uno.UnoError, match=message):
        uno.CLASSIC.can_play(card, top, **keywords)


def test_a_colour_from_the_other_side_of_flip_is_refused():
    with pytest.raises(uno.UnoError, match="side"):
        uno.FLIP.can_play("red 5", "wild", color="pink")


def test_nothing_answers_the_roulette():
    assert not uno.NO_MERCY.can_play("wild draw ten", "wild color roulette", owed=True)
