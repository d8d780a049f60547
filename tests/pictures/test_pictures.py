import re
from io import BytesIO
from random import Random

import pytest

import uno_rules as uno
from tests.pictures.reading import (
    EDITIONS,
    SHAPES,
    cards_shown,
    contents,
    elements,
    seen_by,
    tags,
    without_colours,
    words,
)
from tests.support.chance import playthrough, random_game, random_rules
from tests.support.tables import after, table
from tests.tools import gallery
from uno_rules import svg


def test_the_editions_cards_and_the_back_need_no_font_and_no_ids():
    for picture in (*map(svg.card, EDITIONS), svg.back()):
        assert tags(picture) <= SHAPES
        assert not re.search(r"\b(id|class|style|href)=|url\(", picture)


def test_no_two_cards_look_alike_even_without_their_colours():
    assert len({without_colours(svg.card(card)) for card in EDITIONS}) == len(EDITIONS) == 145


def test_a_card_has_its_name_as_its_title():
    assert contents(svg.card("Y+2"), "title") == ["yellow draw two"]
    assert svg.card("Y+2") == svg.card(uno.Card("yellow", "draw two"))


@pytest.mark.parametrize(
    "name",
    ["yellow 12", "wild draw eight", "red " + "9" * 40, "blue sphinx of black quartz judge my vow"],
)
def test_a_custom_card_in_plain_letters_needs_no_font(name):
    assert tags(svg.card(name)) <= SHAPES
    assert contents(svg.card(name), "title") == [name]


def test_custom_cards_look_different_from_each_other():
    names = ["red 1", "red 12", "red 21", "red steal", "red stale", "wild fire", "wildfire"]
    assert len({without_colours(svg.card(name)) for name in names}) == len(names)


@pytest.mark.parametrize("symbol", ["kráľovná noci", "обмен картами", "交换手牌" * 10, "تبديل"])
def test_a_custom_card_in_any_script_is_written_out_in_full(symbol):
    written = "".join(contents(svg.card(f"red {symbol}"), "text"))
    assert symbol.replace(" ", "") in written.replace(" ", "")


@pytest.mark.parametrize("language", [code for code in uno.LANGUAGES if code != "en"])
def test_pictures_speak_every_language(language):
    view = uno.view_for(table("B1 | G3"), 0)
    picture = svg.table(view, language=language)
    assert view.top.describe(language=language) in contents(picture, "title")
    assert not {"Round 1", "105 to draw", "red", "1 card"} & set(contents(picture, "text"))
    assert svg.back(language=language) != svg.back()


def test_a_language_renames_a_card_and_changes_only_a_face_that_is_written_out():
    own = uno.Language("en", words={"red": "fire", "skip": "ice", "wild steal": "Hook & <Eye>"})
    assert svg.card("RS", language=own) == svg.card("RS").replace("red skip", "fire ice")
    hook = svg.card("wild steal", language=own)
    assert contents(hook, "title") == ["Hook & <Eye>"]
    assert "Hook & <Eye>" in words(hook)
    assert "fire" in contents(svg.table(table("B1 | G3"), language=own), "text")


def test_a_view_shows_its_own_hand_and_the_top_card():
    state = table("R1 B2 | G3 G4 | Y7")
    assert cards_shown(seen_by(state, 1)) == ["green 3", "green 4", "red 5"]
    assert cards_shown(seen_by(state, None)) == ["red 5"]


def test_each_visible_hand_is_sorted():
    titles = contents(svg.table(table("W B1 RS R9 | G3 Y7")), "title")
    shown = [title for title in titles if title in map(str, EDITIONS) and title != "red 5"]
    assert shown == ["yellow 7", "green 3", "red 9", "red skip", "blue 1", "wild"]


