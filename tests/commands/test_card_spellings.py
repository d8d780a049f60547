"""The many names that people and image files have for a card."""

import re
from itertools import cycle, product

import pytest

import uno_rules as uno
from tests.support.tables import after, table
from tests.support.typists import refusal
from uno_rules import Play

NAMES = ["Ada", "Bo", "Cy"]
DIGITS = {"one": "1", "two": "2", "four": "4", "five": "5", "six": "6", "ten": "10"}


def view_of(rules, names=NAMES):
    return uno.view_for(uno.new_game(names, rules=rules, seed=1), 0)


@pytest.mark.parametrize(
    ("rules", "texts", "play"),
    [
        (
            uno.CLASSIC,
            "wild4 red | w4r | wd4r | Wild_Draw red | black_+4 red | wild_pick_four red | "
            "wild card draw 4 red | wild red 4 | red wild 4 | 4+ wild red | black wild +4 r",
            Play(0, "W+4", color="red"),
        ),
        (
            uno.CLASSIC,
            "black red | wild_wild red | black_wildcard red | wild color changer red | wild pick red | "
            "color change r",
            Play(0, "W", color="red"),
        ),
        (uno.CLASSIC, "Red_Draw | red_picker | red 2+ | red_2plus | red take two", Play(0, "R+2")),
        (uno.CLASSIC, "red_block | red stop | red miss a turn", Play(0, "RS")),
        (uno.FLIP, "red draw", Play(0, "red draw one")),
        (uno.FLIP, "wild draw red | w2r", Play(0, "wild draw two", color="red")),
        (uno.FLIP, "wild draw colour red", Play(0, "wild draw color", color="red")),
        (uno.FLIP, "pink skip", Play(0, "pink skip everyone")),
        (
            uno.NO_MERCY,
            "wd4 blue | wd4b | w4b | black +4 blue | wild blue +4 | wild reverse blue | wr4 b | "
            "wild draw 4 reverse blue",
            Play(0, "wild reverse draw four", color="blue"),
        ),
        (uno.NO_MERCY, "wd4r", Play(0, "wild reverse draw four", color="red")),
        (uno.NO_MERCY, "w10g | wild 10 green", Play(0, "wild draw ten", color="green")),
        (uno.NO_MERCY, "+4 blue | d4b", Play(0, "blue draw four")),
        (uno.NO_MERCY, "red discard", Play(0, "red discard all")),
        (
            uno.ALL_WILD,
            "Wild Targeted Draw 2 Bo | targeted +2 Bo | wild target draw two card Bo | wtd2 Bo",
            Play(0, "wild target draw two", target=1),
        ),
        (
            uno.ATTACK,
            "Wild Attack-Attack red Bo | attack attack r Bo | black attack red Bo",
            Play(0, "wild attack", color="red", target=1),
        ),
        (uno.ATTACK, "red draw", Play(0, "red hit two")),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_text_that_fits_one_card_of_the_deck_is_one_play_of_that_card(rules, texts, play):
    view = view_of(rules)
    for text in texts.split(" | "):
        assert view.parse_command(text) == (view.parse_play(text),) == (play,), text


def test_one_card_wins_over_two_that_are_also_in_the_hand():
    view = uno.view_for(table("W R4 W+4 | G1", multi_play="same_number"), 0)
    assert view.parse_command("wild4 red") == (Play(0, "W+4", color="red"),)


def test_in_flip_a_wild_draw_is_the_one_on_the_side_in_play():
    dark = after(table("red_flip R1 R2 | G1", rules=uno.FLIP), Play(0, "red flip"))
    play = uno.view_for(dark, 0).parse_play("wild draw teal")
    assert play == Play(0, "wild draw color", color="teal")


@pytest.mark.parametrize(
    ("rules", "text", "ending"),
    [
        (uno.NO_MERCY, "red draw", "write 'play red draw two' or 'play red draw four'"),
        (uno.JUNIOR, "red draw", "write 'play red draw one' or 'play red draw two'"),
        (uno.NO_MERCY, "+4", "give both a colour and a symbol, as in 'red 5'"),
        (uno.CLASSIC, "wild draw color red", "in this deck: choose another card"),
        (uno.CLASSIC, "wild draw 2 red", "in this deck: choose another card"),
        (uno.CLASSIC, "wild 5 red", "a wild cannot be part of a set: play it alone"),
        (uno.ALL_WILD, "skip reverse", "a wild cannot be part of a set: play it alone"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_text_that_does_not_fit_exactly_one_card_is_refused(rules, text, ending):
    assert refusal(view_of(rules).parse_command, text).endswith(ending)


@pytest.mark.parametrize("text", ["wd4r", "w+4r", "w4r", "r+4 wild", "rwd4", "wd4 red", "red draw"])
def test_parsing_a_card_alone_never_gives_a_card_that_was_not_meant(text):
    with pytest.raises(uno.ParseError):
        uno.Card.parse(text)


def test_a_card_alone_has_these_names_too():
    texts = ("wild4", "black_+4", "wild_pick_four", "Wild Card Draw 4")
    assert {uno.Card.parse(text) for text in texts} == {uno.Card.parse("W+4")}
    assert uno.CLASSIC.parse_card("Red_Draw") == uno.Card.parse("R+2")
    assert str(uno.NO_MERCY.parse_card("wd4")) == "wild reverse draw four"


@pytest.mark.parametrize(
    ("language", "wild", "draw_two"),
    [
        ("sk", "žolík 4 červená", "červená ťahaj"),
        ("de", "schwarzer Joker 4 rot", "rote Ziehkarte"),
        ("es", "comodín 4 rojo", "roba rojo"),
        ("pt", "curinga 4 vermelho", "compra vermelho"),
        ("zh", "黑色+4红", "红色加牌"),
    ],
)
def test_the_short_forms_exist_in_every_language(language, wild, draw_two):
    plays = [view_of(uno.CLASSIC).parse_play(text, language=language) for text in (wild, draw_two)]
    assert plays == [Play(0, "W+4", color="red"), Play(0, "R+2")]


def test_a_word_after_an_at_sign_is_a_name():
    view = view_of(uno.ALL_WILD, ["Ada", "Uno", "2", "Black"])
    texts = ("target @Uno", "wild target @2", "@Black target")
    assert [view.parse_play(text).target for text in texts] == [1, 2, 3]


def spellings(card, language):
    name = card.describe(language=language)
    yield name
    if language == "en":
        name = re.sub(r"\w+$", lambda word: DIGITS.get(word[0], word[0]), name)
        draws = ("draw ", "+", "d", "pick ") if re.search(r"draw \d", name) else ("draw ",)
        for draw, wild in product(draws, ("wild", "w", "black", "wild card")):
            yield name.replace("draw ", draw).replace("wild", wild)
    if not card.color and card.symbol.removeprefix("wild draw ") in DIGITS:
        yield name.replace("+", "").replace("draw", "")


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_every_symbol_of_every_edition_is_one_play_however_it_is_spelt(language):
    separators = cycle([" ", "_", "", "-", " "])
    for rules in (uno.DECK_112, uno.FLIP, uno.NO_MERCY, uno.JUNIOR, uno.ALL_WILD, uno.ATTACK):
        view = view_of(rules)
        for card in {spec.card.symbol: spec.card for spec in rules.deck.specs}.values():
            color = None if card.color or not view.colors else view.colors[0]
            named = f" {color.describe(language=language)}" if color else ""
            for name in dict.fromkeys(spellings(card, language)):
                text = (name + named).replace(" ", next(separators))
                play = Play(0, card, color=color)
                assert view.parse_command(text, language=language) == (play,), text
