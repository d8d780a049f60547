import copy
import pickle

import pytest

import uno_rules as uno
from tests.support.tables import cards
from tests.support.typists import full_width
from uno_rules import Play


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        (
            "red 5",
            ["R5", "r 5", "5 red", " Red  5\r\n", "RED_5", "red-5", "red5", "\ufeffred\u00a05"],
        ),
        ("blue skip", ["BS", "skip blue"]),
        ("green reverse", ["GR"]),
        ("yellow draw two", ["Y+2", "yellow +2", "yellow draw 2", "Yellow Draw-Two", "+2 yellow"]),
        ("wild", ["W", "WILD"]),
        ("wild draw four", ["W+4", "+4", "wild draw 4", "wild +4", "WildDrawFour"]),
        ("red draw four", ["red +4"]),
        ("wild draw color", ["wild draw colour"]),
        ("wild color roulette", ["Wild Colour Roulette"]),
    ],
)
def test_cards_read_as_people_type_them(card, spellings):
    assert {str(uno.Card.parse(text)) for text in spellings} == {card}
    assert {Play(0, text) for text in spellings} == {Play(0, card)}


@pytest.mark.parametrize("rules", uno.PRESETS.values())
def test_every_card_of_every_edition_reads_back(rules):
    assert all(uno.Card.parse(str(spec.card)) == spec.card for spec in rules.deck.specs)


@pytest.mark.parametrize(
    ("typo", "nearest"),
    [("rde 5", "red 5"), ("blue skp", "blue skip"), ("wild draw fuor", "wild draw four")],
)
def test_a_typo_names_the_nearest_card(typo, nearest):
    for parse in (uno.Card.parse, uno.CLASSIC.parse_card):
        with pytest.raises(uno.ParseError, match=f"did you mean '{nearest}'"):
            parse(typo)


def test_a_deck_reads_only_its_own_cards():
    with pytest.raises(uno.ParseError, match="not a card in this deck"):
        uno.KIDS.parse_card("wild")


def test_a_card_has_a_colour_a_symbol_and_perhaps_a_number():
    parts = [(card.color, card.symbol, card.number) for card in cards("R0 B+2 W+4")]
    assert parts == [
        (uno.Color.RED, "0", 0),
        (uno.Color.BLUE, "draw two", None),
        (None, "wild draw four", None),
    ]


def test_cards_that_look_alike_are_equal_even_when_copied_or_unpickled():
    card = uno.Card("Red", "5")
    assert {
        card,
        copy.deepcopy(card),
        pickle.loads(pickle.dumps(card)),
        eval(repr(card), vars(uno)),
    } == {card}
    with pytest.raises(AttributeError):
        card.symbol = "6"


@pytest.mark.parametrize(
    ("color", "symbol"),
    [
        ("red", "draw 2"),
        ("red", "Zap"),
        ("red", ""),
        ("red", "wild"),
        (None, "joker"),
        ("red", 5),
        ("rde", "5"),
    ],
)
def test_a_card_that_would_not_read_back_is_refused(color, symbol):
    with pytest.raises(uno.ParseError):
        uno.Card(color, symbol)


def test_a_colour_reads_in_any_case_and_a_typo_names_the_nearest():
    assert uno.Color(" Blue") is uno.Color.BLUE
    with pytest.raises(uno.ParseError, match="did you mean 'blue'"):
        uno.Color("bleu")


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("red reverse", ["r rev", "rev red", "RED, REVERSE!"]),
        ("red draw two", ["red d2", "rd2", "d2 r"]),
        ("green 5", ["5 g", "5g", "five green", "g five", full_width("Green 5")]),
        ("wild draw four", ["wd4", "d4 wild", "+4!"]),
    ],
)
def test_a_card_alone_reads_in_its_short_forms_too(card, spellings):
    for parse in (uno.Card.parse, uno.CLASSIC.parse_card):
        assert {str(parse(text)) for text in spellings} == {card}


def test_full_width_letters_read_wherever_a_card_or_colour_is_given():
    assert Play(0, full_width("wild"), color=full_width("Red")) == Play(0, "W", color="red")


def test_a_short_form_that_fits_two_cards_is_refused_with_both():
    with pytest.raises(uno.ParseError, match="write 'pink 5' or 'purple 5'"):
        uno.FLIP.parse_card("p5")


@pytest.mark.parametrize(
    "text", ["pass", "\N{LARGE RED CIRCLE}5", "hello", "red x", "+2", "z" * 999]
)
def test_what_is_near_no_card_is_shown_the_form_to_use(text):
    for parse in (uno.Card.parse, uno.CLASSIC.parse_card):
        with pytest.raises(
            uno.ParseError, match=": give both a colour and a symbol, as in 'red 5'$"
        ):
            parse(text)


def test_a_real_card_that_the_deck_lacks_is_not_taken_for_a_typo():
    for ask in (uno.CLASSIC.parse_card, uno.CLASSIC.deck.spec):
        with pytest.raises(uno.UnoError, match=": choose another card$"):
            ask("purple 9")


def test_what_is_near_no_colour_is_shown_them_all():
    with pytest.raises(uno.ParseError, match="'mauve' is not a colour: write 'red', 'yellow', "):
        uno.Color("mauve")
