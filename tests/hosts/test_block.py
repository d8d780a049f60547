import pytest

import uno_rules as uno
from tests.hosts.support import reloaded
from tests.support.tables import after, cards, events_of, first_card, refused, table, with_cards
from uno_rules import CardSpec, Challenge, Draw, Leave, Play
from uno_rules import effects as fx

RULES = with_cards(
    CardSpec("blue shield", copies=3, points=20, effects=[fx.Block()]),
    CardSpec("green shield", copies=1, points=20, effects=[fx.Block()]),
    CardSpec("wild shield", copies=1, points=50, effects=[fx.Block()]),
    CardSpec("blue mirror", copies=3, points=20, effects=[fx.Block(reflect=True)]),
)
SHIELD, MIRROR = Play(1, "blue shield"), Play(1, "blue mirror")


def owing(victim, attacker="R1 R2", third="Y1 Y2", **settings):
    """Seat 0 has played a Draw Two at seat 1."""
    state = table(f"R+2 {attacker} | {victim} | {third} | B8 B9", rules=RULES, **settings)
    return after(state, Play(0, "R+2"))


def owed(state):
    return state.turn, state.penalty.count, state.penalty.source


@pytest.mark.parametrize("other", [fx.Skip(), fx.DrawCards(1), fx.Block(), fx.Block(reflect=True)])
def test_block_must_be_its_cards_only_effect(other):
    with pytest.raises(uno.RulesError, match="only effect"):
        CardSpec("red shield", copies=1, points=1, effects=[fx.Block(), other])


def test_with_a_block_in_the_deck_a_penalty_waits_even_for_a_victim_who_has_none():
    state = owing("G1 G+2")
    assert (state.phase, uno.legal_actions(state, 1)) == ("penalty", (Draw(1),))
    assert (after(state, Draw(1)).hand_sizes[1], after(state, Draw(1)).turn) == (4, 2)


def test_a_block_of_any_colour_drops_the_penalty_and_play_goes_on_after_its_player():
    state = after(owing("blue_shield G1 G2"), SHIELD)
    assert (state.phase, state.turn, state.penalty, state.color) == ("turn", 2, None, "blue")
    assert state.hand_sizes == (2, 2, 2, 2)
    assert events_of(state, uno.PenaltyChanged) == [uno.PenaltyChanged(1, None)]


def test_a_wild_block_names_a_colour():
    state = owing("wild_shield R3 R4")
    assert refused(state, Play(1, "wild shield")) == "color_required"
    state = after(state, Play(1, "wild shield", color="green"))
    assert (state.turn, state.penalty, state.color) == (2, None, "green")


def test_a_block_drops_a_whole_stack():
    state = owing("G+2 G1 G2", third="blue_shield Y1 Y2", stacking="same")
    state = after(state, Play(1, "G+2"), Play(2, "blue shield"))
    assert (state.turn, state.hand_sizes) == (3, (2, 2, 2, 2))


def test_a_wild_draw_four_may_be_blocked_or_challenged():
    state = table("W+4 R1 R2 | blue_shield G1 G2 | Y1", rules=RULES)
    state = after(state, Play(0, "W+4", color="green"))
    assert uno.legal_actions(state, 1) == (SHIELD, Draw(1), Challenge(1))
    assert after(state, SHIELD).hand_sizes == (2, 2, 1)


def test_a_draw_to_a_colour_cannot_be_blocked():
    hunt = CardSpec("wild hunt", copies=1, points=60, effects=[fx.DrawUntilColor()])
    state = table("wild_hunt B1 B2 | blue_shield G1 G2", rules=with_cards(hunt, rules=RULES))
    assert refused(after(state, Play(0, "wild hunt", color="blue")), SHIELD) == "penalty_owed"


def test_only_the_victim_blocks():
    assert (
        refused(owing("G1", third="blue_shield Y1 Y2"), Play(2, "blue shield")) == "not_your_turn"
    )


def test_the_penalty_of_a_first_or_last_card_does_not_wait_for_a_block():
    assert first_card("draw two", rules=RULES).hand_sizes == (7, 9, 7, 7)
    assert after(table("R+2 | blue_shield", rules=RULES), Play(0, "R+2")).hand_sizes == (0, 3)


def test_a_reflected_penalty_goes_back_to_its_source_and_the_direction_stays():
    state = after(owing("blue_mirror G1 G2"), MIRROR)
    assert (owed(state), state.direction) == ((0, 2, 1), 1)
    assert reloaded(state) == state
    state = after(state, Draw(0))
    assert (state.hand_sizes, state.turn) == ((4, 2, 2, 2), 1)


