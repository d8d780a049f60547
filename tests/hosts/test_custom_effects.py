"""What an effect is shown, and what becomes of its actions."""

import attrs
import pytest

import uno_rules as uno
from tests.hosts.support import (
    ZAP,
    Amnesty,
    Scripted,
    does,
    effect_of,
    reloaded,
    spy,
    zap_rules,
    zap_table,
)
from tests.support.tables import after, cards, events_of, first_card, refused, table
from uno_rules import AdjustScore, AskForCard, ForceDraw, Give, Leave, MoveCard, Play, ShowHand
from uno_rules import effects as fx

FOUR = "red_zap R1 R2 R3 | G1 G2 G3 | Y1 Y2 Y3 | B1 B2 B3"
LAST = "red_zap | G1 G2 | Y1 Y3"


def test_an_effects_actions_are_applied_within_the_plays_one_step():
    state = zap_table(Amnesty(), hands="red_zap R9 R8 | G1 G7 W | RS W+4 | B9")
    state = after(state, ZAP)
    assert state.hands == (cards("R9 R8"), cards("G1 W"), cards("RS W+4"), cards("B9"))
    assert state.discard_pile == cards("R5 G7 red_zap", state.rules)
    assert (state.step, state.turn) == (1, 1)
    assert [type(event) for event in state.events] == [
        uno.CardPlayed,
        uno.CardMoved,
        uno.TurnChanged,
    ]


def test_the_scene_is_the_table_just_after_the_play():
    scenes = []
    rules = zap_rules(spy(scenes, needs_target=True), card="wild zap", partners=True)
    hands = "R1 R2 | G1 wild_zap G2 G3 | Y1 | B1"
    start = table(hands, "B9 R5", rules=rules, turn=1, scores=[3, 8, 3, 8])
    after(start, Play(1, "wild zap", color="blue", target=3))
    (scene,) = scenes
    assert isinstance(scene, fx.Scene)
    assert (scene.rules, scene.player, scene.target) == (rules, 1, 3)
    assert (str(scene.card), scene.color) == ("wild zap", uno.Color.BLUE)
    assert (scene.others, scene.teams, scene.scores) == ((2, 3, 0), ((0, 2), (1, 3)), (3, 8, 3, 8))
    assert scene.hands == (cards("R1 R2"), cards("G1 G2 G3"), cards("Y1"), cards("B1"))
    assert scene.discard_pile == cards("B9 R5 wild_zap", rules)
    assert scene.draw_pile == start.draw_pile


@pytest.mark.parametrize(
    ("beside", "direction", "others", "turn"),
    [
        ([], 1, (1, 2, 3), 1),
        ([], -1, (3, 2, 1), 3),
        ([fx.Reverse()], 1, (3, 2, 1), 3),
        ([fx.Skip()], 1, (1, 2, 3), 2),
        ([fx.Skip(), fx.Reverse()], 1, (3, 2, 1), 2),
        ([fx.SkipEveryone()], 1, (1, 2, 3), 0),
    ],
)
def test_skips_and_reverses_happen_first_and_settle_whose_turn_is_next(
    beside, direction, others, turn
):
    scenes = []
    state = after(zap_table(spy(scenes), *beside, hands=FOUR, direction=direction), ZAP)
    assert (scenes[0].others, scenes[0].target, state.turn) == (others, None, turn)


def test_others_leaves_out_those_who_are_not_in_the_round():
    scenes = []
    after(zap_table(spy(scenes), hands=FOUR), Leave(2), ZAP)
    assert scenes[0].others == (1, 3)


def test_the_scene_is_a_snapshot_that_cannot_be_changed():
    sizes = []

    def resolve(scene):
        yield ForceDraw(1, 2)
        sizes.append(len(scene.hands[1]))
        with pytest.raises(AttributeError):
            scene.player = 1

    assert after(zap_table(effect_of(resolve)), ZAP).hand_sizes[1] == 5
    assert sizes == [3]


