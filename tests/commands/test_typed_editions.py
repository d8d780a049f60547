"""The cards of All Wild and Attack, which the frozen spellings do not know."""

import attrs
import pytest

import uno_rules as uno
from tests.support.tables import table
from tests.support.typists import refusal
from uno_rules import Play, mods

NAMES = ["Ada", "Bo", "Cy"]
ALL_WILD = uno.view_for(uno.new_game(NAMES, rules=uno.ALL_WILD, seed=1), 0)
ATTACK = uno.view_for(uno.new_game(NAMES, rules=uno.ATTACK, seed=1), 0)


@pytest.mark.parametrize(
    ("view", "card", "anywhere", "in_its_deck"),
    [
        (ATTACK, "red hit two", "red hit 2 | rh2 | hit r", "r+2"),
        (ATTACK, "wild attack", "attack | w atk", "watt"),
        (ALL_WILD, "wild reverse", "wild rev | wrev", "wr | reverse"),
        (ALL_WILD, "wild skip", "skip wild | WILD_SKIP", "ws | skip"),
        (ALL_WILD, "wild skip two", "wild skip 2 | ws2 | double skip", "sk2"),
        (ALL_WILD, "wild target draw two", "wild target +2 | target", "wt"),
        (ALL_WILD, "wild forced swap", "forced swap | wfs", "swap | wild swap hands"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_new_card_has_short_forms(view, card, anywhere, in_its_deck):
    for text in (card, *anywhere.split(" | ")):
        assert str(uno.Card.parse(text)) == card
    for text in (card, *anywhere.split(" | "), *in_its_deck.split(" | ")):
        assert str(view.rules.parse_card(text)) == card
        assert view.parse_command(text) == (Play(0, card),)


def test_the_new_short_forms_take_nothing_from_older_cards_or_from_saves():
    read = [str(uno.Card.parse(text)) for text in ("+2 r", "wild swap", "t2")]
    assert read == ["red draw two", "wild swap hands", "teal 2"]
    assert uno.Card("red", "hit 2") != uno.Card("red", "hit two")


def test_a_new_card_takes_its_colour_and_player():
    assert ALL_WILD.parse_command("target @Bo") == (Play(0, "wild target draw two", target=1),)
    assert ATTACK.parse_play("attack b Cy") == Play(0, "wild attack", color="blue", target=2)


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_all_wild_never_suggests_a_colour(language):
    for text in ("wild bleu", "wild xx", "bleu", "xx", "p", "+3", "play", "give", "x" * 301):
        for parse in (ALL_WILD.parse_command, ALL_WILD.parse_play):
            told = refusal(parse, text, language)
            assert not any(color.describe(language=language) in told for color in uno.Color), told
            assert "colour" not in told
    with pytest.raises(uno.ParseError, match="write, for example, 'wild'"):
        uno.ALL_WILD.parse_card("xx")


def test_a_target_that_a_mod_leaves_alone_needs_no_name():
    @attrs.frozen
    class SpareBo(mods.Mod):
        def forbids(self, action, table):
            return isinstance(action, Play) and action.target == 1

    rules = uno.Rules(seven_zero=True, mods=[SpareBo()])
    view = uno.view_for(table("R7 R1 R2 | G1 | G2", rules=rules), 0)
    assert view.parse_command("r7") == (Play(0, "R7", target=2),)
