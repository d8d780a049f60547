import pytest

import uno_rules as uno
from tests.pictures.reading import contents, elements, seen_by, tag
from tests.support.tables import after, deal_where, table
from uno_rules import svg

LIGHT, DARK = {"red", "yellow", "green", "blue"}, {"pink", "teal", "orange", "purple"}


def ground(color):
    _, inside = (each for each in elements(svg.card(f"{color} 1")) if tag(each) == "rect")
    return inside.get("fill")


GROUNDS = {ground(color): color for color in LIGHT | DARK}


def colours(parts):
    return {GROUNDS[part.get("fill")] for part in parts if part.get("fill") in GROUNDS}


def colours_of_wilds(picture):
    cards = [each for each in elements(picture) if len(each) and tag(each[0]) == "title"]
    return [colours(card.iter()) for card in cards if card[0].text.startswith("wild")]


def test_the_published_colours_are_those_of_the_cards_and_cannot_be_changed():
    assert dict(svg.COLORS) == {color: ground(color) for color in uno.Color}
    with pytest.raises(TypeError):
        svg.COLORS[uno.Color.RED] = "#000000"


@pytest.mark.parametrize("wild", ["wild", "wild draw four", "wild steal"])
@pytest.mark.parametrize("count", range(9))
def test_a_wild_shows_the_colours_that_it_is_given_and_no_others(wild, count):
    given = list(uno.Color)[:count]
    assert colours_of_wilds(svg.card(wild, colors=given)) == [set(given)]


def test_a_wild_on_its_own_promises_no_colour():
    assert colours_of_wilds(svg.card("wild")) == [set()]


def test_a_coloured_card_is_the_same_in_any_game():
    assert svg.card("R5", colors=["blue"]) == svg.card("R5")


def test_the_wilds_on_a_table_show_the_colours_of_its_deck():
    state = after(table("W +4 R1 | G1"), uno.Play(0, "W", color="red"))
    assert colours_of_wilds(seen_by(state, 0)) == [LIGHT, LIGHT]


@pytest.mark.parametrize(
    ("first", "faces", "backs"), [("R1", LIGHT, DARK), ("red flip", DARK, LIGHT)]
)
def test_in_flip_a_wild_shows_the_colours_of_its_own_side(first, faces, backs):
    state = after(table("red_flip R1 R2 | G1", rules=uno.FLIP), uno.Play(0, first))
    state = after(state, uno.ForceDraw(1, state.draw_size))
    assert colours_of_wilds(svg.table(state)) == [faces] * 8
    assert colours_of_wilds(seen_by(state, None)) == [backs] * 8


def test_in_flip_a_wild_on_the_draw_pile_is_of_the_other_side():
    state = deal_where(lambda state: not uno.view_for(state, 0).draw_back.color, 2, uno.FLIP)
    assert colours_of_wilds(svg.table(state)).count(DARK) == 1


def test_all_wild_has_no_colour_anywhere_and_says_so():
    picture = svg.table(uno.new_game(3, rules=uno.ALL_WILD, seed=1))
    assert colours(elements(picture)) == set()
    assert "no colours" in contents(picture, "text")


def test_a_colour_that_is_yet_to_be_named_is_not_a_deck_with_none():
    state = deal_where(lambda state: state.color is None)
    assert not {"no colours", *LIGHT} & set(contents(svg.table(state), "text"))


def test_a_colour_that_is_not_the_top_cards_is_named_and_frames_the_card():
    def boxes(state):
        parts = elements(seen_by(state, None))
        fills = [part.get("fill") for part in parts if tag(part) == "rect"]
        return [GROUNDS[fill] for fill in fills if fill in GROUNDS]

    plain = table("R1 | G1")
    changed = after(plain, uno.SetColor("blue"))
    assert boxes(plain) == ["red", "red"]  # The card, and the name under it.
    assert boxes(changed) == ["blue", "red", "blue"]
    assert LIGHT & set(contents(svg.table(changed), "text")) == {"blue"}
