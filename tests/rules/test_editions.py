from collections import Counter

import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
    deal_where,
    events_of,
    first_card,
    refused,
    table,
    with_cards,
)
from uno_rules import (
    Challenge,
    ChooseColor,
    Deal,
    Draw,
    Leave,
    Play,
)


def by_symbol(rules, faces):
    """Symbol: (copies, points)."""
    counts = Counter((card.symbol, rules.points(card)) for card in faces)
    return {symbol: (copies, points) for (symbol, points), copies in counts.items()}


NUMBERS = {str(number): (8, number) for number in range(1, 10)}


def test_the_112_deck_adds_one_swap_and_three_customs_worth_40():
    extra = Counter(uno.DECK_112.cards) - Counter(uno.CLASSIC.cards)
    assert len(uno.DECK_112.cards) == 112
    assert by_symbol(uno.DECK_112, extra.elements()) == {
        "wild swap hands": (1, 40),
        "wild custom": (3, 40),
    }


def test_the_flip_deck_has_these_faces():
    shared = NUMBERS | {"reverse": (8, 20), "flip": (8, 20), "wild": (4, 40)}
    light, dark = zip(*uno.FLIP.deck.pairs, strict=True)
    assert uno.FLIP.cards == light
    assert by_symbol(uno.FLIP, light) == shared | {
        "draw one": (8, 10),
        "skip": (8, 20),
        "wild draw two": (4, 50),
    }
    assert by_symbol(uno.FLIP, dark) == shared | {
        "draw five": (8, 20),
        "skip everyone": (8, 30),
        "wild draw color": (4, 60),
    }
    assert {card.color for card in dark} == {"pink", "teal", "orange", "purple", None}


def test_the_no_mercy_deck_has_these_168_cards():
    assert len(uno.NO_MERCY.cards) == 168
    assert by_symbol(uno.NO_MERCY, uno.NO_MERCY.cards) == NUMBERS | {
        **dict.fromkeys(("skip", "reverse", "draw two", "discard all"), (12, 20)),
        **dict.fromkeys(("draw four", "skip everyone"), (8, 20)),
        **dict.fromkeys(("wild reverse draw four", "wild color roulette"), (8, 50)),
        **dict.fromkeys(("wild draw six", "wild draw ten"), (4, 50)),
        "0": (8, 0),
    }


def test_no_mercy_has_its_options():
    assert repr(uno.NO_MERCY) == (
        "Rules(deck='no_mercy', target_score=1000, first_card='number_only', bluffing='free', "
        "drawing='until_playable', drawn_card='must_play', stacking='rising', seven_zero=True, "
        "hand_limit=25, knockout_points=250, uno_after_swap=True)"
    )


class TestDeck112:
    shuffling = with_cards(uno.WILD_SHUFFLE_HANDS)

    def test_swapping_hands_is_a_choice(self):
        state = table("wild_swap_hands R1 | G1 G2", rules=uno.DECK_112)
        swapped = after(state, Play(0, "wild swap hands", color="red", target=1))
        assert (swapped.hands, swapped.exposed) == ((cards("G1 G2"), cards("R1")), None)
        kept = after(state, Play(0, "wild swap hands", color="red"))
        assert (kept.hands, kept.exposed) == ((cards("R1"), cards("G1 G2")), 0)
        assert [play.target for play in uno.legal_actions(state, 0)[:4]] == [None, None, 1, 1]

    @pytest.mark.parametrize("card", ["wild_swap_hands", "wild_shuffle_hands"])
    def test_as_a_last_card_it_wins_and_no_hand_moves(self, card):
        state = table(
            f"{card} | G1 G2", rules=with_cards(uno.WILD_SHUFFLE_HANDS, rules=uno.DECK_112)
        )
        assert refused(state, Play(0, card, color="red", target=1)) == "target_not_allowed"
        assert after(state, Play(0, card, color="red")).result.hands == ((), cards("G1 G2"))

    @pytest.mark.parametrize("symbol", ["wild swap hands", "wild custom"])
    def test_as_a_first_card_each_is_a_plain_wild(self, symbol):
        state = after(first_card(symbol, rules=uno.DECK_112), ChooseColor(1, "red"))
        assert (state.turn, state.phase) == (1, "turn")

    @pytest.mark.parametrize(("direction", "sizes"), [(1, (2, 3, 2)), (-1, (2, 2, 3))])
    def test_shuffled_hands_are_dealt_starting_with_the_next_player(self, direction, sizes):
        state = table(
            "wild_shuffle_hands R1 | G1 | B1 B2 B3 B4 B5", rules=self.shuffling, direction=direction
        )
        state = after(state, Play(0, "wild shuffle hands", color="red"))
        assert (state.hand_sizes, state.exposed) == (sizes, None)
        assert events_of(state, uno.HandsMoved)[0].cause == "shuffle"
        assert Counter(sum(state.hands, ())) == Counter(cards("R1 G1 B1 B2 B3 B4 B5"))


