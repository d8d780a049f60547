"""`SetPenalty`, `TradeHands`, `ShowHand` of some cards, `Announce` and `TimeOut`."""

import pytest

import uno_rules as uno
from tests.hosts.support import (
    GAME_OVER,
    HANDS,
    IN_PLAY,
    ROUND_OVER,
    ZAP,
    does,
    reloaded,
    seen,
    zap_table,
)
from tests.mods import support as with_mods
from tests.support.tables import after, cards, events_of, playable, refused, table
from uno_rules import Announce, Draw, Play, SetPenalty, ShowHand, TimeOut, TradeHands

NAMES = ["Ada", "Bo", "Cy"]


def test_a_penalty_that_cannot_be_answered_is_drawn_at_once_and_play_goes_on_from_its_victim():
    state = after(table(HANDS), SetPenalty(1, 3))
    assert (state.hand_sizes, state.turn, state.penalty) == ((3, 6, 3), 2, None)
    assert after(table(HANDS, penalty_skips=False), SetPenalty(1, 3)).turn == 1


def test_a_penalty_waits_where_it_can_be_answered_and_any_draw_card_stacks_on_a_plain_top_card():
    state = after(table("R1 R2 | G1 G2 | G+2 W+4 R3", stacking="same_no_wilds"), SetPenalty(2, 5))
    assert state.penalty == uno.Penalty(5, None, False, 1, uno.Color.RED, uno.Card("red", "5"))
    assert playable(state, 2) == cards("G+2 W+4")
    assert after(reloaded(state), Play(2, "G+2")).penalty.count == 7
    assert after(state, Draw(2)).hand_sizes == (2, 2, 8)


def test_a_new_count_keeps_the_card_and_source_and_ends_the_chance_to_challenge():
    owing = after(table("W+4 R1 R2 | G1 | G+2 W+4", stacking="same"), Play(0, "W+4", color="blue"))
    state = after(owing, SetPenalty(2, 9))
    assert (state.turn, state.penalty.source, state.penalty.card) == (2, 0, owing.top)
    assert (playable(state, 2), refused(state, uno.Challenge(2))) == (
        cards("W+4"),
        "nothing_to_challenge",
    )


def test_a_count_takes_the_place_of_a_draw_until_a_colour():
    deck = uno.CLASSIC.deck.with_cards(
        uno.CardSpec("wild hunt", copies=1, points=1, effects=[uno.effects.DrawUntilColor()])
    )
    state = table("wild_hunt B1 B2 | G+2 G1", rules=uno.Rules(deck=deck, stacking="same"))
    state = after(state, Play(0, "wild hunt", color="blue"))
    assert playable(state, 1) == ()
    assert after(reloaded(after(state, SetPenalty(1, 3))), Play(1, "G+2")).penalty.count == 5


def test_a_count_of_nothing_ends_the_penalty_or_does_nothing():
    state = after(IN_PLAY["penalty"], SetPenalty(2, 0))
    assert (state.phase, state.turn, state.hand_sizes) == ("turn", 2, (3, 3, 3))
    assert with_mods.told(state) == [
        "The penalty is blocked, so Player 1 draws nothing.",
        "The turn goes to Player 2.",
    ]
    assert len(with_mods.told(after(IN_PLAY["penalty"], SetPenalty(1, 0)))) == 1
    state = after(IN_PLAY["turn"], SetPenalty(2, 0))
    assert (state.turn, state.events, state.decision_id) == (0, (), 0)


def test_a_penalty_starts_a_new_decision_even_for_the_same_player_and_phase():
    heard = []
    two = with_mods.table("R1 R2 | G1", mods=[with_mods.listener(heard)])
    for before in (IN_PLAY["penalty"], two):
        state = after(before, SetPenalty(1, 4))
        assert (state.turn, state.phase, state.decision_id) == (
            before.turn,
            before.phase,
            state.step,
        )
    assert with_mods.turns_in(heard) == [(0, "turn")]


@pytest.mark.parametrize(
    ("options", "misses"), [({}, 1), ({"stacking": "any"}, 0), ({"penalty_skips": False}, 0)]
)
def test_a_skipped_player_who_gets_a_penalty_is_said_to_miss_the_turn_only_if_they_do(
    options, misses
):
    mod = with_mods.on(uno.CardPlayed, SetPenalty(1, 2))
    state = after(with_mods.table("RS R1 R2 | G1 | Y1", mods=[mod], **options), Play(0, "RS"))
    assert len(events_of(state, uno.TurnSkipped)) == misses
    assert with_mods.reloaded(state, mod).events == state.events


def test_a_jump_with_a_plain_card_ends_a_penalty_that_was_set():
    state = after(
        table("R1 B1 B2 | G1 G2 | R1 Y1 Y2", jump_in=True), Play(0, "R1"), SetPenalty(1, 2)
    )
    state = after(state, Play(2, "R1"))
    assert (state.turn, state.penalty) == (0, None)
    assert events_of(state, uno.PenaltyChanged) == [uno.PenaltyChanged(1, None)]


