"""What `explain` and `describe` say of cards with several effects, and of the editions."""

import attrs
import pytest

import uno_rules as uno
from tests.support.tables import after, table, with_cards
from uno_rules import effects as fx
from uno_rules import mods


def explained(*effects, card="red zap", language="en"):
    rules = with_cards(uno.CardSpec(card, copies=1, points=1, effects=effects))
    return rules.explain(card, language=language)


@pytest.mark.parametrize(
    ("effects", "sentence"),
    [
        (
            [fx.DrawCards(3), fx.Reverse()],
            "reverses the direction and makes the next player draw 3",
        ),
        ([fx.Skip(), fx.Reverse(), fx.Skip()], "reverses the direction and skips 2 players"),
        ([fx.DrawCards(1), fx.DrawCards(2)], "makes the next player draw 3"),
        ([fx.SwapHands(optional=True)], "may swap hands with a chosen player"),
        (
            [fx.Skip(), fx.RotateHands(), fx.Reverse(), fx.DiscardColor()],
            "discards every card of its colour, reverses the direction, "
            "moves every hand to the next player and skips a player",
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
    assert "改变出牌方向，并且跳过一位玩家" in explained(fx.Reverse(), fx.Skip(), language="zh")  # noqa: RUF001


def test_all_wild_is_described_with_no_colour_and_with_its_custom_effect():
    lines = uno.ALL_WILD.describe().splitlines()
    assert lines[1] == "Every card is a wild, so no colour is named and nothing is a bluff."
    assert "The wild target draw two card: A chosen player draws 2 cards." in lines
    assert not any("colour" in uno.ALL_WILD.explain(card) for card in set(uno.ALL_WILD.cards))


def test_a_card_that_makes_someone_draw_is_explained_with_the_launcher():
    cards = {card.symbol: card for card in uno.ATTACK.cards}
    told = {symbol for symbol, card in cards.items() if "launcher" in uno.ATTACK.explain(card)}
    assert told == {"hit two", "wild attack"}


def test_each_mod_is_listed_in_its_own_words():
    @attrs.frozen
    class SixOnNine(mods.Mod):
        pass

    lines = uno.Rules(mods=[mods.NoWildOnWild(), SixOnNine()]).describe().splitlines()
    assert lines[-3:-1] == ["A wild cannot be played on a wild.", "A house rule: six on nine."]


def test_a_deck_is_based_on_a_box_only_if_it_has_most_of_its_cards():
    zap = uno.CardSpec("wild zap", copies=2, points=1)
    assert (
        "The All Wild deck is its starting point." in with_cards(zap, rules=uno.ALL_WILD).describe()
    )
    own = uno.Deck([uno.CardSpec("red 1", copies=30, points=1), zap])
    assert uno.Rules(deck=own).describe().splitlines()[:4] == [
        "A custom deck: 32 cards.",
        "The red 1: 30 in the deck, 1 point.",
        "The wild zap: 2 in the deck, 1 point.",
        "Each player is dealt 7 cards.",
    ]


@pytest.mark.parametrize(("language", "closed"), [("sk", ", alebo "), ("de", "kommt, oder ")])
def test_a_comma_closes_a_subordinate_clause_before_or_and_nothing_else(language, closed):
    start = uno.new_game(2, rules=uno.CLASSIC, seed=1)
    assert "," not in uno.view_for(start, start.turn).prompt(language=language)
    zap = uno.CardSpec("wild zap", copies=1, points=1, effects=[fx.DrawUntilColor()])
    state = table("wild_zap R1 R2 | G1", rules=with_cards(zap))
    view = uno.view_for(after(state, uno.Play(0, "wild zap", color="blue")), 1)
    assert closed in view.prompt(language=language)
