import re
from functools import cache

import pytest

import uno_rules as uno
from tests.manual.test_manual import ROOT, read
from tests.support.tables import after, cards, events_of, in_set, playable, refused, table
from uno_rules import testing
from uno_rules.rooms import Room

RECIPES = dict(
    re.findall(
        r"^## (.*?)\n.*?^```python\n(.*?)^```",
        read(ROOT / "docs" / "guides" / "cookbook.md"),
        re.MULTILINE | re.DOTALL,
    )
)


@cache
def run(code):
    namespace = {"__name__": "__main__"}
    exec(code, namespace)
    return namespace


def rules_of(words, **edits):
    """The rules of the recipe with these words in its title, perhaps edited as its text suggests."""
    (code,) = (code for title, code in RECIPES.items() if words in title)
    code = re.match(r".*?\nrules = .*?\n", code, re.DOTALL)[0]
    for old, new in edits.items():
        code = code.replace(old, new)
    return run(code)["rules"]


@pytest.mark.parametrize("title", RECIPES)
def test_each_recipe_runs_by_itself_and_checks_its_outcome(title):
    assert "\nassert " in RECIPES[title]
    run(RECIPES[title])


@pytest.mark.parametrize("title", [title for title in RECIPES if "\nrules = " in RECIPES[title]])
def test_each_recipes_rules_pass_the_conformance_check(title):
    testing.check_deck(rules_of(title), games=2, max_steps=60)


def test_a_run_may_be_broken_off_and_leaves_the_next_turn_free():
    state = table("R3 R4 R9 B2 | R1 G1 G2", rules=rules_of("a run"))
    state = after(state, uno.Play(0, "R3"), uno.Pass(0), uno.Play(1, "R1"))
    assert playable(state, 0) == cards("R4 R9")
    assert refused(state, uno.Pass(0)) == "must_draw_first"


def test_a_run_needs_its_call_and_may_go_out():
    state = after(table("R3 R4 | G9", rules=rules_of("a run")), uno.Play(0, "R3"))
    assert uno.Catch(1, 0) in uno.legal_actions(state, 1)
    assert after(state, uno.Play(0, "R4")).scores == (9, 0)


@pytest.mark.parametrize("action", [uno.Leave(0), uno.SetTurn(1), uno.Play(2, "R3")], ids=repr)
def test_a_run_ends_with_a_leaver_a_turn_given_away_or_a_jump(action):
    state = table("R3 R4 B1 | G1 | R3 Y1 Y2", rules=rules_of("a run"), jump_in=True)
    assert after(state, uno.Play(0, "R3"), action).mods == state.mods


def test_a_run_goes_on_from_the_last_card_of_a_set():
    state = table("R3 B3 R4 B4 | G1", rules=rules_of("a run"), multi_play="same_number")
    assert playable(after(state, *in_set(0, "R3 B3")), 0) == cards("B4")


def test_a_runner_cannot_use_a_set_to_leave_the_run():
    state = table("R3 R4 B4 G9 | G1", rules=rules_of("a run"), multi_play="same_number")
    state = after(state, uno.Play(0, "R3"))
    assert uno.legal_actions(state, 0) == (uno.Play(0, "R4"), uno.Pass(0))


def test_a_drawn_9_goes_on_a_6_but_not_on_a_wild():
    rules = rules_of("6 goes")
    assert after(table("G1 | G2", "R6", "B9", rules=rules), uno.Draw(0)).phase == "drawn"
    assert playable(table("B6 B9 | G2", "R6 W", color="red", rules=rules), 0) == ()


def test_a_last_7_swaps_nothing_and_the_0s_can_rotate_instead():
    assert after(table("R7 | G9", rules=rules_of("Only the 7")), uno.Play(0, "R7")).scores == (9, 0)
    zeros = rules_of("Only the 7", SwapHands="RotateHands", **{"== 7": "== 0"})
    state = table("R0 R7 B1 | G1 | Y1 Y2 Y3", rules=zeros)
    assert after(state, uno.Play(0, "R0")).hand_sizes == (3, 2, 1)
    assert after(state, uno.Play(0, "R7")).hand_sizes == (2, 1, 3)


def test_a_two_sided_deck_doubles_too():
    assert len(rules_of("Two decks", CLASSIC="FLIP").deck) == 224