def flip_table(hands, discards="R5", draws="", **settings):
    return table(hands, discards, draws, rules=uno.FLIP, **settings)


def dark_table(draws_after_flip, hand=("R1", "B2"), **options):
    """Seat 0 is to play on teal 1, holding wild draw color and the backs of `hand`."""
    backs = {dark: (light, dark) for light, dark in reversed(uno.FLIP.deck.pairs)}
    bottom = [backs[card] for card in reversed(cards(draws_after_flip))]
    hands = [
        [("Y6", "wild draw color"), *hand],
        [("G6", "wild draw color"), "G8"],
        ["red flip", "Y7", "Y8"],
    ]
    rules = uno.FLIP.replace(**options)
    named = uno.from_position(
        hands=hands, discard_pile=["Y2", "R5"], draw_pile=bottom, rules=rules, seed=1
    )
    pile = list(zip(named.draw_pile, uno.to_dict(named)["other_side"]["draw_pile"], strict=True))
    pile = pile[len(bottom) :] + bottom
    state = uno.from_position(
        hands=hands, discard_pile=["Y2", "R5"], draw_pile=pile, rules=rules, turn=2
    )
    return after(state, Play(2, "red flip"))


class TestFlip:
    def test_a_player_sees_the_backs_of_the_others_and_of_the_next_card_but_not_their_own(self):
        state = flip_table("R1 B2 | G1", draws="Y3")
        view = uno.view_for(state, 0)
        assert (view.side, view.backs) == ("light", ((), cards("orange_5")))
        assert (str(view.draw_back), state.backs[0]) == ("pink draw five", cards("pink_3 orange_8"))

    def test_a_one_sided_deck_has_no_side_or_backs(self):
        state = table("R1 | G1")
        for shown in (state, uno.view_for(state, 0)):
            assert (shown.side, shown.backs, shown.draw_back) == (None, None, None)

    def test_pairs_are_allotted_before_faces(self):
        state = uno.from_position(
            hands=[["R1"], [("R1", "pink 3")]], discard_pile=["R5"], rules=uno.FLIP
        )
        assert state.backs == (cards("purple_2"), cards("pink_3"))

    def test_a_flip_turns_over_both_piles_as_blocks_and_every_hand(self):
        before = flip_table("red_flip R1 B2 | G1", "Y2 R5", "Y3")
        state = after(before, Play(0, "red flip"))
        assert (state.side, state.color, state.turn) == ("dark", "teal", 1)
        assert state.colors == ("pink", "teal", "orange", "purple")
        assert state.discard_pile == cards("pink_8 pink_2 teal_1")
        assert state.hands == (cards("pink_3 orange_8"), cards("orange_5"))
        assert (str(state.draw_pile[-1]), state.draw_back) == (
            "pink draw five",
            before.draw_pile[-1],
        )

    def test_the_uncovered_card_has_no_effect_and_cannot_be_jumped_on(self):
        # Yellow 3 and yellow 4 both have pink draw five behind them.
        state = after(
            flip_table("red_flip R1 B2 | G1 | Y4 G2", "Y3 R5", jump_in=True), Play(0, "red flip")
        )
        assert (str(state.top), state.turn, state.hand_sizes) == ("pink draw five", 1, (2, 1, 2))
        assert refused(state, Play(2, "pink draw five")) == "not_your_turn"

    def uncovering_a_wild(self, hand, **options):
        pile = [("Y1", "wild"), "R5"]
        state = uno.from_position(
            hands=[hand, ["G1"], ["G2"]], discard_pile=pile, rules=uno.FLIP.replace(**options)
        )
        return after(state, Play(0, "red flip"))

    def test_the_flips_player_names_the_colour_of_an_uncovered_wild_and_the_turn_passes(self):
        state = self.uncovering_a_wild(["red flip", "R1"])
        assert (state.turn, state.after_color, state.exposed) == (0, "end_turn", 0)
        assert refused(state, ChooseColor(0, "red")) == "wrong_color"
        state = after(state, ChooseColor(0, "teal"))
        assert (state.turn, state.color, state.exposed) == (1, "teal", None)

    def test_a_last_flip_still_flips_nobody_names_a_colour_and_the_dark_side_is_scored(self):
        state = self.uncovering_a_wild(["red flip"])
        assert (state.side, state.color, state.phase) == ("dark", None, "round_over")
        assert state.scores == (5 + 20, 0, 0)  # Orange 5 and teal draw five.

    def test_each_round_starts_light(self):
        state = after(self.uncovering_a_wild(["red flip"], first_card="number_only"), Deal(0))
        assert state.side == "light"

    def test_a_first_flip_turns_the_game_dark_and_a_wild_that_it_shows_is_plain(self):
        assert first_card("flip", rules=uno.FLIP).side == "dark"
        state = deal_where(lambda s: s.top.symbol == "wild draw color", rules=uno.FLIP)
        state = after(state, ChooseColor(1, "pink"))
        assert (state.turn, state.hand_sizes) == (1, (7, 7, 7, 7))

    def test_wild_draw_two_follows_the_wild_draw_four_rules(self):
        state = after(
            flip_table("wild_draw_two B1 B2 | G1"), Play(0, "W+2", color="red"), Challenge(1)
        )
        assert state.hand_sizes == (2, 5)
        assert all(
            uno.new_game(2, rules=uno.FLIP, seed=s).top.symbol != "wild draw two"
            for s in range(150)
        )

    def test_draw_one_costs_one(self):
        assert after(flip_table("red_draw_one B1 B2 | G1"), Play(0, "red draw one")).hand_sizes == (
            2,
            2,
        )

    def draw_color(self, **settings):
        state = dark_table("pink_1 wild purple_9 pink_4 pink_5", **settings)
        return after(state, Play(0, "wild draw color", color="purple"))

    def test_wild_draw_color_is_drawn_until_the_colour_and_a_wild_does_not_stop_it(self):
        state = self.draw_color()
        assert (state.penalty.count, state.penalty.until_color) == (0, "purple")
        state = after(state, Draw(1))
        assert (state.hands[1][2:], state.turn) == (cards("pink_1 wild purple_9"), 2)

    def test_a_failed_challenger_draws_to_the_colour_and_then_two(self):
        assert after(self.draw_color(), Challenge(1)).hand_sizes == (2, 7, 2)

    def test_a_failed_challenger_who_is_knocked_out_draws_no_more(self):
        state = after(self.draw_color(hand_size=1, hand_limit=4), Challenge(1))
        assert (state.knocked_out, state.hand_sizes) == ((1,), (2, 0, 2))

    def test_a_caught_bluffer_draws_to_the_colour_instead(self):
        state = after(
            self.draw_color(hand=("R1", "G2")), Challenge(1)
        )  # Green 2 has teal behind it.
        assert (state.hand_sizes, state.turn) == ((5, 2, 2), 1)

    def test_wild_draw_color_waits_only_for_a_challenge_and_is_never_answered(self):
        options = {"stacking": "any", "deflect": True, "jump_in": True}
        assert uno.legal_actions(self.draw_color(**options), 1) == (Draw(1), Challenge(1))
        state = self.draw_color(bluffing="free", **options)
        assert (state.hand_sizes, state.turn, uno.legal_actions(state, 1)) == ((2, 5, 2), 2, ())

    def test_action_cards_cannot_be_taken_out(self):
        with pytest.raises(uno.RulesError, match="two-sided"):
            uno.FLIP.replace(action_cards=False)


