import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    first_card,
    table,
    with_cards,
)
from uno_rules import (
    CardSpec,
    Challenge,
    Play,
)
from uno_rules import effects as fx


def spec(card, *effects, copies=2, points=30):
    return CardSpec(card, copies=copies, points=points, effects=effects)


EIGHT = with_cards(spec("wild draw eight", fx.DrawCards(8), points=80), stacking="rising")


def test_a_custom_draw_wild_stacks_can_be_challenged_and_shows_in_events():
    state = table("R+2 B1 B2 | wild_draw_eight G1 G2 | Y1", rules=EIGHT)
    state = after(state, Play(0, "R+2"), Play(1, "Wild draw eight", color="green"))
    assert state.events[0].describe(state.names) == "Player 1 plays wild draw eight."
    assert after(state, Challenge(2)).hand_sizes == (2, 2, 13)


def test_a_custom_card_scores_and_saves_and_loads():
    state = after(table("R1 | wild_draw_eight", rules=EIGHT), Play(0, "R1"))
    assert state.scores == (80, 0)
    assert uno.loads(uno.dumps(state), uno.State) == state
    assert str(EIGHT.parse_card("W+8")) == "wild draw eight"


def test_custom_cards_match_by_symbol_and_bring_their_colour():
    rules = with_cards(spec("red zap"), spec("pink zap"))
    state = after(table("pink_zap B1 B2 | G1", "red_zap", rules=rules), Play(0, "pink zap"))
    assert (state.color, state.colors) == ("pink", ("red", "yellow", "green", "blue", "pink"))


@pytest.mark.parametrize(
    ("effects", "turn", "sizes"),
    [
        ((fx.Skip(), fx.Skip()), 3, (2, 1, 1, 1, 1)),
        ((fx.DrawCards(1), fx.DrawCards(2)), 2, (2, 4, 1, 1, 1)),
        ((fx.Skip(), fx.DrawCards(1)), 3, (2, 1, 2, 1, 1)),
        ((fx.Skip(), fx.Reverse()), 3, (2, 1, 1, 1, 1)),
        ((fx.DrawCards(1), fx.Reverse()), 3, (2, 1, 1, 1, 2)),
        ((fx.RotateHands(), fx.Reverse()), 4, (1, 1, 1, 1, 2)),
        ((fx.RotateHands(), fx.DrawCards(2)), 2, (1, 4, 1, 1, 1)),
        ((fx.DrawUntilColor(),), 2, (2, 3, 1, 1, 1)),
    ],
)
def test_several_effects_combine_in_a_fixed_order(effects, turn, sizes):
    rules = with_cards(spec("red zap", *effects))
    state = after(
        table("red_zap B1 B2 | G1 | G2 | G3 | G4", draws="B9 R9", rules=rules), Play(0, "red zap")
    )
    assert (state.turn, state.hand_sizes) == (turn, sizes)


def test_a_card_that_only_skips_deflects_by_one_seat():
    rules = with_cards(spec("red skip twice", fx.Skip(), fx.Skip()), deflect=True)
    state = table("R+2 B1 B2 | red_skip_twice G1 G2 | Y1 | Y2", rules=rules)
    assert after(state, Play(0, "R+2"), Play(1, "red skip twice")).turn == 2


def test_with_cards_replaces_and_removes_and_leaves_the_old_deck_alone():
    deck = uno.CLASSIC.deck.with_cards(spec("red 5", copies=3, points=9), spec("wild", copies=0))
    assert (len(deck), deck.spec("R5").points, len(uno.CLASSIC.deck)) == (105, 9, 108)