def test_each_custom_effect_in_turn_sees_what_the_one_before_it_did():
    gift = does(MoveCard("B9", "draw_pile", 1))
    assert after(zap_table(gift, Amnesty()), ZAP).hands[1] == cards("G1 G2 G3")
    assert after(zap_table(Amnesty(), gift), ZAP).hands[1] == cards("G1 G2 B9")


def test_a_custom_effect_listed_twice_happens_twice():
    assert after(zap_table(Amnesty(), Amnesty()), ZAP).hands[1] == cards("G1")


def test_an_action_that_the_rules_refuse_at_that_moment_is_passed_over():
    effect = does(
        *(MoveCard(card, 1, 2) for card in ("G1", "G1", "G2", "G3")),
        ForceDraw(9, 1),
        AdjustScore(0, -1),
        AdjustScore(0, 5),
    )
    state = after(zap_table(effect), ZAP)
    assert (state.hands[1:], state.scores) == ((cards("G3"), cards("Y1 Y2 Y3 G1 G2")), (5, 0, 0))


def test_once_an_effect_has_asked_a_player_it_cannot_change_their_hand():
    assert after(zap_table(does(AskForCard(1, 2), ForceDraw(1, 1))), ZAP).hand_sizes[1] == 3
    assert after(zap_table(does(ForceDraw(1, 1), AskForCard(1, 2))), ZAP).hand_sizes[1] == 4


def test_after_an_effects_asks_the_turn_is_the_one_that_the_card_settled():
    state = after(zap_table(does(AskForCard(1, 0)), fx.Skip()), ZAP)
    assert (state.phase, state.turn, after(state, Give(1, "G1")).turn) == ("give", 1, 2)


def test_a_next_player_whom_the_effect_knocks_out_gives_way_to_the_one_after():
    state = after(zap_table(does(ForceDraw(1, 9)), hand_size=3, hand_limit=5), ZAP)
    assert (state.knocked_out, state.turn) == ((1,), 2)


def test_an_effect_can_knock_out_its_own_player_and_the_next_effect_still_happens():
    state = zap_table(does(ForceDraw(0, 9)), Amnesty(), hand_size=3, hand_limit=5)
    state = after(state, ZAP)
    assert (state.knocked_out, state.turn, state.hand_sizes) == ((0,), 1, (0, 2, 2))


def test_all_actions_are_passed_over_once_one_player_is_left():
    effect = does(ForceDraw(1, 9), ForceDraw(2, 9), ForceDraw(0, 9))
    state = after(zap_table(effect, hand_size=3, hand_limit=5), ZAP)
    assert (state.result.winners, state.hands[0]) == ((0,), cards("R1 R2 R3"))


def test_all_actions_are_passed_over_once_one_team_is_left():
    effect = does(ForceDraw(1, 9), ForceDraw(3, 9), ForceDraw(2, 1))
    state = after(zap_table(effect, hands=FOUR, partners=True, hand_size=3, hand_limit=5), ZAP)
    assert (state.result.winners, state.hands[2]) == ((0, 2), cards("Y1 Y2 Y3"))


def test_the_call_is_for_the_hand_that_the_play_leaves_before_the_effect():
    hands = "red_zap R1 | G1 G2"
    assert after(zap_table(does(ForceDraw(1, 1)), hands=hands), ZAP).exposed == 0
    assert after(zap_table(does(ForceDraw(0, 1)), hands=hands), ZAP).exposed is None
    state = zap_table(does(MoveCard("R1", 0, 1)), hands="red_zap R1 R2 | G1")
    assert refused(state, Play(0, "red zap", uno=True)) == "false_uno"
    assert (after(state, ZAP).hand_sizes, after(state, ZAP).exposed) == ((1, 2), None)


@pytest.mark.parametrize("hand", ["red_zap R1 R2", "red_zap"])
def test_a_card_that_needs_a_target_names_another_player_in_the_round_even_as_the_last(hand):
    state = zap_table(spy([], needs_target=True), Amnesty(), hands=hand + " | G1 | Y1 | B1")
    state = after(state, Leave(2))
    assert uno.legal_actions(state, 0)[:2] == tuple(Play(0, "red zap", target=n) for n in (1, 3))
    assert refused(state, ZAP) == "target_required"
    assert {refused(state, Play(0, "red zap", target=n)) for n in (0, 2, 4)} == {"wrong_target"}


