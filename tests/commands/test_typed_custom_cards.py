import pytest

import uno_rules as uno
from tests.support.tables import with_cards
from tests.support.typists import decomposed, full_width
from uno_rules import Play


def game_with(*cards):
    rules = with_cards(*(uno.CardSpec(card, copies=1, points=1) for card in cards))
    return uno.from_position(hands=[[*cards, "R1"], ["G1"]], discard_pile=["R5"], rules=rules)


@pytest.mark.parametrize(
    "card",
    [
        *("red rev", "wild g", "wild draw", "red d2", "wild red", "red uno", "wildfire"),
        *("red " + full_width("5"), "wild " + full_width("zap"), "red " + decomposed("한글")),
        *("wild โล่", "red नमस्ते", "red wildfire", "red café", "red می\u200cرود"),
    ],
)
def test_a_custom_card_is_saved_loaded_and_typed_as_itself(card):
    state = uno.loads(uno.dumps(game_with(card)), uno.State)
    assert str(state.hands[0][0]) == card
    view = uno.view_for(state, 0)
    assert str(state.rules.parse_card(card)) == card
    for text in (card, f"{card.upper()}!", f"play {card}"):
        assert view.parse_command(text) == (Play(0, card),)


def test_short_forms_still_reach_the_cards_that_a_custom_one_does_not_hide():
    view = uno.view_for(game_with("red rev", "wild g", "wild reverse"), 0)
    assert [
        view.parse_play(text) for text in ("b rev", "rr", "wild green", "wild r", "wild g b")
    ] == [
        Play(0, "BR"),
        Play(0, "RR"),
        Play(0, "W", color="green"),
        Play(0, "W", color="red"),
        Play(0, "wild g", color="blue"),
    ]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("red café", decomposed("red café")),
        ("red café", "cafe r"),
        ("wild zap", full_width("wild zap")),
        ("wild " + full_width("zap"), "wild zap"),
        ("red 한글", decomposed("red 한글")),
        ("red " + decomposed("한글"), "red 한글"),
        ("wild draw eight", "wd8"),
        ("red 10", "ten red"),
    ],
)
def test_a_custom_card_is_found_however_it_is_typed(card, text):
    state = game_with(card)
    assert str(state.rules.parse_card(text)) == card
    assert uno.view_for(state, 0).parse_play(text) == Play(0, card)


def test_a_card_in_full_width_is_told_from_its_narrow_twin():
    rules = game_with("red " + full_width("5")).rules
    assert [rules.parse_card(text).number for text in ("r5", "r" + full_width("5"))] == [5, None]


def test_a_new_card_with_decomposed_accents_is_the_composed_one():
    assert uno.CardSpec(decomposed("red café"), copies=1, points=1).card == uno.Card("red", "café")


def test_the_vowel_signs_of_a_script_tell_cards_apart():
    rules = game_with("red कम", "red काम").rules
    assert [rules.parse_card(text).symbol for text in ("कम r", "काम r")] == ["कम", "काम"]


@pytest.mark.parametrize("card", ["red wild", "red wild zap", "red wild+4", "red \u0301", "red 5!"])
def test_a_coloured_wild_or_a_stray_sign_is_no_custom_card(card):
    with pytest.raises(uno.RulesError, match="starts with a colour"):
        uno.CardSpec(card, copies=1, points=1)
