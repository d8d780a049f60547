from enum import Enum
from random import Random

import pytest

import uno_rules as uno
from tests.support.tables import after, table
from tests.support.typists import decomposed, full_width, refusal
from uno_rules import CallUno, Catch, Challenge, ChooseColor, Deal, Draw, Give, Pass, Play

NAMES = ["Ada", "Bo", "Žofka"]


def view_of(rules=uno.PARTY, names=NAMES):
    return uno.view_for(uno.new_game(names, rules=rules, seed=1), 0)


VIEW = view_of()


def wild(card, color, **keywords):
    return Play(0, card, color=color, **keywords)


def each_text(*rows):
    return [(text, *rest) for texts, *rest in rows for text in texts.split(" | ")]


@pytest.mark.parametrize(
    ("text", "play"),
    each_text(
        ("GREEN WILD | wild g | wg | gw | g wild | wildgreen | joker green", wild("W", "green")),
        ("wild, green | wild (green) | wild -> green | wild colour green", wild("W", "green")),
        ("green +4 | green wd4 | green wilddraw4 | g+4 | green draw four", wild("W+4", "green")),
        ("wild green +4 | +4g | wd4g | plus four wild green | d4 g", wild("W+4", "green")),
        ("W+4 B | w+4b | b w+4", wild("W+4", "blue")),
        ("r rev | rrev | rev red | reverse r | red r", Play(0, "RR")),
        ("red d2 | rd2 | d2 red | +2 r | red plus two | red draw +2", Play(0, "R+2")),
        ("skip b | blue s | b sk", Play(0, "BS")),
        ("5 g | 5g | g five | five green", Play(0, "G5")),
        ("five red | red 5! | red: 5. | 'red 5' | /r5 | **red 5** | ¡red 5!", Play(0, "R5")),
        ("p r5 | P red 5 | red 5 card | card red 5", Play(0, "R5")),
        ("draw two cards red | red draw 2 card", Play(0, "R+2")),
        ("play red 5 | red\u200b5 | red 5\ufe0f\u20e3 | red \u0665 | red\n5", Play(0, "R5")),
        ("y7 @Bo | y7@bo | @Bo y7 | y7, Bo! | y7 swap with Bo", Play(0, "Y7", target=1)),
        ("y7 žofka | y7 ZOFKA | y7 @Žofka", Play(0, "Y7", target=2)),
        ("r5 uno | UNO!!! r5 | r5, uno | 5 red and uno | r5uno", Play(0, "R5", uno=True)),
        ("uno! g+4 | green wd4, UNO", wild("W+4", "green", uno=True)),
    ),
)
def test_a_play_reads_alike_as_a_play_and_as_a_command(text, play):
    for typed in (text, decomposed(text), full_width(text)):
        assert VIEW.parse_play(typed) == play
        assert VIEW.parse_command(typed) == (play,)


@pytest.mark.parametrize(
    ("rules", "text", "play"),
    [
        (uno.NO_MERCY, "green +4", Play(0, "green draw four")),
        (uno.NO_MERCY, "d4 g", Play(0, "green draw four")),
        (uno.NO_MERCY, "green +6", wild("wild draw six", "green")),
        (uno.NO_MERCY, "g +10", wild("wild draw ten", "green")),
        (uno.NO_MERCY, "wr+4 g", wild("wild reverse draw four", "green")),
        (uno.NO_MERCY, "roulette", Play(0, "wild color roulette")),
        (uno.NO_MERCY, "discard all r", Play(0, "red discard all")),
        (uno.CLASSIC, "green +2", Play(0, "G+2")),
        (uno.FLIP, "green +2", wild("wild draw two", "green")),
        (uno.FLIP, "t skip all", Play(0, "teal skip everyone")),
        (uno.FLIP, "o+5", Play(0, "orange draw five")),
        (uno.FLIP, "teal w+colour", wild("wild draw color", "teal")),
        (uno.DECK_112, "red swap @Bo", wild("wild swap hands", "red", target=1)),
    ],
)
def test_a_colour_beside_a_symbol_is_the_coloured_card_if_the_deck_has_it(rules, text, play):
    assert view_of(rules).parse_play(text) == play
    assert view_of(rules).parse_command(text) == (play,)


@pytest.mark.parametrize(
    ("text", "action"),
    each_text(
        ("draw | DRAW! | /draw | d | draw a card | pick up | take one | draw 1", Draw(0)),
        ("pass | keep | end turn", Pass(0)),
        ("uno | UNO!!! | call uno", CallUno(0)),
        ("challenge | call bluff", Challenge(0)),
        ("deal | next round", Deal(0)),
        ("catch Žofka | catch @zofka | Žofka, catch! | call out žofka", Catch(0, 2)),
        ("blue | b | Blue. | colour blue | name blue", ChooseColor(0, "blue")),
        ("give red 5 | give r5 | discard 5 red | give r5 to Bo", Give(0, "R5")),
    ),
)
def test_every_other_action_is_a_command_and_no_play(text, action):
    for typed in (text, decomposed(text), full_width(text)):
        assert VIEW.parse_command(typed) == (action,)
    assert "did you mean" not in refusal(VIEW.parse_play, text)