@pytest.mark.parametrize(
    ("stack", "count"),
    [("R+2 G+2", 4), ("R+2 W+4", 8), ("W+4 B+2", 8), ("W+4 W+4", 16), ("R+2 G+2 B+2 Y+2", 16)],
)
def test_a_2_doubles_the_stack_and_a_4_doubles_it_twice(stack, count):
    stack = stack.split()
    hands = [f"{card} G{seat}" for seat, card in enumerate([*stack, "Y1"])]
    state = table("|".join(hands), rules=rules_of("doubles"))
    for seat, card in enumerate(stack):
        state = after(state, uno.Play(seat, card, color="blue" if card == "W+4" else None))
    assert (state.penalty.count, state.penalty.can_challenge) == (count, False)
    assert after(state, uno.Draw(len(stack))).hand_sizes[-1] == 2 + count


def test_a_stack_stops_doubling_at_1000_cards():
    state = table("R+2 G1 | G+2 G2", rules=rules_of("doubles"))
    state = after(state, uno.Play(0, "R+2"), uno.SetPenalty(1, 500), uno.Play(1, "G+2"))
    assert state.penalty.count == 1000


def test_a_single_draw_four_can_be_challenged_and_a_last_card_only_adds_to_the_stack():
    state = table("R+2 W+4 B1 | W+4", rules=rules_of("doubles"))
    assert after(state, uno.Play(0, "W+4", color="red")).penalty.can_challenge
    assert after(state, uno.Play(0, "R+2"), uno.Play(1, "W+4", color="red")).hand_sizes == (8, 0)


def test_a_deflected_stack_is_not_doubled_again():
    state = table("R+2 RS B1 | W+4 G1", rules=rules_of("doubles"), deflect=True)
    state = after(state, uno.Play(0, "R+2"), uno.Play(1, "W+4", color="red"), uno.Play(0, "RS"))
    assert (state.turn, state.penalty.count) == (1, 8)


def test_the_log_says_why_a_stack_grew():
    state = table("R+2 B1 B2 | W+4 G1 G2", rules=rules_of("doubles"))
    state = after(state, uno.Play(0, "R+2"), uno.Play(1, "W+4", color="red"))
    log = [event.describe(["Ada", "Bo"]) for event in events_of(state, uno.PenaltyChanged)]
    assert log == ["Ada owes 6 cards.", "Ada owes 8 cards (doubling)."]


def test_a_full_hand_draws_nothing_until_every_hand_in_the_round_is_full():
    green, yellow = (" ".join(f"{color}{n}" for n in range(10)) for color in "GY")
    state = table(f"{green} | {yellow} | B1", "RS", "B2", rules=rules_of("hand limit"))
    assert after(state, uno.Draw(0)).hand_sizes == (10, 10, 1)
    state = after(state, uno.Leave(2), uno.Draw(0), uno.ForceDraw(0, 2))
    assert state.hand_sizes == (11, 10, 0)


def test_each_player_has_a_shield_and_it_stops_a_last_card_and_is_back_at_the_deal():
    state = table("R+2 | G9 | B+2 B1 B2", "R+2", rules=rules_of("shield"), turn=2, direction=-1)
    state = after(state, uno.Play(2, "B+2"))
    state = after(state, uno.Play(0, "R+2"))
    assert (state.hand_sizes, state.mods[0].spent) == ((0, 1, 2), (1, 2))
    assert after(state, uno.default_action(state)).mods[0].spent == ()


def test_a_shield_is_not_spent_on_a_draw_that_it_does_not_stop():
    state = table("W+4 G1 | G2", rules=rules_of("shield"))
    state = after(state, uno.Play(0, "W+4", color="green"), uno.Challenge(1))
    assert (state.hand_sizes, state.mods[0].spent) == ((1, 7), ())


def test_points_are_not_doubled_for_a_wild_that_was_no_last_card():
    state = table("W R1 | G9 | R2", rules=rules_of("Double points"))
    state = after(state, uno.Play(0, "W", color="red", uno=True), uno.Leave(2))
    assert after(state, uno.EndGame()).scores == (9, 0, 0)


def test_a_last_flip_that_uncovers_a_wild_is_no_wild():
    wild = next(light for light, dark in uno.FLIP.deck.pairs if str(dark) == "wild")
    rules = uno.FLIP.replace(mods=rules_of("Double points").mods)
    state = uno.from_position(
        hands=[["red flip"], ["G9"]], discard_pile=[(wild, "wild"), "R5"], rules=rules
    )
    state = after(state, uno.Play(0, "red flip"))
    assert (str(state.top), state.scores[0]) == ("wild", rules.deck.spec(state.hands[1][0]).points)