def test_any_other_card_names_no_target():
    assert refused(zap_table(Amnesty()), Play(0, "red zap", target=1)) == "target_not_allowed"


@pytest.mark.parametrize(
    ("moves", "phase"), [(99, "turn"), (100, "round_over"), (150, "round_over")]
)
def test_an_effects_moves_out_of_the_discards_count_towards_the_hundred_reshuffles(moves, phase):
    there_and_back = [MoveCard("R5", "discard_pile", 1), MoveCard("R5", 1, "discard_pile")]
    state = after(zap_table(does(*there_and_back * moves)), ZAP)
    assert (state.phase, state.result and state.result.ending) == (
        phase,
        None if phase == "turn" else "blocked",
    )
    assert reloaded(state, Scripted) == state


def test_the_hosts_own_moves_out_of_the_discards_do_not_count():
    there_and_back = [MoveCard("B9", "discard_pile", 1), MoveCard("B9", 1, "discard_pile")]
    assert after(table("R1 | G1", "B9 R5"), *there_and_back * 101).phase == "turn"


@pytest.mark.parametrize(("beside", "turn"), [([], 1), ([fx.Skip()], 2), ([fx.Reverse()], 0)])
def test_as_a_first_card_it_does_nothing_though_a_skip_or_reverse_beside_it_acts(beside, turn):
    state = first_card("zap", rules=zap_rules(Amnesty(), *beside))
    assert (state.hand_sizes, state.turn) == ((7, 7, 7, 7), turn)


def test_as_a_first_card_a_wild_with_an_effect_is_a_plain_wild():
    state = first_card("wild zap", rules=zap_rules(Amnesty(), fx.Skip(), card="wild zap"))
    state = after(state, uno.ChooseColor(1, "red"))
    assert (state.hand_sizes, state.turn) == ((7, 7, 7, 7), 1)


def test_as_a_last_card_it_happens_before_the_round_is_scored():
    state = zap_table(Amnesty(), does(ForceDraw(1, 1), AdjustScore(0, 100)), hands=LAST, draws="W")
    assert after(state, ZAP).scores == (100 + 1 + 50 + 1, 0, 0)


def test_the_player_of_a_last_card_gives_and_receives_none():
    effect = does(ForceDraw(0, 1), MoveCard("G1", 1, 0), MoveCard("R5", "discard_pile", 0))
    state = after(zap_table(effect, hands=LAST), ZAP)
    assert (state.result.ending, state.hand_sizes) == ("went_out", (0, 2, 2))


def test_the_player_of_a_last_card_may_show_an_empty_hand():
    state = after(zap_table(does(ShowHand(0, "all"), ShowHand(0, 1)), hands=LAST), ZAP)
    assert all(event.describe(state.names) for event in state.events)
    assert reloaded(state, Scripted) == state


def test_a_last_card_that_knocks_everyone_else_out_still_goes_out():
    effect = does(ForceDraw(1, 1), ForceDraw(2, 1))
    state = after(zap_table(effect, hands=LAST, draws="B4 B5", hand_size=2, hand_limit=3), ZAP)
    assert (state.result.ending, state.scores) == ("went_out", (7 + 9, 0, 0))


def test_the_asks_of_a_last_card_lapse_if_the_round_ends():
    state = after(zap_table(does(AskForCard(1, 2)), hands=LAST), ZAP)
    assert (state.phase, state.give_to, state.hand_sizes) == ("round_over", None, (0, 2, 2))


@pytest.mark.parametrize("beside", [[], [fx.SkipEveryone()]])
def test_the_asks_of_a_last_card_stand_if_the_others_play_on(beside):
    effect = does(AskForCard(1, 0), AskForCard(2, 1))
    state = zap_table(effect, *beside, hands=LAST, play_on=True, target_score=None)
    state = after(state, ZAP, Give(2, "Y1"))
    assert (state.phase, state.turn, state.hand_sizes) == ("turn", 1, (0, 3, 1))