@pytest.mark.parametrize(
    "text", ["r7 b7", "r7b7", "red 7, blue 7", "7 r and 7 b", "play r7 then b7"]
)
def test_a_set_comes_back_as_all_its_plays(text):
    assert VIEW.parse_command(text) == (Play(0, "R7", more=True), Play(0, "B7"))
    assert refusal(VIEW.parse_play, text).endswith("is more than one card: play one at a time")


@pytest.mark.parametrize("text", ["r7 b7 g7 @Bo uno", "uno! r7 Bo b7 g7"])
def test_the_last_card_of_a_set_takes_the_target_and_the_call(text):
    state = table("R7 B7 G7 Y1 | G1 | G2", rules=uno.PARTY, multi_play="same_number", names=NAMES)
    first = (Play(0, "R7", more=True), Play(0, "B7", more=True))
    plays = uno.view_for(state, 0).parse_command(text)
    assert plays == (*first, Play(0, "G7", target=1, uno=True))
    assert after(state, *plays[:2]).phase is uno.Phase.MORE


@pytest.mark.parametrize(
    ("hands", "text", "target"),
    [
        ("R7 B7 Y1 | G1", "r7", 1),
        ("R7 B7 Y1 | G1", "r7 b7 uno", 1),
        ("R7 B7 | G1", "r7 b7", None),  # Last cards swap nothing.
        ("R7 B7 | G1 | G2", "r7", None),
        ("R1 B7 | G1", "r7", 1),
    ],
)
def test_a_command_needs_no_name_if_only_one_player_can_be_meant(hands, text, target):
    view = uno.view_for(table(hands, seven_zero=True, multi_play="same_number"), 0)
    *first, last = view.parse_command(text)
    assert last.target == target
    assert all(play.target is None for play in first)


def test_a_swap_that_is_optional_is_never_made_unasked():
    view = uno.view_for(table("wild_swap_hands R1 R2 | G1", rules=uno.DECK_112), 0)
    assert view.parse_command("w swap red") == (wild("wild swap hands", "red"),)


def test_p_is_a_colour_or_a_player_before_it_is_play():
    assert view_of(names=["Ada", "P", "Cy"]).parse_command("7r p") == (Play(0, "R7", target=1),)
    assert view_of(uno.FLIP).parse_command("p r3") == (Play(0, "R3"),)


def test_a_number_after_draw_must_be_what_is_owed():
    state = table("W+4 R1 R2 | W+4 G1", rules=uno.PARTY)
    view = uno.view_for(after(state, wild("W+4", "red")), 1)
    assert {view.parse_command(text) for text in ("draw 4", "take four cards")} == {(Draw(1),)}
    assert view.parse_command("draw 4 blue") == (Play(1, "W+4", color="blue"),)
    assert view.parse_command("+4") == (view.parse_play("draw 4"),) == (Play(1, "W+4"),)
    assert "write, for example, 'draw 4'" in refusal(view.parse_command, "draw 2")


def test_catch_needs_no_name_while_someone_is_exposed():
    state = after(table("R1 R2 | G1 G2", names=NAMES[:2]), Play(0, "R1"))
    assert uno.view_for(state, 1).parse_command("catch!") == (Catch(1, 0),)


def test_a_card_alone_is_given_by_whoever_was_asked_for_one():
    state = after(table("B1 W | G1 G2", names=NAMES[:2]), uno.AskForCard(0, 1))
    asked, other = uno.view_for(state, 0), uno.view_for(state, 1)
    assert asked.parse_command("blue 1") == asked.parse_command("b1 @Bo") == (Give(0, "B1"),)
    assert asked.parse_command("play b1") == (asked.parse_play("b1"),) == (Play(0, "B1"),)
    assert other.parse_command("g1") == (Play(1, "G1"),)
    assert "write, for example, 'give red 5'" in refusal(asked.parse_command, "wild red")


def test_a_card_or_name_that_the_table_contradicts_is_refused():
    state = table("W+4 B1 B2 | G1 G2 | G3 G4", draws="R9", names=NAMES)
    for action, seat, text in [
        (uno.AskForCard(0, 1), 0, "give b1 to Žofka"),
        (Draw(0), 0, "keep b1"),
        (wild("W+4", "red"), 1, "challenge Žofka"),
    ]:
        assert "write, for example" in refusal(
            uno.view_for(after(state, action), seat).parse_command, text
        )


