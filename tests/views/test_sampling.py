from collections import Counter

import pytest

import uno_rules as uno
from tests.support.tables import after, cards, events_of, table
from uno_rules import Challenge, Draw, Play


def samples(state, player, count):
    view = uno.view_for(state, player)
    return [uno.sample_state(view, seed=seed) for seed in range(count)]


def test_a_seed_gives_the_same_sample():
    first, second = samples(uno.new_game(3, rules=uno.FLIP, seed=1), 0, 2)
    assert first != second
    assert first == uno.sample_state(uno.view_for(second, 0), seed=0)


def test_the_unseen_cards_are_dealt_uniformly():
    state = table("R1 | B1", draws="B2 G3 G3", rest_to=0)
    held = Counter(str(sample.hands[1][0]) for sample in samples(state, 0, 2_000))
    assert held == pytest.approx({"blue 1": 500, "blue 2": 500, "green 3": 1_000}, abs=70)


def test_a_bluffs_verdict_follows_from_the_sampled_hand():
    state = after(table("W+4 B1 B2 | G1 G2"), Play(0, "W+4", color="blue"))
    verdicts = Counter()
    for sample in samples(state, 1, 60):
        guilty = events_of(after(sample, Challenge(1)), uno.Challenged)[0].guilty
        assert guilty == any(card.color == "red" for card in sample.hands[0])
        verdicts[guilty] += 1
    assert len(verdicts) == 2


@pytest.mark.parametrize("rules", [uno.Rules(bluffing="forbidden"), uno.FLIP])
def test_a_player_who_is_deciding_is_dealt_a_playable_card(rules):
    state = after(table("B1 B2 B3 | G1", draws="R9", rules=rules, drawn_card="must_play"), Draw(0))
    assert all(
        isinstance(uno.legal_actions(sample, 0)[0], Play) for sample in samples(state, 1, 40)
    )


def test_a_player_within_a_set_is_dealt_each_hand_that_has_a_follower_equally_often():
    # Of the six pairs of the four unseen cards, five have a 1.
    state = table("Y9 | R1 B1 G2", draws="G1 G3", rest_to=0, turn=1, multi_play="same_number")
    state = after(state, Play(1, "R1", more=True))
    held = Counter(frozenset(sample.hands[1]) for sample in samples(state, 0, 1_500))
    pairs = ["B1 G1", "B1 G2", "B1 G3", "G1 G2", "G1 G3"]
    assert held == pytest.approx({frozenset(cards(pair)): 300 for pair in pairs}, abs=50)


def test_a_set_can_be_sampled_when_every_card_is_a_follower():
    deck = uno.Deck([uno.CardSpec("red 1", copies=1000, points=1)])
    rules = uno.Rules(deck=deck, hand_size=499, multi_play="identical")
    state = after(uno.new_game(2, rules=rules, seed=1, dealer=1), Play(0, "R1", more=True))
    assert {sample.hands for sample in samples(state, 1, 100)} == {state.hands}


def test_two_sided_cards_are_dealt_uniformly_given_both_faces_and_backs():
    # Red 1 has pink 3 or purple 2 behind it, and pink 3 is also behind red draw one. With a red 1 in
    # our hand and a pink 3 showing, three deals remain, of which one gives the other player a red 1.
    state = uno.from_position(
        hands=[["R1"], [("red draw one", "pink 3")]],
        discard_pile=["B9"],
        draw_pile=["Y9"],
        rules=uno.FLIP,
    )
    deals = Counter(
        (str(sample.backs[0][0]), str(sample.hands[1][0])) for sample in samples(state, 0, 900)
    )
    expected = [("pink 3", "red draw one"), ("purple 2", "red draw one"), ("purple 2", "red 1")]
    assert deals == pytest.approx(dict.fromkeys(expected, 300), abs=50)


def test_the_largest_two_sided_deck_can_be_sampled_and_loaded():
    specs = [uno.CardSpec(card, copies=1000, points=1) for card in ("red 1", "pink 1")]
    rules = uno.Rules(deck=uno.Deck(specs, pairs=[("red 1", "pink 1")] * 1000), hand_size=499)
    view = uno.view_for(uno.new_game(2, rules=rules, seed=1, dealer=0), 0)
    assert uno.view_for(uno.sample_state(view), 0) == uno.loads(uno.dumps(view), uno.View) == view