def test_points_are_doubled_for_one_round_and_with_the_cards_of_a_last_draw_four():
    state = table("W+4 | G9", draws="Y1 Y2 Y3 Y4", rules=rules_of("Double points"))
    state = after(state, uno.Play(0, "W+4", color="red"))
    assert state.scores == (2 * (9 + 10), 0)
    assert after(state, uno.default_action(state)).mods[0].factor == 1


def test_a_bomb_goes_off_once_when_a_reshuffle_splits_the_draw():
    rules = rules_of("hurts")
    state = table("B1 | G1 | Y1", "Y2 Y3 Y4 Y5 Y6 Y7 R5", "wild_bomb", rules=rules, rest_to=2)
    state = after(state, uno.ForceDraw(1, 2))
    assert [event.count for event in events_of(state, uno.CardsDrawn)] == [1, 1, 2]


def test_a_bomb_that_is_dealt_to_a_newcomer_does_no_harm():
    state = table("B1 | G1", draws="wild_bomb", rules=rules_of("hurts"))
    assert after(state, uno.Join("Di")).hand_sizes == (1, 1, 7)


def test_a_thorn_pricks_once_a_turn_and_again_after_a_skip_between_two():
    state = table("R1 B1 B2 | red_thorn RS", draws="Y1 Y2 R3", rules=rules_of("hurts"))
    state = after(state, uno.Play(0, "R1"), uno.Play(1, "RS"), uno.Draw(1))
    assert (state.phase, state.hands[1]) == ("drawn", cards("red_thorn Y1 Y2 R3", state.rules))


def frozen(hands, **settings):
    state = table(f"blue_freeze {hands}", "B5", rules=rules_of("Freeze"), **settings)
    return after(state, uno.Play(0, "blue freeze", target=1))


def test_a_frozen_player_cannot_stack_and_the_penalty_is_not_one_of_the_turns():
    state = after(frozen("B+2 B1 B2 | G+2 G1", stacking="same"), uno.Play(0, "B+2"))
    assert uno.legal_actions(state, 1) == (uno.Draw(1),)
    assert after(state, uno.Draw(1)).mods[0].turns == 1


def test_two_freezes_add_up():
    state = after(frozen("blue_freeze B1 B2 B3 B4 | G1"), uno.Play(0, "blue freeze", target=1))
    state = after(state, uno.Play(0, "B1"), uno.Play(0, "B2"), uno.Play(0, "B3"))
    assert (state.turn, state.mods) == (1, ())


def test_a_freeze_ends_with_a_leaver_and_does_not_outlast_the_round():
    assert after(frozen("B1 B2 | G1 | Y1"), uno.Leave(1)).mods == ()
    ended = frozen("| G1")
    assert after(ended, uno.default_action(ended)).mods == ()


def test_a_player_who_times_out_sings_and_the_dare_ends_if_they_leave():
    dare = uno.Play(0, "wild dare", color="blue")
    state = after(table("wild_dare B1 B2 | G1 | Y1", rules=rules_of("dare")), dare)
    timed_out, left = after(state, uno.default_action(state)), after(state, uno.Leave(1))
    assert (timed_out.phase, timed_out.turn, timed_out.hand_sizes) == ("turn", 1, (2, 1, 1))
    assert (left.phase, left.turn, left.hand_sizes) == ("turn", 2, (2, 0, 1))


def test_a_dare_as_a_last_card_asks_nothing():
    state = table("wild_dare | G1", rules=rules_of("dare"))
    state = after(state, uno.Play(0, "wild dare", color="blue"))
    assert (state.scores, events_of(state, uno.QuestionAsked)) == ((1, 0), [])


def test_a_charm_is_spent_only_if_it_works_and_does_not_cost_the_turn():
    use_charm, charms = run(RECIPES["A power-up"])["use_charm"], [1, 0]
    no_wild_left = Room(table("B1 | W W W W"))
    assert use_charm(no_wild_left, 0, charms) is no_wild_left
    room = use_charm(Room(table("B1 | G1")), 0, charms)
    assert (room.state.hands[0], room.state.turn, charms) == (cards("B1 W"), 0, [0, 0])
    assert use_charm(room, 0, charms) is room
