"""How much memory the library keeps, and what games share."""

import gc
import multiprocessing
import os
import pickle
import sys
import threading
import tracemalloc
import warnings
from itertools import count

import attrs
import pytest

import uno_rules as uno
from tests.support.tables import refused, table, with_cards
from uno_rules import CardSpec, Deck, Play


def bytes_kept_by(work):
    gc.collect()
    tracemalloc.start()
    try:
        kept = work()
        gc.collect()
        return (*tracemalloc.get_traced_memory(), kept)
    finally:
        tracemalloc.stop()


def play(state, steps):
    while not state.is_over and state.step < steps:
        state = uno.apply(state, uno.view_for(state, state.turn).legal_actions[0])
    return state


def test_a_dropped_game_with_a_thousand_distinct_cards_leaves_little_behind():
    colors = ("red", "yellow", "green", "blue")
    specs = [CardSpec(f"{color} {n}", copies=1, points=1) for color in colors for n in range(250)]
    rules = uno.Rules(deck=Deck(specs), target_score=1_000_000)
    kept, _, steps = bytes_kept_by(lambda: play(uno.new_game(4, rules=rules, seed=1), 2_000).step)
    assert steps == 2_000
    assert kept < 4 * 2**20


def test_a_table_with_its_own_target_costs_under_thirty_kibibytes():
    def tables(first):
        games = (
            uno.new_game(2, rules=uno.Rules(target_score=first + n), seed=n) for n in range(20)
        )
        return [play(game, 60) for game in games]

    tables(1_000)  # Fill the caches that all tables share.
    assert bytes_kept_by(lambda: tables(2_000))[0] < 20 * 30 * 2**10


def test_a_wild_that_one_hand_may_play_is_checked_again_for_another():
    honest, bluffing = (table(f"W+4 {card} B2 | G1", bluffing="forbidden") for card in ("B1", "R1"))
    wild = uno.legal_actions(honest, 0)[0]
    assert wild == Play(0, "W+4", color="red")
    assert refused(bluffing, wild) == "bluff_forbidden"


def make_a_card():
    uno.Card("red", "from the child")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_process_that_forks_while_a_thread_makes_cards_can_make_its_own():
    done, interval = threading.Event(), sys.getswitchinterval()

    def make_cards():
        for number in count():
            uno.Card("red", f"made {number}")
            if done.is_set():
                return

    thread = threading.Thread(target=make_cards)
    children = [multiprocessing.get_context("fork").Process(target=make_a_card) for _ in range(8)]
    thread.start()
    try:
        sys.setswitchinterval(0.0005)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            for child in children:
                child.start()
        done.set()
        for child in children:
            child.join(20)
            assert child.exitcode == 0
    finally:
        done.set()
        sys.setswitchinterval(interval)
        thread.join()
        for child in filter(lambda child: child.is_alive(), children):
            child.kill()


def test_decks_that_differ_anywhere_hash_apart():
    deck = uno.CLASSIC.deck
    changed = [deck.with_cards(spec.replace(points=99)) for spec in deck.specs]
    assert len({hash(each) for each in changed}) == len(deck.specs)


@pytest.mark.parametrize(
    "decorate", [lambda kind: kind, attrs.frozen(init=False)], ids=["plain", "attrs"]
)
def test_a_state_with_subclasses_of_deck_and_spec_loads_equal(decorate):
    MyDeck, MySpec = (decorate(type("Mine", (kind,), {})) for kind in (Deck, CardSpec))  # noqa: N806
    deck = MyDeck([*uno.CLASSIC.deck.specs, MySpec("wild zap", copies=2, points=5)])
    state = uno.new_game(2, rules=uno.Rules(deck=deck), seed=1)
    assert {state, uno.loads(uno.dumps(state), uno.State)} == {state}
    assert state.rules.deck is deck


@pytest.mark.parametrize(
    "decorate", [lambda kind: kind, attrs.frozen(init=False)], ids=["plain", "attrs"]
)
def test_whatever_has_a_subclass_of_rules_loads_equal(decorate):
    rules = decorate(type("Mine", (uno.Rules,), {}))(stacking="same")
    state, sheet = uno.new_game(2, rules=rules, seed=1), uno.ScoreSheet(2, rules=rules)
    assert state.rules is rules
    assert rules != uno.CLASSIC
    assert {rules, uno.loads(uno.dumps(rules), uno.Rules)} == {uno.Rules(stacking="same")}
    for value in (state, uno.view_for(state, 0), uno.Record(state, [uno.Draw(state.turn)]), sheet):
        assert {value, uno.loads(uno.dumps(value), type(value))} == {value}


def test_rules_and_decks_are_plain_attrs_classes():
    assert list(attrs.asdict(uno.PARTY)["deck"]) == ["specs", "pairs"]
    assert Deck(**attrs.asdict(uno.FLIP.deck, recurse=False)) == uno.FLIP.deck


def test_a_game_holds_nothing_of_another_whose_rules_are_equal():
    class Local(Deck):
        pass

    uno.new_game(2, rules=uno.Rules(deck=Local(uno.CLASSIC.deck.specs), target_score=123))
    state = uno.new_game(2, rules=uno.Rules(target_score=123))
    assert pickle.loads(pickle.dumps(state)) == state


def test_effects_that_python_calls_equal_are_told_apart():
    @attrs.frozen
    class Draws(uno.effects.CustomEffect):
        n: float

        def resolve(self, scene):
            yield uno.ForceDraw(1, 3 if isinstance(self.n, float) else 1)

    def held_after(n):
        rules = with_cards(CardSpec("red x", copies=1, points=1, effects=[Draws(n)]))
        return uno.apply(table("red_x B1 B2 | G1", rules=rules), Play(0, "red x")).hand_sizes[1]

    assert [held_after(2.0), held_after(2)] == [4, 2]


def test_a_knocked_out_hand_on_a_score_sheet_still_has_to_fit_the_deck():
    sheet = uno.ScoreSheet(2, rules=uno.Rules(hand_limit=10))
    with pytest.raises(uno.UnoError, match="has 4 of wild"):
        sheet.after_round(0, {1: ["wild"] * 10})
