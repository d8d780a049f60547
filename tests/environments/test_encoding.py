"""The observations and action numbers. `test_plays_as_1_0` pins those of the older rules."""

from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test

import uno_rules as uno
from tests.support.tables import after, table, with_cards
from uno_rules import AskForCard, Catch, Draw, Give, Play, effects, testing
from uno_rules.bots import play_game, random_bot
from uno_rules.pettingzoo import Encoding, env

ONE_ROUND = uno.Rules(target_score=None)
FACES = [spec.card for spec in uno.CLASSIC.deck.specs]


@attrs.frozen
class EveryoneDiscards(effects.CustomEffect):
    def resolve(self, scene):
        return [AskForCard(seat, "discard_pile") for seat in scene.others]


def with_effect(*chosen, **options):
    specs = [
        uno.CardSpec(f"red trick{number or ''}", copies=8, points=20, effects=[effect])
        for number, effect in enumerate(chosen)
    ]
    return with_cards(*specs, rules=ONE_ROUND, **options)


EVERYTHING = with_effect(
    *(effects.GiveCard(), effects.StealCard(), effects.TargetDraws(1), EveryoneDiscards()),
    effects.Block(reflect=True),
    multi_play="same_symbol",
    stacking="matching",
    seven_zero=True,
    jump_in=True,
    partners=True,
    open_hands="partner",
    rounds=2,
)


def observed(state, seat=0, rules=None):
    return Encoding(rules or state.rules, len(state.names)).observe(uno.view_for(state, seat))


def last_entries(state, seat, count):
    return pytest.approx(observed(state, seat)["observation"][-count:].tolist())


def shares(**held):
    return [{uno.Card.parse(card): share for card, share in held.items()}.get(f, 0) for f in FACES]


def play_checked(game, rng, most_steps):
    """Play at random, holding the environment to the engine and to `Encoding`. Yields each action."""
    encoding = Encoding(game.game_state.rules, len(game.agents))
    for agent in game.agent_iter(most_steps):
        if (state := game.game_state).is_over:
            return
        seen, choices = game.observe(agent), game.choices()
        view = uno.view_for(state, game.possible_agents.index(agent))
        assert game.observation_space(agent).contains(seen)
        assert tuple(filter(None, choices.values())) == view.legal_actions
        assert {n: encoding.action(view, n) for n in seen["action_mask"].nonzero()[0]} == choices
        assert all((seen[part] == value).all() for part, value in encoding.observe(view).items())
        weights = [9 if isinstance(action, Play) else 1 for action in choices.values()]
        game.step(number := rng.choices(list(choices), weights)[0])
        yield choices[number]


def test_sets_gifts_targets_and_blocks_can_all_be_played():
    game = env(players=4, rules=EVERYTHING)
    api_test(game, num_cycles=50)
    game.reset(seed=1)
    actions = list(play_checked(game, Random(1), 5_000))
    plays = [action for action in actions if isinstance(action, Play)]
    assert (game.game_state.is_over, game.game_state.round_number) == (True, 2)
    assert any(play.more for play in plays)
    assert any(isinstance(action, Give) for action in actions)
    assert {"trick", "trick1", "trick2"} <= {play.card.symbol for play in plays if play.target}


@settings(max_examples=30)
@given(testing.rules(), st.integers(0, 99))
def test_any_rules_can_be_played(rules, seed):
    game = env(players=4, rules=rules.replace(hand_size=min(rules.hand_size, 3)))
    game.reset(seed=seed)
    assert list(play_checked(game, Random(seed), 40))


@pytest.mark.parametrize(
    ("options", "entries", "numbers"),
    [
        ({"stacking": "matching", "penalty_skips": False}, 0, 0),
        ({"scoring": "rounds_won", "target_score": 3}, 0, 0),
        ({"multi_play": "same_number"}, 2, 40),
        ({"multi_play": "identical"}, 2, 52),
        ({"open_hands": "all"}, 3 * 54, 0),
        ({"open_hands": "partner", "partners": True}, 54, 0),
        ({"rounds": 3}, 1, 0),
    ],
)
def test_an_option_adds_only_what_it_can_reach_and_after_all_else(options, entries, numbers):
    plain, wider = (
        observed(table("R1 W | G1 | B1 | Y1", rules=rules))
        for rules in (ONE_ROUND, ONE_ROUND.replace(**options))
    )
    for part, more in (("observation", entries), ("action_mask", numbers)):
        assert len(wider[part]) == len(plain[part]) + more
        assert wider[part][: len(plain[part])].tolist() == plain[part].tolist()