def merciless(hands, discards="R5", draws="", **settings):
    return table(hands, discards, draws, rules=uno.NO_MERCY, **settings)


class TestNoMercy:
    def test_penalties_stack_upwards(self):
        state = merciless("red_draw_four B1 B2 | G+2 W+6 G1 | W+10 Y1 Y2")
        state = after(state, Play(0, "red draw four"))
        assert refused(state, Play(1, "G+2")) == "penalty_owed"
        state = after(state, Play(1, "W+6", color="red"), Play(2, "W+10", color="red"))
        assert (state.turn, state.penalty.count) == (0, 20)

    def test_discard_all_puts_the_rest_of_its_colour_under_it_with_no_effect(self):
        state = merciless("RS B1 red_discard_all R+2 B2 R0 | G1 | G2")
        state = after(state, Play(0, "red discard all"))
        assert state.discard_pile == cards("R5 RS R+2 R0 red_discard_all")
        assert (state.hands[0], state.turn, state.phase) == (cards("B1 B2"), 1, "turn")

    def test_the_call_and_going_out_are_judged_after_discarding_all(self):
        state = merciless("red_discard_all R1 B1 | G1")
        assert Play(0, "red discard all", uno=True) in uno.legal_actions(state, 0)
        assert after(state, Play(0, "red discard all")).exposed == 0
        state = merciless("red_discard_all R1 | G1")
        assert refused(state, Play(0, "red discard all", uno=True)) == "false_uno"
        assert after(state, Play(0, "red discard all")).result.winners == (0,)
        state = merciless("red_discard_all R1 R2 | G1", finish_on="number")
        assert refused(state, Play(0, "red discard all")) == "cannot_finish"

    def test_skip_everyone_goes_again_and_does_not_deflect(self):
        assert (
            after(merciless("red_skip_everyone B1 B2 | G1 | G2"), Play(0, "red skip everyone")).turn
            == 0
        )
        state = after(merciless("R+2 B1 B2 | red_skip_everyone G1", deflect=True), Play(0, "R+2"))
        assert refused(state, Play(1, "red skip everyone")) == "penalty_owed"

    def reverse_draw_four(self, rest, **settings):
        state = merciless(f"wild_reverse_draw_four {rest}", **settings)
        return after(state, Play(0, "wild reverse draw four", color="red"))

    def test_wild_reverse_draw_four_reverses_and_then_the_next_player_owes(self):
        state = self.reverse_draw_four("B1 B2 | G1 | G2")
        assert (state.direction, state.turn, state.penalty.count) == (-1, 2, 4)

    @pytest.mark.parametrize("option", ["skip", "reverse"])
    def test_with_two_players_its_own_player_owes_and_cannot_challenge(self, option):
        state = self.reverse_draw_four(
            "B1 B2 | G1", two_player_reverse=option, bluffing="challenge"
        )
        assert uno.legal_actions(state, 0) == (Draw(0),)
        assert after(state, Draw(0)).turn == 1

    def test_as_a_last_card_with_two_players_the_other_draws(self):
        assert self.reverse_draw_four("| G1").hand_sizes == (0, 5)

    def roulette(self, rest="B1 B2 | G1 | wild_color_roulette G2"):
        state = merciless(f"wild_color_roulette {rest}", draws="R1 W+6 B4 B5", jump_in=True)
        return after(state, Play(0, "wild color roulette"))

    def test_the_roulettes_victim_names_a_colour_draws_face_up_to_it_and_misses_the_turn(self):
        state = self.roulette()
        assert (state.turn, state.after_color, state.penalty, uno.legal_actions(state, 2)) == (
            1,
            "roulette",
            None,
            (),
        )
        state = after(state, ChooseColor(1, "blue"))
        assert (state.turn, state.color) == (2, "blue")
        assert events_of(uno.view_for(state, None), uno.CardsDrawn)[0].cards == cards("R1 W+6 B4")

    def test_a_roulette_is_outside_stacking(self):
        state = after(
            merciless("R+2 B1 B2 | wild_color_roulette G1", stacking="any"), Play(0, "R+2")
        )
        assert refused(state, Play(1, "wild color roulette")) == "penalty_owed"

    def test_a_last_roulette_has_no_effect(self):
        assert self.roulette("| G1").result.hands == ((), cards("G1"))

    def test_if_the_roulettes_victim_leaves_the_next_only_names_the_colour_and_plays(self):
        state = after(self.roulette(), Leave(1), ChooseColor(2, "blue"))
        assert (state.turn, state.hand_sizes) == (2, (2, 0, 2))

    def test_drawing_to_a_colour_stops_when_the_piles_are_empty(self):
        state = merciless(
            "wild_color_roulette B1 B2 | G1 | G2", draws="R1", rest_to=2, hand_limit=None
        )
        state = after(state, Play(0, "wild color roulette"), ChooseColor(1, "blue"))
        assert (state.hands[1], state.turn) == (cards("G1 R1 R5"), 2)

    @pytest.mark.parametrize(
        ("symbol", "turn", "size"),
        [("draw four", 2, 11), ("skip everyone", 1, 7), ("discard all", 1, 7)],
    )
    def test_as_a_first_card_only_a_draw_card_does_anything(self, symbol, turn, size):
        state = first_card(symbol, rules=uno.NO_MERCY.replace(first_card="apply"))
        assert (state.turn, state.hand_sizes) == (turn, (7, size, 7, 7))

    def test_no_wild_can_start(self):
        rules = uno.NO_MERCY.replace(first_card="apply")
        assert all(uno.new_game(2, rules=rules, seed=seed).top.color for seed in range(100))


def test_a_deal_that_uses_up_a_two_sided_deck_says_that_the_pile_is_empty():
    state = uno.new_game(3, rules=uno.FLIP.replace(hand_size=37, first_card="number_only"), seed=1)
    assert uno.DrawBackChanged(None) in state.events
