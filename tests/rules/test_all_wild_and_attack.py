from collections import Counter

import pytest

import uno_rules as uno
from tests.hosts.support import reloaded, spy
from tests.support.tables import after, events_of, first_card, refused, table, with_cards
from uno_rules import ALL_WILD, ATTACK, Draw, Play, effects

TWO_A_PRESS = ATTACK.replace(mods=[uno.mods.Launcher([2])])


def wilds(first, others="W W | W W | W W", **settings):
    return table(f"{first} W W | {others}", "W", **{"rules": ALL_WILD, **settings})


def test_all_wild_has_its_112_cards():
    assert Counter(map(str, ALL_WILD.cards)) == {
        "wild": 54,
        "wild reverse": 14,
        "wild skip": 14,
        "wild draw two": 10,
        "wild skip two": 6,
        "wild draw four": 6,
        "wild target draw two": 4,
        "wild forced swap": 4,
    }
    assert sum(map(ALL_WILD.points, ALL_WILD.cards)) == 54 * 20 + 58 * 50


def test_with_no_colour_a_wild_names_none():
    state = wilds("W")
    assert (state.color, state.colors) == (None, ())
    assert uno.legal_actions(state, 0) == (Play(0, "W"), Draw(0))
    assert refused(state, Play(0, "W", color="red")) == "color_not_allowed"
    assert ALL_WILD.can_play("wild skip", "wild")
    with pytest.raises(uno.UnoError, match="leave out color="):
        ALL_WILD.can_play("wild", "wild", color="red")
    with pytest.raises(uno.SetupError, match="leave out color="):
        wilds("W", color="red")


@pytest.mark.parametrize(
    ("card", "target", "turn", "sizes"),
    [
        ("wild", None, 1, (2, 2, 2, 2)),
        ("wild_reverse", None, 3, (2, 2, 2, 2)),
        ("wild_skip", None, 2, (2, 2, 2, 2)),
        ("wild_skip_two", None, 3, (2, 2, 2, 2)),
        ("wild_draw_two", None, 2, (2, 4, 2, 2)),
        ("wild_draw_four", None, 2, (2, 6, 2, 2)),
        ("wild_target_draw_two", 1, 1, (2, 4, 2, 2)),
    ],
)
def test_what_each_wild_does(card, target, turn, sizes):
    state = after(wilds(card), Play(0, card, target=target))
    assert (state.phase, state.turn, state.hand_sizes, state.color) == ("turn", turn, sizes, None)


def test_skip_two_with_two_players_comes_round_to_the_opponent():
    assert after(wilds("wild_skip_two", "W W"), Play(0, "wild skip two")).turn == 1


def test_a_forced_swap_needs_a_target_but_simply_wins_as_a_last_card():
    state, swap = wilds("wild_forced_swap", "W | W W W"), "wild forced swap"
    assert refused(state, Play(0, swap)) == "target_required"
    assert after(state, Play(0, swap, target=1)).hand_sizes == (1, 2, 3)
    assert after(table("wild_forced_swap | W", "W", rules=ALL_WILD), Play(0, swap)).scores == (
        20,
        0,
    )


def test_with_no_colour_a_stacked_penalty_cannot_be_challenged_and_saves():
    state = after(wilds("W+4", "W+4 W W | W W", stacking="same"), Play(0, "W+4"), Play(1, "W+4"))
    assert state.penalty == uno.Penalty(8, None, False, 1, None, uno.Card.parse("W+4"))
    assert reloaded(state) == state


@pytest.mark.parametrize(
    "symbol", ["wild draw four", "wild skip", "wild reverse", "wild forced swap"]
)
def test_with_no_colour_any_card_starts_with_no_effect(symbol):
    state = first_card(symbol, rules=ALL_WILD)
    assert (state.phase, state.turn, state.direction, state.hand_sizes) == ("turn", 1, 1, (7,) * 4)


def test_a_scene_has_no_colour_either():
    scenes = []
    rules = with_cards(
        uno.CardSpec("wild zap", copies=1, points=1, effects=[spy(scenes)]), rules=ALL_WILD
    )
    after(wilds("wild_zap", rules=rules), Play(0, "wild zap"))
    assert [scene.color for scene in scenes] == [None]


@pytest.mark.parametrize("effect", [effects.ColorRoulette(), effects.DrawUntilColor()], ids=repr)
def test_a_deck_with_no_colour_cannot_have_a_card_that_needs_one(effect):
    with pytest.raises(uno.RulesError, match="no colour"):
        with_cards(uno.CardSpec("wild zap", copies=1, points=1, effects=[effect]), rules=ALL_WILD)


def test_attack_has_its_112_cards():
    symbols = Counter(card.symbol for card in ATTACK.cards)
    colored = [*"123456789", "skip", "reverse", "hit two", "discard all"]
    assert symbols == dict.fromkeys(colored, 8) | {"wild": 4, "wild attack": 4}
    assert sum(map(ATTACK.points, ATTACK.cards)) == 8 * (45 + 3 * 20 + 30) + 8 * 50
    assert (ATTACK.mods, uno.PRESETS["attack"], uno.PRESETS["all_wild"]) == (
        (uno.mods.Launcher(),),
        ATTACK,
        ALL_WILD,
    )


def test_a_press_ends_the_turn_whatever_it_gives():
    state = after(table("B1 | G1 | Y1", draws="R1 R2", rules=TWO_A_PRESS), Draw(0))
    assert (state.turn, state.hand_sizes) == (1, (3, 1, 1))


def test_hit_two_is_two_presses_and_costs_the_turn():
    state = after(table("red_hit_two B1 B2 | G1 | Y1", rules=TWO_A_PRESS), Play(0, "red hit two"))
    assert (state.turn, state.hand_sizes) == (2, (2, 5, 1))


def test_after_a_wild_attack_the_player_after_the_attacker_is_next():
    state = table("wild_attack R1 B2 | G1 | Y1", rules=TWO_A_PRESS)
    state = after(state, Play(0, "wild attack", color="blue", target=2))
    assert (state.turn, state.color, state.hand_sizes) == (1, "blue", (2, 1, 5))
    assert not events_of(state, uno.TurnSkipped)


def test_with_no_colour_the_first_dealer_is_picked_at_random_and_nobody_draws_for_it():
    deals = [uno.new_game(3, rules=ALL_WILD, seed=seed) for seed in range(30)]
    assert {state.dealer for state in deals} == {0, 1, 2}
    assert not any(events_of(state, uno.DealerCardDrawn) for state in deals)