def test_only_a_card_that_may_ask_adds_numbers_for_giving():
    def numbers(effect):
        return env(3, with_effect(effect)).action_space("player_0").n

    plain = numbers(effects.Skip())
    assert numbers(effects.OthersDraw(1)) == numbers(effects.Block()) == plain
    assert numbers(effects.PeekHand()) == plain + 2  # A second target, with UNO and without.
    assert numbers(effects.GiveCard()) == plain + 2 + 55
    assert numbers(EveryoneDiscards()) == plain + 55


def test_a_set_shows_how_many_cards_are_down():
    state = table("R1 B1 G1 G2 | Y1", multi_play="same_number")
    assert last_entries(state, 1, 2) == [0, 0]
    state = after(state, Play(0, "R1", more=True), Play(0, "B1", more=True))
    assert last_entries(state, 1, 2) == [1, 2 / 108]


def test_an_ask_shows_its_receiver_counted_from_ones_own_seat():
    state = table("R1 R2 | G1 | B1", rules=with_effect(effects.GiveCard()))
    assert last_entries(after(state, AskForCard(0, 2)), 0, 5) == [1, 0, 0, 1, 0]
    assert last_entries(after(state, AskForCard(0, 2)), 1, 5) == [1, 0, 1, 0, 0]
    assert last_entries(after(state, AskForCard(0, "discard_pile")), 1, 5) == [1, 0, 0, 0, 1]


def test_open_hands_show_going_left():
    state = table("R0 W | G1 | B1 B1", open_hands="all")
    assert last_entries(state, 1, 108) == shares(B1=1) + shares(R0=1, W=1 / 4)
    state = table("R0 | G1 | B1 | Y1", open_hands="partner", partners=True)
    assert last_entries(state, 3, 54) == shares(G1=1 / 2)
    assert last_entries(after(state, uno.Leave(1)), 3, 54) == shares()


@pytest.mark.parametrize(
    ("scoring", "score", "share"), [("rounds_won", 1, 1 / 4), ("lowest_total", 62, 62 / 4 / 1240)]
)
def test_a_game_of_so_many_rounds_shows_the_round_and_the_scores(scoring, score, share):
    state = table("R1 | G1", rules=ONE_ROUND, rounds=4, scoring=scoring, scores=[0, score])
    assert last_entries(state, 0, 7) == [1 / 108, share, 1, 0, 0, 0, 1 / 4]


def test_zero_declines_out_of_turn_and_is_masked_in_turn():
    state, encoding = after(table("R1 B2 | G1 | Y1"), Play(0, "R1")), Encoding(uno.CLASSIC, 3)
    assert observed(state, 2)["action_mask"].nonzero()[0].tolist() == [0, 6]
    assert [encoding.action(uno.view_for(state, 2), n) for n in (0, 6)] == [None, Catch(2, 0)]
    assert encoding.action(uno.view_for(state, 1), 1) == Draw(1)
    for number in (0, 2, 10**6, -1, None, 1.0):
        with pytest.raises(uno.UnoError):
            encoding.action(uno.view_for(state, 1), number)


def test_a_player_with_nothing_to_do_has_an_empty_mask():
    assert not observed(table("R1 | G1"), 1)["action_mask"].any()


@pytest.mark.parametrize(
    ("view", "message"),
    [
        (uno.view_for(table("R1 | G1"), None), "spectator"),
        (uno.view_for(table("R1 | G1", rules=uno.FLIP), 0), "differs in deck"),
        (uno.view_for(table("R1 | G1", target_score=100), 0), "differs in target_score"),
        (uno.view_for(after(table("R1 | G1"), uno.Join("Cy")), 0), "for 3 players"),
        (uno.view_for(after(table("R1 R2 | G1"), AskForCard(0, 1)), 1), "answer it first"),
        (table("R1 | G1"), "must be a View"),
    ],
)
def test_a_view_that_cannot_be_expressed_is_refused(view, message):
    encoding = Encoding(uno.CLASSIC, 2)
    for call in (encoding.observe, lambda view: encoding.action(view, 1)):
        with pytest.raises(uno.UnoError, match=message):
            call(view)


def test_a_policy_for_one_round_is_a_bot_for_a_whole_game_and_sees_no_scores():
    encoding = Encoding(ONE_ROUND, 2)

    def policy(view, rng):
        return encoding.action(view, encoding.observe(view)["action_mask"].nonzero()[0][-1])

    assert play_game([policy, random_bot], rules=uno.Rules(rounds=2), seed=1).end.round_number == 2
    scored = observed(table("R1 | G1", scores=[100, 200]), rules=ONE_ROUND)["observation"]
    assert (scored == observed(table("R1 | G1", rules=ONE_ROUND))["observation"]).all()
