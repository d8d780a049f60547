"""The five ready-made effects, and whole games with them."""

import ast
import inspect
import textwrap
from concurrent.futures import ProcessPoolExecutor

import attrs
import pytest

import uno_rules as uno
from tests.hosts.support import ZAP, Amnesty, reloaded, zap_rules, zap_table
from tests.support.tables import after, cards, events_of, table, with_cards
from uno_rules import CardSpec, Give, Play
from uno_rules.bots import heuristic_bot, play_game, random_bot, simulate
from uno_rules.effects import (
    Block,
    CustomEffect,
    GiveCard,
    OthersDraw,
    PeekHand,
    StealCard,
    TargetDraws,
)

AT_2 = Play(0, "red zap", target=2)
READY_MADE = [OthersDraw(1), TargetDraws(2), StealCard(), GiveCard(), PeekHand()]
THEMED = with_cards(
    *(
        CardSpec(f"wild {letter * 3}", copies=3, points=30, effects=[effect])
        for letter, effect in zip(
            "abcdefgh", [*READY_MADE, Amnesty(), Block(), Block(reflect=True)], strict=True
        )
    ),
    target_score=None,
)


@attrs.frozen
class Broken(CustomEffect):
    def resolve(self, scene):
        raise LookupError("oops")


@pytest.mark.parametrize(
    ("direction", "first", "second"), [(1, "B1 B2", "B3 B4"), (-1, "B3 B4", "B1 B2")]
)
def test_others_draw_in_the_order_of_play_and_miss_no_turn(direction, first, second):
    state = after(zap_table(OthersDraw(2), draws="B1 B2 B3 B4", direction=direction), ZAP)
    assert [hand[3:] for hand in state.hands] == [(), cards(first), cards(second)]
    assert state.turn == direction % 3


def test_the_target_draws_and_misses_no_turn():
    state = after(zap_table(TargetDraws(3)), Play(0, "red zap", target=1))
    assert (state.hand_sizes, state.turn, state.phase) == ((3, 6, 3), 1, "turn")


def test_these_draws_are_no_penalty_and_cannot_be_stacked_on_or_challenged():
    rules = zap_rules(OthersDraw(2), card="wild zap", stacking="any")
    state = after(table("wild_zap R1 R2 | G+2", rules=rules), Play(0, "wild zap", color="red"))
    assert (state.hand_sizes, state.penalty) == ((2, 3), None)


def test_any_card_of_the_target_may_be_stolen():
    states = [after(zap_table(StealCard(), seed=seed), AT_2) for seed in range(20)]
    assert {state.hand_sizes for state in states} == {(4, 3, 2)}
    assert {state.hands[0][-1] for state in states} == set(cards("Y1 Y2 Y3"))


@pytest.mark.parametrize(
    ("hands", "sizes"),
    [("red_zap R1 R2 | G1 | Y1", (2, 1, 1)), ("red_zap | G1 | Y1 Y2", (0, 1, 2))],
)
def test_no_last_card_is_stolen_and_none_is_stolen_by_one(hands, sizes):
    assert after(zap_table(StealCard(), hands=hands), AT_2).hand_sizes == sizes


def test_the_player_chooses_a_card_for_the_target_and_then_the_next_player_plays():
    state = after(zap_table(GiveCard()), AT_2)
    assert (state.phase, state.turn, state.give_to) == ("give", 0, 2)
    state = after(state, Give(0, "R2"))
    assert (state.hands[2], state.turn) == (cards("Y1 Y2 Y3 R2"), 1)


def test_a_player_left_with_one_card_gives_none_and_has_to_call():
    state = after(zap_table(GiveCard(), hands="red_zap R1 | G1 | Y1"), AT_2)
    assert (state.phase, state.turn, state.exposed) == ("turn", 1, 0)


def test_the_player_peeks_at_the_targets_hand():
    view = uno.view_for(after(zap_table(PeekHand()), AT_2), 0)
    assert events_of(view, uno.HandShown) == [uno.HandShown(2, 0, cards("Y1 Y2 Y3"))]


@pytest.mark.parametrize("kind", [OthersDraw, TargetDraws])
@pytest.mark.parametrize("n", [0, -1, 1.5, "2", True, 1_001])
def test_a_count_is_a_whole_number_of_cards(kind, n):
    with pytest.raises(uno.RulesError, match="n must be"):
        kind(n)


@pytest.mark.parametrize("effect", READY_MADE, ids=repr)
def test_a_ready_made_effect_is_a_few_lines_on_the_public_base(effect):
    source = textwrap.dedent(inspect.getsource(type(effect).resolve))
    used = [node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)]
    assert type(effect).__bases__ == (CustomEffect,)
    assert len(source.splitlines()) <= 5
    assert not [name for name in used if name.startswith("_")]


def test_the_default_play_of_a_card_with_a_target_takes_the_lowest():
    state = zap_table(StealCard(), hands="red_zap B1 B2 | G1 | Y1", voluntary_draw=False)
    assert uno.default_action(state) == Play(0, "red zap", target=1)


def test_default_actions_finish_a_game_with_such_a_deck():
    rules, phases = THEMED.replace(voluntary_draw=False, drawn_card="must_play"), set()
    for seed in range(10):
        state = uno.new_game(4, rules=rules, seed=seed)
        while not state.is_over:
            state = uno.apply(state, uno.default_action(state))
            phases.add(state.phase)
    assert {"give", "penalty"} <= phases


@pytest.mark.parametrize("bot", [random_bot, heuristic_bot])
def test_bots_play_every_card_of_such_a_deck_and_their_games_replay(bot):
    rules = THEMED.replace(stacking="any", jump_in=True)
    records = [play_game([bot] * 4, rules=rules, seed=seed) for seed in range(8)]
    actions = [action for record in records for action in record.actions]
    played = {str(action.card) for action in actions if isinstance(action, Play)}
    assert played >= {f"wild {letter * 3}" for letter in "abcdefgh"}
    assert any(isinstance(action, Give) for action in actions)
    for record in records:
        assert record.end.is_over
        assert reloaded(record, Amnesty).end == record.end


def test_simulate_gives_the_same_figures_on_a_process_pool_and_names_a_broken_effect():
    bots, broken = [random_bot, heuristic_bot], zap_rules(Broken(), target_score=None)
    with ProcessPoolExecutor(2) as pool:
        pooled = simulate(bots, 30, rules=THEMED, seed=1, executor=pool)
        with pytest.raises(uno.UnoError, match="Broken of red zap raised LookupError: oops"):
            simulate(bots, 30, rules=broken, seed=1, executor=pool)
    assert pooled == simulate(bots, 30, rules=THEMED, seed=1)