def test_the_penalty_of_a_last_card_is_drawn_before_the_round_is_scored():
    effect = does(SetPenalty(1, 2))
    state = zap_table(effect, hands="red_zap | G1", draws="B2 B3", stacking="any")
    assert after(state, ZAP).scores == (1 + 2 + 3, 0)


@pytest.mark.parametrize("phase", ["drawn", "more", "give", "color"])
def test_a_penalty_is_set_only_in_a_turn_or_on_a_penalty(phase):
    assert refused(IN_PLAY[phase], SetPenalty(2, 1)) == "wrong_phase"


@pytest.mark.parametrize("count", [-1, 1_001, True, 1.5])
def test_a_penalty_has_up_to_a_thousand_cards(count):
    with pytest.raises(uno.UnoError, match="count must be"):
        SetPenalty(0, count)


def test_two_players_trade_hands_and_only_they_see_them():
    before = table("R1 | G1 G2 | Y1 Y2 Y3", names=NAMES)
    state = after(before, TradeHands(2, 0))
    assert (state.hands, state.turn) == (before.hands[::-1], 0)
    assert (state.events[0].player, with_mods.told(state)) == (2, ["Cy and Ada swap hands."])
    assert seen(state, uno.HandsMoved, "hands")[1] == (None, cards("G1 G2"), None)


def test_a_third_player_stays_exposed_unless_the_trade_exposes_another():
    def exposed_after(trade, **options):
        return after(table("R1 B1 | G1 | Y1 Y2", **options), Play(0, "R1"), trade).exposed

    assert exposed_after(TradeHands(1, 2)) == 0
    assert exposed_after(TradeHands(0, 2)) is None
    assert exposed_after(TradeHands(1, 2), uno_after_swap=True) == 2


def test_a_trade_is_refused_with_oneself_within_a_move_and_for_a_hand_in_use():
    accused = after(table("W+4 R1 | G1 | Y1"), Play(0, "W+4", color="red", uno=True))
    assert refused(IN_PLAY["turn"], TradeHands(1, 1)) == "same_place"
    assert {refused(IN_PLAY[phase], TradeHands(1, 2)) for phase in ("drawn", "more")} == {
        "wrong_phase"
    }
    assert (
        refused(IN_PLAY["give"], TradeHands(2, 1))
        == refused(accused, TradeHands(1, 0))
        == "hand_in_use"
    )
    assert after(accused, TradeHands(1, 2)).penalty.can_challenge


def test_some_cards_are_shown_and_nobody_else_learns_how_many():
    state = after(table(HANDS, names=NAMES), ShowHand(1, 0, cards=["G2"]))
    assert seen(state, uno.HandShown, "hand") == [cards("G2"), cards("G2"), None, None]
    assert seen(reloaded(state), uno.HandShown, "partial") == [True] * 4
    assert with_mods.told(state) == ["Bo shows Ada part of their hand: green 2."]
    for shown in ([], cards("G1 G2 G3")):
        other = after(table(HANDS, names=NAMES), ShowHand(1, 0, cards=shown))
        assert uno.dumps(uno.view_for(other, 2)) == uno.dumps(uno.view_for(state, 2))


def test_showing_an_empty_list_does_not_say_that_the_hand_is_empty():
    state = after(table(HANDS, names=NAMES), ShowHand(1, "all", cards=[]))
    assert with_mods.told(state) == ["Bo shows no cards."]


@pytest.mark.parametrize("shown", [["R9"], ["G1", "G1"]])
def test_only_cards_that_are_held_can_be_shown(shown):
    assert refused(table(HANDS), ShowHand(1, "all", cards=shown)) == "card_not_there"


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_an_announcement_is_its_own_sentence_and_stays_text(language):
    (event,) = uno.view_for(after(ROUND_OVER, Announce("<b>{player}</b>\x1b[2J")), None).events
    assert (event.describe(NAMES, language=language), event.routine) == (
        "<b>{player}</b>\\x1b[2J",
        False,
    )


@pytest.mark.parametrize("text", ["", " ", "x" * 201, None])
def test_an_announcement_has_1_to_200_characters(text):
    with pytest.raises(uno.UnoError, match="1 to 200 characters"):
        Announce(text)


def test_a_time_out_only_adds_its_event_and_only_the_host_reports_one():
    before = table(HANDS, names=NAMES)
    state = after(before, TimeOut(1))
    assert (with_mods.told(state), state.turn, state.decision_id) == (
        ["Bo runs out of time."],
        0,
        0,
    )
    assert refused(GAME_OVER, TimeOut(0)) == refused(GAME_OVER, Announce("Hi")) == "game_over"
    with pytest.raises(uno.UnoError, match="yielded TimeOut"):
        after(zap_table(does(TimeOut(1))), ZAP)
