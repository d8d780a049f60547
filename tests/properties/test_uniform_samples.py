"""Samples of a hidden hand within a set, against counts worked out by hand."""

from collections import Counter

import pytest

import uno_rules as uno
from tests.support.tables import after, table


def hands_sampled(state, count):
    view = uno.view_for(state, 1)
    samples = (uno.sample_state(view, seed=seed) for seed in range(count))
    return Counter(" ".join(sorted(card.symbol for card in each.hands[0])) for each in samples)


def test_every_hand_that_holds_a_follower_is_as_likely_as_any_other():
    # Two 5s and a 1, a 2 and a 3 are unseen. Of their ten pairs, seven hold a 5: one has both, and
    # each other number comes with either 5. Dealing a 5 first would give both 5s one time in four.
    cards = ("R9", "R5", "B5", "G5", "Y1", "Y2", "Y3", "Y8")
    deck = uno.Deck(uno.CLASSIC.deck.spec(card).replace(copies=1) for card in cards)
    rules = uno.Rules(deck=deck, hand_size=1, multi_play="same_number")
    state = after(table("R5 B5 Y1 | Y8", "R9", rules=rules), uno.Play(0, "R5", more=True))
    expected = {"5 5": 300, "1 5": 600, "2 5": 600, "3 5": 600}
    assert hands_sampled(state, 2_100) == pytest.approx(expected, abs=65)


def test_with_two_sides_every_deal_that_fits_the_backs_is_as_likely_as_any_other():
    # The hand shows a pink 1 and a pink 2, and a 5 and one other number have each of those backs.
    # Of the four hands that fit, three hold a 5. The pile shows a pink 3, which tells nothing.
    pairs = [("R9", "teal 9"), ("R5", "teal 5"), ("Y8", "teal 8"), ("Y7", "pink 3")]
    pairs += [("B5", "pink 1"), ("Y1", "pink 1"), ("G5", "pink 2"), ("Y2", "pink 2")]
    faces = Counter(face for pair in pairs for face in pair)
    specs = [uno.CardSpec(face, copies=copies, points=1) for face, copies in faces.items()]
    rules = uno.Rules(deck=uno.Deck(specs, pairs=pairs), hand_size=1, multi_play="same_number")
    state = after(table("R5 B5 Y2 | Y8", "R9", "Y7", rules=rules), uno.Play(0, "R5", more=True))
    expected = {"5 5": 300, "1 5": 300, "2 5": 300}
    assert hands_sampled(state, 900) == pytest.approx(expected, abs=45)
