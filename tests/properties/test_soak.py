"""Seeded games under the oracle's eye. They do not depend on Hypothesis, so what they reach is fixed."""

from collections import Counter
from itertools import islice, product
from random import Random

import pytest

import uno_rules as uno
from tests.support import chance, decks, hostile, oracle
from tests.support.oracle.host import KINDS
from tests.tools.soak import checked_step, finished, soak
from uno_rules import effects as fx

LIMIT = uno.mods.StackLimit(8)


def reached_under(rules, games, steps, **style):
    reached = Counter()
    for rng in map(Random, range(games)):
        game = chance.playthrough(chance.random_game(rng, rules), rng, **style)
        for state, action in islice(game, steps):
            reached.update(oracle.milestones(checked_step(state, action, rng), state, action))
    return set(reached)


def test_a_short_soak_is_clean():
    reached = soak(1_200, "short", longest_game=150)
    assert reached["steps"] >= 1_200
    assert reached["steps in a room"] > 100
    assert reached["RoundEnded"] > 2


def test_random_games_reach_the_rare_corners_of_the_classic_game():
    short_deck = uno.Deck(uno.CLASSIC.deck.specs[::-3])
    rules = uno.Rules(deck=short_deck, hand_size=3, scoring="elimination", target_score=60)
    reached = reached_under(rules, 8, 100) | reached_under(rules, 4, 100, eagerness=0.02)
    corners = {"Reshuffled", "empty piles", "guilty", "innocent", "Caught", "Eliminated"}
    corners |= {"blocked", "went_out", "round_over", "game_over"}
    assert corners - reached == set()


def test_random_games_reach_sets_blocks_and_handicapped_deals():
    specs = [
        uno.CLASSIC.deck.spec(f"{c} {s}") for c in "RG" for s in ("1", "+2", "skip", "reverse")
    ]
    deck = uno.Deck(spec.replace(copies=8) for spec in specs).with_cards(
        uno.CardSpec("red shield", copies=5, points=20, effects=[fx.Block()]),
        uno.CardSpec("wild mirror", copies=5, points=40, effects=[fx.Block(reflect=True)]),
    )
    rules = uno.Rules(deck=deck, multi_play="same_symbol", stacking="same", jump_in=True)
    corners = {"set", "stacked set", "lapsed set", "set that goes out", "block", "reflection"}
    corners |= {"handicapped deal", "handicapped join"}
    assert corners - reached_under(rules, 14, 100, meddling=0.02, comings_and_goings=0.03) == set()


def test_random_games_reach_every_effect_and_asks_that_lapse():
    rules = uno.FLIP.replace(deck=decks.with_every_effect(uno.FLIP.deck), hand_size=3, hand_limit=9)
    corners = {kind.__name__ for kind in decks.OWN_EFFECTS}
    corners |= {"OthersDraw", "TargetDraws", "StealCard", "GiveCard", "PeekHand", "give"}
    corners |= {"lapsed ask", "custom effect on two sides", "custom effect on a last card"}
    assert corners - reached_under(rules, 10, 100) == set()


def test_random_games_reach_what_only_mods_bring_about():
    base = uno.PARTY.replace(multi_play="same_symbol", hand_size=5, target_score=None, rounds=9)
    tables = (
        [
            hostile.Ear(),
            hostile.Whim(3, 3),
            hostile.Draws(0, 1),
            hostile.Draws(2),
            hostile.Points(2, 1),
        ],
        [hostile.Ear(), hostile.Only("more"), hostile.Frost(3), hostile.Nag()],
        [hostile.Ear(), hostile.Poltergeist(2), hostile.AllowAll()],
    )
    style = {"meddling": 0.05, "comings_and_goings": 0.02, "host": chance.hostile_action}
    reached = {
        each for mods in tables for each in reached_under(base.replace(mods=mods), 6, 70, **style)
    }
    corners = {"allowed card", "allowed pass", "veto lifted in turn"}
    corners |= {"spared draw", "updated mod", "mod added", "mod ended", "mod kept for the game"}
    corners |= {"Chosen", "TurnGiven", "lapsed question"}
    corners |= {"dropped action", "saved waiting", "saved outcomes"}
    assert corners - reached == set()


@pytest.mark.parametrize("mod", [hostile.ForbidAll(), hostile.AllowAll()], ids=repr)
def test_a_round_ends_even_if_no_draw_gives_a_card(mod):
    start = uno.new_game(2, rules=uno.KIDS.replace(mods=[mod, hostile.Draws(0)]), seed=1)
    end = finished(start, Random(0))
    if mod == hostile.ForbidAll():
        assert (end.step, end.result.ending, end.hands) == (10_000, "blocked", start.hands)
    else:
        assert end.result.ending == "went_out"


def test_the_host_tries_every_action_in_every_phase_of_every_edition():
    accepted, refused = set(), set()
    for name, preset in uno.PRESETS.items():
        rules = preset.replace(multi_play="same_symbol", hand_size=5, jump_in=True, stacking="any")
        rules, rng = rules.replace(mods=[LIMIT]), Random(name)
        for state in one_state_in_each_phase(rules, rng):
            for action in some_of_each_kind(state, rng):
                kind = type(action)
                oracle.check_agreement(state, action)
                if uno.why_illegal(state, action):
                    refused.add((kind, state.phase))
                else:
                    accepted.add((kind, state.phase))
                    oracle.checked_apply(state, action, rng.choice([None, *state.in_game]))
    in_play = set(uno.Phase) - {uno.Phase.ROUND_OVER, uno.Phase.GAME_OVER}
    can_ask = [uno.Phase.TURN, uno.Phase.GIVE, uno.Phase.CHOICE]
    assert accepted == {
        *product([uno.ForceDraw, uno.MoveCard, uno.ShowHand, uno.ReversePlay], in_play),
        *product([uno.AskForCard, uno.AskToChoose, uno.SetColor, uno.SetTurn], can_ask),
        (uno.SetTurn, uno.Phase.DRAWN),
        *product([uno.SetPenalty], [uno.Phase.TURN, uno.Phase.PENALTY]),
        *product([uno.TradeHands], in_play - {uno.Phase.DRAWN, uno.Phase.MORE}),
        *product(
            [uno.AdjustScore, uno.EndGame, uno.AddMod, uno.RemoveMod, uno.Announce, uno.TimeOut],
            [*in_play, uno.Phase.ROUND_OVER],
        ),
    }
    assert refused >= set(product(KINDS, uno.Phase)) - accepted


def some_of_each_kind(state, rng):
    tried = [
        uno.EndGame(),
        uno.ReversePlay(),
        *(chance.host_action(state, rng) for _ in range(100)),
    ]
    for kind in KINDS:
        yield from islice(dict.fromkeys(each for each in tried if type(each) is kind), 3)


def one_state_in_each_phase(rules, rng):
    found = {}
    for seed in range(6):
        start = uno.new_game(4, rules=rules, seed=seed)
        game = chance.playthrough(start, rng, meddling=0.05, comings_and_goings=0)
        found |= {state.phase: state for state, _ in islice(game, 150)}
    return [*found.values(), uno.apply(start, uno.EndGame())]