def test_a_reflected_stack_goes_whole_to_the_last_who_added_to_it():
    state = owing("G+2 G1 G2", third="blue_mirror Y1 Y2", stacking="same")
    assert owed(after(state, Play(1, "G+2"), Play(2, "blue mirror"))) == (1, 4, 2)


def test_a_reflected_penalty_cannot_be_challenged():
    state = table("W+4 R1 R2 | blue_mirror G1 G2", rules=RULES)
    state = after(state, Play(0, "W+4", color="green"), MIRROR)
    assert (owed(state), refused(state, Challenge(0))) == ((0, 4, 1), "nothing_to_challenge")


@pytest.mark.parametrize(
    ("answer", "result"), [("blue mirror", (1, 2, 0)), ("yellow draw two", (1, 4, 0))]
)
def test_a_reflected_penalty_may_be_answered(answer, result):
    state = owing("blue_mirror G1 G2", "blue_mirror Y+2 R1", stacking="same")
    assert owed(after(state, MIRROR, Play(0, answer))) == result


def test_a_deflected_penalty_is_reflected_to_whoever_deflected_it():
    state = owing("RS G1 G2", third="blue_mirror Y1 Y2", deflect=True)
    assert owed(after(state, Play(1, "RS"), Play(2, "blue mirror"))) == (1, 2, 2)


def test_a_reflection_only_blocks_if_the_source_has_left_the_round():
    state = after(owing("blue_mirror G1 G2"), Leave(0), MIRROR)
    assert (state.turn, state.penalty, state.hand_sizes) == (2, None, (0, 2, 2, 2))


def test_a_reflection_only_blocks_a_penalty_of_ones_own():
    back = CardSpec("red back", copies=1, points=9, effects=[fx.Reverse(), fx.DrawCards(4)])
    state = table("red_back blue_mirror R1 R2 | G1", rules=with_cards(back, rules=RULES))
    state = after(state, Play(0, "red back"))
    assert owed(state) == (0, 4, 0)
    state = after(state, Play(0, "blue mirror"))
    assert (state.turn, state.penalty, state.hand_sizes) == (1, None, (2, 1))


def test_as_a_last_card_a_reflection_is_served_at_once_and_a_block_costs_nobody():
    state = after(owing("blue_mirror", "blue_shield R1", draws="G3 G4"), MIRROR)
    assert state.hands[0] == cards("blue_shield R1 G3 G4", RULES)
    assert state.scores == (0, 28 + 3 + 17, 0, 0)
    assert after(owing("blue_shield"), SHIELD).scores == (0, 3 + 3 + 17, 0, 0)


def test_finish_on_holds_for_a_block():
    assert refused(owing("blue_shield", finish_on="number"), SHIELD) == "cannot_finish"


def test_a_block_that_leaves_one_card_needs_a_call():
    assert after(owing("blue_shield G1"), SHIELD).exposed == 1


def test_a_jump_on_a_reflection_sends_the_penalty_back_to_its_new_source():
    state = owing("blue_mirror G1 G2", third="blue_mirror Y1 Y2", jump_in=True)
    assert owed(after(state, MIRROR, Play(2, "blue mirror"))) == (1, 2, 2)


@pytest.mark.parametrize("card", ["blue shield", "blue mirror"])
def test_in_an_ordinary_turn_a_block_has_to_match_and_has_no_effect(card):
    hands = "blue_shield blue_mirror R1 | G1 | Y1"
    assert refused(table(hands, rules=RULES), Play(0, card)) == "no_match"
    state = after(table(hands, "B5", rules=RULES), Play(0, card))
    assert (state.turn, state.phase, state.hand_sizes) == (1, "turn", (2, 1, 1))


def test_coloured_blocks_form_a_set_in_an_ordinary_turn_but_not_as_an_answer():
    hand, begin = "blue_shield green_shield R3 R4", Play(1, "blue shield", more=True)
    state = table(f"R1 | {hand} | Y1", "B5", rules=RULES, turn=1, multi_play="same_symbol")
    state = after(state, begin, Play(1, "green shield"))
    assert (state.turn, state.color) == (2, "green")
    assert refused(owing(hand, multi_play="same_symbol"), begin) == "more_not_allowed"


def test_can_play_knows_a_block():
    assert RULES.can_play("blue shield", "red draw two", owed=True)
    assert not RULES.can_play("blue shield", "red draw two")