def test_a_table_may_change_what_a_flip_card_is_worth():
    rules = with_cards(spec("pink draw five", fx.DrawCards(5), points=40), rules=uno.FLIP)
    assert rules.points("pink +5") == 40
    assert uno.loads(uno.dumps(rules), uno.Rules) == rules


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: spec("red zap", copies=-1), "copies of red zap"),
        (lambda: spec("red zap", points=1.5), "points of red zap"),
        (lambda: spec("zap"), "starts with a colour"),
        (lambda: spec("red wild zap"), "starts with a colour"),
        (lambda: spec("red <b>"), "letters, digits"),
        (lambda: spec("red " + "z" * 41), "up to 40"),
        (lambda: spec("red zap", fx.Skip), "is not an effect"),
        (lambda: spec("red zap", fx.Effect()), "is not an effect"),
        (lambda: fx.DrawCards(0), "from 1"),
        (lambda: fx.SwapHands(optional="yes"), "True or False"),
        (lambda: spec("red zap", fx.Reverse(), fx.Reverse()), "once"),
        (lambda: spec("red zap", fx.Flip(), fx.Skip()), "only effect"),
        (lambda: spec("wild zap", fx.DiscardColor()), "coloured card"),
        (lambda: spec("red zap", fx.ColorRoulette()), "needs a wild"),
        (lambda: spec("red zap", fx.SwapHands(), fx.RotateHands()), "one way"),
        (lambda: spec("red zap", fx.SkipEveryone(), fx.DrawCards(1)), "no next player"),
        (lambda: spec("red zap", fx.DrawCards(1), fx.DrawUntilColor()), "a number of cards or"),
        (lambda: spec("wild zap", fx.DrawCards(1), fx.SwapHands()), "cannot move hands"),
        (lambda: spec("red zap", fx.DrawCards(1), fx.Skip()), "already costs"),
        (lambda: with_cards(spec("red zap", fx.Flip())), "two-sided"),
        (lambda: with_cards(spec("red zap", copies=893)), "1,001"),
        (lambda: with_cards(spec("red zap"), spec("red zap")), "listed twice"),
        (lambda: with_cards(spec("red skp", copies=0)), "did you mean 'red skip'"),
        (lambda: with_cards("red zap"), "CardSpec"),
        (lambda: with_cards(spec("red zap"), rules=uno.FLIP), "pairs to match"),
        (
            lambda: with_cards(spec("red 7", fx.RotateHands()), seven_zero=True),
            "seven_zero .* red 7",
        ),
        (lambda: uno.Deck([]), "1 to 1,000"),
        (lambda: uno.Deck([spec("red 1")], pairs=["red 1"]), "two faces"),
        (lambda: uno.Rules(deck=uno.Deck([spec("red 1", copies=14)])), "try hand_size=6"),
        (
            lambda: uno.Rules(
                deck=uno.Deck([spec("wild", fx.ColorRoulette(), copies=30), spec("wild zap")])
            ),
            "no colour",
        ),
        (lambda: uno.Rules(deck=uno.Deck([spec("red 0", copies=30, points=0)])), "worth a point"),
        (
            lambda: uno.Rules(
                deck=uno.Deck([spec("red zap", copies=30)]), first_card="number_only"
            ),
            "start",
        ),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_before_any_game(make, cause):
    with pytest.raises(uno.RulesError, match=cause):
        make()


def test_colours_come_in_the_order_of_the_deck():
    rules = uno.Rules(deck=uno.Deck([spec("blue 1", copies=9), spec("red 1", copies=9)]))
    assert uno.new_game(2, rules=rules).colors == ("blue", "red")


def test_a_target_needs_points_that_can_be_scored():
    specs = [spec("red 1", copies=20, points=0), spec("pink 1", copies=20)]
    with pytest.raises(uno.RulesError, match="worth a point"):
        uno.Rules(deck=uno.Deck(specs, pairs=[("red 1", "pink 1")] * 20))
    assert (
        uno.Rules(deck=uno.Deck(specs[:1]), hand_limit=9, knockout_points=100).target_score == 500
    )


def test_a_coloured_first_card_that_draws_to_its_colour_is_served():
    state = first_card("fish", rules=with_cards(spec("red fish", fx.DrawUntilColor(), copies=9)))
    *misses, hit = state.hands[1][7:]
    assert (hit.color, state.turn) == ("red", 2)
    assert all(card.color != "red" for card in misses)