@pytest.mark.parametrize("players", [2, 5])
def test_pygame_loads_the_whole_table(players):
    pygame = pytest.importorskip("pygame")
    state = uno.new_game(players, rules=uno.ATTACK, seed=1)
    picture = seen_by(after(state, uno.AskToChoose(0, "Well?", ["yes", "no"])), 0)
    root = elements(picture)[0]
    surface = pygame.image.load(BytesIO(picture.encode()), "table.svg")
    assert picture.count("<svg") == 1
    assert surface.get_size() == (int(root.get("width")), int(root.get("height")))
    assert surface.get_at((surface.get_width() // 2, surface.get_height() - 4)).a == 255


def test_a_state_shows_every_hand():
    assert cards_shown(svg.table(table("R1 B2 | G3"))) == ["blue 2", "green 3", "red 1", "red 5"]


def test_open_hands_lie_face_up_for_those_who_see_them():
    state = table("R1 | G3 | Y7 | B2", partners=True, open_hands="partner")
    assert cards_shown(seen_by(state, 0)) == ["red 1", "red 5", "yellow 7"]
    assert cards_shown(seen_by(state, None)) == ["red 5"]


def test_a_views_picture_does_not_depend_on_what_is_hidden():
    one, other = table("R1 B2 | G3 G4", draws="Y1"), table("R1 B2 | W Y9", draws="B8")
    assert seen_by(one, 0) == seen_by(other, 0)
    assert seen_by(one, 1) != seen_by(other, 1)


def test_flip_shows_the_backs_of_the_others_and_of_the_draw_pile():
    view = uno.view_for(uno.new_game(2, rules=uno.FLIP, seed=1), 0)
    seen = [*view.hand, *view.backs[1], view.draw_back, view.top]
    assert cards_shown(svg.table(view)) == sorted(map(str, seen))


def test_the_hands_that_were_scored_are_shown_to_all():
    state = after(table("R1 | G3 G4"), uno.Play(0, "R1"))
    assert cards_shown(seen_by(state, None)) == ["green 3", "green 4", "red 1", "red 5"]


def test_the_points_of_a_round_are_shown_also_to_a_newcomer():
    state = after(table("R1 | G3 G4"), uno.Play(0, "R1"), uno.Join("Cy"))
    assert "0 cards · +7 points" in contents(seen_by(state, 2), "text")


def test_a_large_hand_shows_every_card():
    assert len(cards_shown(seen_by(table("R1 | B2", rest_to=0), 0))) == 107


def test_the_table_tells_the_scores_the_piles_and_the_colour():
    state = table("W R1 R2 | G3", names=["Ada", "Bo"], scores=[120, 1])
    shown = contents(seen_by(after(state, uno.Play(0, "W", color="blue")), 1), "text")
    assert {"Ada", "120 points", "2 cards", "Bo", "103 to draw", "blue", "Round 1"} <= set(shown)


def test_the_table_tells_the_direction():
    state = table("RR R1 R2 | G3 | B1")
    assert "play goes clockwise" in contents(svg.table(state), "title")
    assert "play goes anticlockwise" in contents(
        svg.table(after(state, uno.Play(0, "RR"))), "title"
    )


def test_the_table_tells_who_is_awaited_and_for_what():
    state = after(table("R+2 R1 R2 | G3", names=["Ada", "Bo"], stacking="same"), uno.Play(0, "R+2"))
    assert "Bo has to answer a penalty of 2 cards." in words(svg.table(state))
    assert "You owe 2 cards" in words(seen_by(state, 1))


def test_the_table_tells_how_many_rounds_there_are():
    assert "Round 1 of 3" in contents(svg.table(table("R1 | G3", rounds=3)), "text")


def test_the_table_tells_who_can_be_caught():
    state = table("R1 R2 | G3")
    assert "has not called UNO" in words(seen_by(after(state, uno.Play(0, "R1")), 1))
    assert "has not called UNO" not in words(seen_by(after(state, uno.Play(0, "R1", uno=True)), 1))


@pytest.mark.parametrize(
    "name", ["<script>x</script>", '"><a href="x">&amp;', "]]></text>", "a\0\ud800\uffff\u202eb"]
)
def test_a_name_stays_text(name):
    picture = svg.table(table("R1 | G3", names=[name, "Bo"]))
    assert tags(picture) == SHAPES | {"text"}
    assert "\u202e" not in picture
    assert not name.isprintable() or name in contents(picture, "text")


def test_a_long_name_is_cut_short():
    shown = contents(svg.table(table("R1 | G3", names=["Ada", "W" * 100])), "text")
    assert any(re.fullmatch("W{10,30}…", line) for line in shown)


@pytest.mark.parametrize("seed", range(6))
def test_any_moment_of_a_game_can_be_drawn_for_anyone(seed):
    rng = Random(seed)
    start = random_game(
        rng, random_rules(rng).replace(target_score=None, scoring="winner_collects")
    )
    moments = {}
    for state, action in playthrough(start, rng, comings_and_goings=0.05):
        moments[state.phase] = state
        last = state, action
    for state in (*moments.values(), uno.apply(*last)):
        for seat in (None, 0, state.turn):
            assert str(state.top) in cards_shown(seen_by(state, seat))


def test_pictures_are_text_that_shows_itself_in_a_notebook():
    for picture in (svg.card("R5"), svg.back(), svg.table(table("R1 | G3"))):
        assert isinstance(picture, str)
        assert picture._repr_svg_() == picture


def test_a_card_a_view_and_a_state_show_themselves_in_a_notebook():
    state = table("R1 | G3")
    assert state.top._repr_svg_() == svg.card("R5")
    assert state._repr_svg_() == svg.table(state)
    assert uno.view_for(state, 1)._repr_svg_() == seen_by(state, 1)


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: svg.card(5), "must be a Card or text"),
        (lambda: svg.card("red <b>"), "is not a card"),
        (lambda: svg.card("W", colors="red"), "colors must be a list"),
        (lambda: svg.card("W", colors=["gren"]), "green"),
        (lambda: svg.table("red 5"), "a State or a View"),
        (lambda: svg.card("R5", language="xx"), "no language 'xx'"),
        (lambda: svg.back(language="xx"), "no language 'xx'"),
        (lambda: svg.table(table("R1 | G3"), language="xx"), "no language 'xx'"),
    ],
)
def test_what_cannot_be_drawn_is_refused(draw, message):
    with pytest.raises(uno.UnoError, match=message):
        draw()


def test_the_manuals_pictures_agree_with_the_code():
    stale = [
        name
        for name, picture in gallery.pictures().items()
        if (gallery.IMAGES / name).read_text(encoding="utf-8") != f"{picture}\n"
    ]
    assert not stale, "run python -m tests.tools.gallery"