def test_a_set_has_its_custom_effect_once_with_the_last_card():
    hands = "red_zap red_zap R1 R2 | G1 G2 G3 | Y1 Y2 Y3 | B1 B2 B3"
    state = zap_table(Amnesty(), fx.Skip(), hands=hands, multi_play="identical")
    state = after(state, Play(0, "red zap", more=True))
    assert state.hand_sizes == (3, 3, 3, 3)
    assert (after(state, ZAP).hand_sizes, after(state, ZAP).turn) == ((2, 2, 2, 2), 3)


def test_a_jump_has_the_effect_again_from_the_jumper():
    state = zap_table(Amnesty(), hands="red_zap R1 R2 | G1 G2 G3 | red_zap Y1 Y2 Y3", jump_in=True)
    state = after(state, ZAP, Play(2, "red zap"))
    assert state.hands == (cards("R1"), cards("G1"), cards("Y1 Y2"))


def test_an_effect_that_asks_cannot_be_jumped_on():
    state = zap_table(does(AskForCard(1, 0)), hands="red_zap R1 R2 | G1 G2 | red_zap", jump_in=True)
    assert refused(after(state, ZAP), Play(2, "red zap")) == "not_your_turn"


def test_a_skip_with_a_custom_effect_does_not_deflect():
    state = zap_table(Amnesty(), fx.Skip(), hands="red_zap R1 | R+2 G1 G2", turn=1, deflect=True)
    assert refused(after(state, Play(1, "R+2")), ZAP) == "penalty_owed"


def test_in_flip_an_effect_acts_on_the_side_in_play_and_cards_keep_their_backs():
    deck = uno.FLIP.deck
    rules = uno.FLIP.replace(deck=deck.with_cards(deck.spec("R1").replace(effects=[Amnesty()])))
    hands = [["R1", "R2", "R3"], [("G5", "orange 7"), ("G1", "orange 5")]]
    state = uno.from_position(hands=hands, discard_pile=["R5"], rules=rules, seed=1)
    state = after(state, Play(0, "R1"), MoveCard("G5", "discard_pile", 1))
    assert (state.hands[1], state.backs[1]) == (cards("G1 G5"), cards("orange_5 orange_7"))


@pytest.mark.parametrize(
    "other",
    [
        fx.DrawCards(2),
        fx.DrawUntilColor(),
        fx.SwapHands(),
        fx.RotateHands(),
        fx.ShuffleHands(),
        fx.DiscardColor(),
        fx.ColorRoulette(),
        fx.Flip(),
        fx.Block(),
    ],
    ids=repr,
)
def test_a_custom_effect_shares_a_card_with_no_other_built_in_one(other):
    with pytest.raises(uno.RulesError, match="only with Skip, SkipEveryone and Reverse"):
        zap_rules(other, Amnesty())


@pytest.mark.parametrize("card", ["red 7", "red 0"])
def test_seven_zero_is_refused_with_a_custom_effect_on_a_7_or_0(card):
    with pytest.raises(uno.RulesError, match=f"seven_zero.*{card}"):
        zap_rules(Amnesty(), card=card, seven_zero=True)
    assert zap_rules(Amnesty(), card="red 8", seven_zero=True).seven_zero


def test_an_effect_is_explained_by_its_class_name_in_words():
    assert "pass the parcel" in zap_rules(effect_of(list, "PassTheParcel")).explain("red zap")


def test_an_effect_may_word_itself_in_the_language_asked_for():
    @attrs.frozen
    class Parrot(Amnesty):
        def describe(self, *, language):
            return f"it squawks in {language}"

    assert "it squawks in en" in zap_rules(Parrot()).explain("red zap", language="en-GB")


def test_listing_and_checking_a_play_do_not_resolve_its_effect():
    scenes = []
    state = zap_table(spy(scenes))
    assert ZAP in uno.view_for(state, 0).legal_actions
    assert (uno.why_illegal(state, ZAP), scenes) == (None, [])
    assert events_of(after(state, ZAP), uno.CardPlayed)
    assert len(scenes) == 1