@pytest.mark.parametrize(
    ("text", "ending"),
    each_text(
        ("rde 5 | redd 5 uno", "is not a card in this deck: did you mean 'red 5'?"),
        ("yelow revrse", "did you mean 'yellow reverse'?"),
        ("pas", "'pas' is not a card or a command: did you mean 'pass'?"),
        ("chalenge", "did you mean 'challenge'?"),
        ("give rde 5", "did you mean 'give red 5'?"),
        ("wild bleu", "'bleu' is not a colour or a player: did you mean 'wild blue'?"),
        ("catch zofak", "'zofak' is not a player: did you mean 'catch Žofka'?"),
        ("catch Di", "'Di' is not a player: write, for example, 'catch Bo'"),
        ("catch", "'catch' is not a complete command: write, for example, 'catch Bo'"),
        ("give", "write, for example, 'give red 5'"),
        ("y7 @Di", "'Di' is not a player: after yellow 7, write only a name or 'uno'"),
        ("red 5 blue", "'blue' is not a player: after red 5, write only a name or 'uno'"),
        (
            "w+4 blue w+4 blue | wg wb | wild red r5",
            "a wild cannot be part of a set: play it alone",
        ),
        ("wild red blue", "a play takes one colour: leave out 'blue'"),
        ("y7 Bo Ada | y7 Bo r7 Ada", "a play takes one name: leave out 'Ada'"),
        ("wild mauve", "write, for example, 'wild, red'"),
        ("pink 5 | red flip", "is not a card in this deck: choose another card"),
        ("skip | 5 | +2 | red 10", "give both a colour and a symbol, as in 'red 5'"),
        (
            "\N{LARGE RED CIRCLE}5 | \N{LARGE RED CIRCLE} draw | hello | gone | done | Bo | ?",
            "is not a card or a command: write, for example, 'red 5', 'draw', 'pass' or 'call UNO'",
        ),
        ("red " * 100, "write a short text, such as 'red 5'"),
    ),
)
def test_a_refusal_suggests_what_is_near_and_otherwise_shows_the_form(text, ending):
    assert refusal(VIEW.parse_command, text).endswith(ending)


@pytest.mark.parametrize(
    ("view", "text", "forms"),
    [
        (view_of(uno.FLIP), "p5", ["play pink 5", "play purple 5"]),
        (
            view_of(uno.DECK_112, ["Ada", "B"]),
            "w swap b",
            ["play wild swap hands, name blue", "play wild swap hands, swap hands with B"],
        ),
        (view_of(names=["Cy", "Ada", "ada"]), "catch ADA", ["catch Ada", "catch ada"]),
    ],
)
def test_text_that_reads_two_ways_is_refused_with_both_and_each_of_those_reads(view, text, forms):
    assert refusal(view.parse_command, text).endswith(f"write '{forms[0]}' or '{forms[1]}'")
    assert len({view.parse_command(form) for form in forms}) == 2


def test_of_names_that_are_alike_the_one_typed_most_exactly_is_meant():
    names = ["Ada", "Zoe", "Zoë", "Bo", "Bo!", "???", "\N{FOX FACE}", "Blue", "Uno", "Red 5"]
    view = view_of(names=names)
    for seat, name in enumerate(names):
        assert view.parse_command(f"catch {name}") == (Catch(0, seat),)
        assert view.parse_play(f"play y7, swap hands with {name}") == Play(0, "Y7", target=seat)
    assert view.parse_command(decomposed("catch ZOË")) == (Catch(0, 2),)


def test_an_initial_is_a_colour_beside_a_card_that_takes_no_player():
    assert view_of(names=["Ada", "G"]).parse_command("wild g") == (wild("W", "green"),)


def test_a_name_is_found_however_its_letters_are_encoded():
    state = uno.new_game(["Žofka", decomposed("José"), full_width("Bo")])
    typed = [decomposed("žofka"), full_width("Žofka"), "josé", "bo"]
    assert [state.seat_of(name) for name in typed] == [0, 0, 1, 2]


def test_a_name_from_an_enum_of_text_is_its_value():
    Who = Enum("Who", {"A": "Ada", "B": "Bo", "C": "Cy"}, type=str)  # noqa: N806
    state = after(uno.new_game([Who.A, Who.B]), uno.Join(Who.C))
    assert [(type(name), name) for name in state.names] == [(str, "Ada"), (str, "Bo"), (str, "Cy")]
    assert state.seat_of(Who.B) == 1
    assert Catch(0, 1).describe([Who.A, Who.B]) == "catch Bo"


def test_a_spectator_has_no_command_to_read():
    with pytest.raises(uno.UnoError, match="spectator"):
        uno.view_for(uno.new_game(2), None).parse_command("draw")


def test_any_text_reads_or_is_refused_in_one_short_printable_line():
    pieces = (
        "r p w 5 +4 draw uno rde Bo catch give , @ { } {text} ' \\ \0 \x1b \n \ud800 \u0301 \ufdfa"
    )
    pieces, dice, view = pieces.split(" "), Random(1), view_of(uno.FLIP)
    texts = [dice.choice(("", " ")).join(dice.choices(pieces, k=4)) for _ in range(150)]
    for text in [*texts, "", "p5 " * 100, "r" * 300, "\ufdfa" * 300, "x" * 10**6]:
        try:
            assert all(action.player == 0 for action in view.parse_command(text))
        except uno.ParseError as error:
            assert error.describe().isprintable()  # noqa: PT017
            assert len(error.describe()) < 300  # noqa: PT017
