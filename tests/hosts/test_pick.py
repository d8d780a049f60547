"""`pick` and the deal, against the manual's specification of them."""

import pytest

import uno_rules as uno
from tests.hosts.support import ZAP, effect_of, zap_rules, zap_table
from tests.manual.test_manual import REFERENCE, blocks, read
from tests.support.tables import after, cards, table
from uno_rules import ForceDraw, Play
from uno_rules.effects import StealCard

PAGE = REFERENCE / "shuffle.md"
# Worked out from the manual's description with Node's SHAKE-256, not with this library.
VECTORS = {
    0: [487, 824, 984, 294, 216],
    7: [997, 102, 544, 878, 341],
    "7": [641, 580, 220, 388, 424],
    -255: [63, 527, 371, 331, 564],
    "né": [0, 80, 66, 539, 472],
}


@pytest.fixture(scope="module")
def spec():
    functions = {}
    for _, code in blocks(PAGE, "python"):
        exec(code, functions)
    return functions


def picking(picks, *choices):
    """An effect that only adds to a list what it picks from each of these."""
    return effect_of(lambda scene: picks.extend(map(scene.pick, choices)) or ())


@pytest.mark.parametrize(("seed", "expected"), VECTORS.items())
def test_the_library_and_the_specification_both_give_the_test_vectors(seed, expected, spec):
    picks, key = [], spec["key_of"](seed)
    after(zap_table(picking(picks, *[range(1000)] * 5), seed=seed), ZAP)
    assert picks == [spec["picked"](range(1000), key, 1, n) for n in range(1, 6)] == expected
    assert f"| `{seed!r}` | {' '.join(map(str, expected))} |" in read(PAGE)


def test_each_call_uses_up_a_number_across_effects_and_plays_even_with_one_item():
    picks = []
    effect = picking(picks, ["only"], range(1000))
    after(zap_table(effect, effect, seed=7), ZAP)
    assert picks == ["only", 102, "only", 878]
    picks.clear()
    state = zap_table(effect, hands="red_zap R1 R2 | red_zap G1 G2", seed=7)
    after(state, ZAP, Play(1, "red zap"))
    assert picks == ["only", 102, "only", 878]


def test_pick_takes_any_items_that_come_in_order():
    picks = []
    after(zap_table(picking(picks, "abc", (letter for letter in "abc"), [*"abc"]), seed=7), ZAP)
    assert picks == ["a", "b", "b"]


def test_the_same_play_from_the_same_state_picks_the_same():
    state = zap_table(StealCard(), seed="7")
    stolen = [after(state, Play(0, "red zap", target=1)).hands[0][-1:] for _ in range(3)]
    assert stolen == [cards("G3")] * 3


def test_an_effects_picks_come_before_a_reshuffle_that_it_causes(spec):
    def resolve(scene):
        yield ForceDraw(1, 5)
        picks.append(scene.pick(range(1000)))

    picks, rules = [], zap_rules(effect_of(resolve))
    state = table("red_zap R1 R2 | G1 | Y1", "B1 B2 B3 B4 R5", rules=rules, rest_to=2, seed=7)
    drawn = after(state, ZAP).hands[1][1:]
    assert picks == [997]
    assert list(drawn) == spec["shuffled"](state.discard_pile, spec["key_of"](7), 1, 2)


def test_a_pick_in_a_later_round_follows_from_that_rounds_number(spec):
    picks = []
    rules = zap_rules(picking(picks, range(1000)), card="wild zap", first_card="number_only")
    state = table("R1 | G1", rules=rules, seed=7)
    state = after(state, Play(0, "R1"), uno.Deal(0))
    state = after(state, uno.MoveCard("wild zap", "draw_pile", state.turn))
    after(state, Play(state.turn, "wild zap", color="red"))
    assert picks == [spec["picked"](range(1000), spec["key_of"](7), 2, 1)]


def test_a_deal_passes_over_those_who_have_their_number():
    handicaps = {0: uno.Handicap(hand_size=1), 2: uno.Handicap(hand_size=3)}
    state = uno.new_game(3, rules=uno.Rules(hand_size=2), seed=0, dealer=2, handicaps=handicaps)
    assert state.hands == (cards("B4"), cards("B7 G3"), cards("Y6 Y5 R6"))


@pytest.mark.parametrize("dealer", range(4))
def test_a_deal_with_handicaps_is_as_specified(dealer, spec):
    sizes, rules = [7, 3, 9, 7], uno.Rules(first_card="number_only")
    handicaps = {seat: uno.Handicap(hand_size=sizes[seat]) for seat in (1, 2)}
    state = uno.new_game(4, rules=rules, seed=7, dealer=dealer, handicaps=handicaps)
    deck = spec["shuffled"](rules.cards, spec["key_of"](7), 1, 0)
    assert state.hands == spec["dealt"](deck, sizes, dealer)
