"""What `explain` and `describe` say of cards with several effects, and of the editions."""

import pytest

import uno_rules as uno
from tests.support.tables import with_cards
from uno_rules import effects as fx


def explained(*effects, card="red zap", language="en"):
    rules = with_cards(uno.CardSpec(card, copies=1, points=1, effects=effects))
    return rules.explain(card, language=language)


@pytest.mark.parametrize(
    ("effects", "sentence"),
    [
        ([fx.DrawCards(3), fx.Reverse()], "turns the direction and makes the next player draw 3"),
        ([fx.Skip(), fx.Reverse(), fx.Skip()], "turns the direction and skips 2 players"),
        ([fx.DrawCards(1), fx.DrawCards(2)], "makes the next player draw 3"),
        ([fx.SwapHands(optional=True)], "may swap hands with a chosen player"),
        (
            [fx.Skip(), fx.RotateHands(), fx.Reverse(), fx.DiscardColor()],
            "discards every card of its colour, turns the direction, "
            "moves every hand one seat on and skips a player",
        ),
        ([fx.DrawUntilColor()], "makes the next player draw until they get its colour"),
    ],
)
def test_effects_are_told_added_up_and_in_the_order_in_which_they_happen(effects, sentence):
    assert f" It {sentence}. " in explained(*effects)


def test_the_roulette_is_told_to_its_end():
    assert "name a colour and draw until they get it." in uno.NO_MERCY.explain(
        "wild color roulette"
    )


def test_chinese_joins_verbs_unlike_nouns():
    assert "改变出牌方向，并跳过一位玩家" in explained(fx.Reverse(), fx.Skip(), language="zh")  # noqa: RUF001
