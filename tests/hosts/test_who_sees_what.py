"""Each list is for seats 0, 1 and so on, and then for a spectator."""

import pytest

import uno_rules as uno
from tests.hosts.support import HANDS, seen, zap_table
from tests.support.tables import after, cards, table
from uno_rules import AskForCard, CardMoved, ForceDraw, Give, HandShown, MoveCard, Play, ShowHand
from uno_rules.effects import PeekHand, StealCard

FOUR = HANDS + " | B1 B2 B3"


def who_sees(state, kind, field):
    """The viewers who get that field as it truly is, with "s" for a spectator. The rest get None."""
    (truth,) = [getattr(event, field) for event in state.events if isinstance(event, kind)]
    values = seen(state, kind, field)
    assert truth is not None
    assert set(values) <= {truth, None}
    viewers = [*map(str, range(len(state.names))), "s"]
    return "".join(name for name, value in zip(viewers, values, strict=True) if value == truth)


@pytest.mark.parametrize(
    ("move", "card", "index"),
    [
        (MoveCard("R2", 0, 1), "01", "0"),
        (MoveCard("R2", 0, "draw_pile"), "0", "0"),
        (MoveCard("R2", 0, "discard_pile"), "012s", "0"),
        (MoveCard("B2", "draw_pile", 1), "1", ""),
        (MoveCard("B2", "draw_pile", "draw_pile"), "", ""),
        (MoveCard("B2", "draw_pile", "discard_pile"), "012s", ""),
        (MoveCard("B9", "discard_pile", 1), "012s", "012s"),
        (MoveCard("B9", "discard_pile", "draw_pile"), "012s", "012s"),
    ],
    ids=repr,
)
def test_a_moved_card_is_seen_from_either_hand_and_by_all_at_the_discards(move, card, index):
    state = after(table(HANDS, "B9 R5", "B1 B2"), move)
    assert who_sees(state, CardMoved, "card") == card
    assert who_sees(state, CardMoved, "index") == index
    assert who_sees(state, CardMoved, "source") == who_sees(state, CardMoved, "to") == "012s"


@pytest.mark.parametrize(("to", "viewers"), [(2, "12"), ("discard_pile", "012s")])
def test_an_ask_is_public_and_the_gift_is_seen_as_a_moved_card_is(to, viewers):
    state = after(table(HANDS), AskForCard(1, to))
    assert who_sees(state, uno.CardRequested, "to") == "012s"
    assert who_sees(after(state, Give(1, "G2")), CardMoved, "card") == viewers


def test_a_forced_draw_is_seen_by_its_player_alone_even_when_it_stops_at_a_card():
    state = after(table(HANDS, draws="B1 B2"), ForceDraw(1, 5, until=["B2"]))
    assert who_sees(state, uno.CardsDrawn, "cards") == "1"
    assert seen(state, uno.CardsDrawn, "count") == [2] * 4


@pytest.mark.parametrize(("to", "viewers"), [(0, "01"), (1, "1"), ("all", "012s")])
def test_a_shown_hand_is_seen_by_its_holder_and_by_those_who_are_shown_it(to, viewers):
    assert who_sees(after(table(HANDS), ShowHand(1, to)), HandShown, "hand") == viewers


def test_an_adjusted_score_is_public():
    state = after(table(HANDS), uno.AdjustScore(1, 5))
    assert seen(state, uno.ScoreAdjusted, "scores") == [(0, 5, 0)] * 4


@pytest.mark.parametrize(
    ("open_hands", "action", "kind", "field", "viewers"),
    [
        ("partner", MoveCard("R2", 0, "draw_pile"), CardMoved, "card", "02"),
        ("partner", MoveCard("R2", 0, 1), CardMoved, "card", "0123"),
        ("partner", ForceDraw(1, 1), uno.CardsDrawn, "cards", "13"),
        ("partner", ShowHand(1, 0), HandShown, "hand", "013"),
        ("all", MoveCard("R2", 0, "draw_pile"), CardMoved, "card", "0123s"),
        ("all", MoveCard("W", "draw_pile", "draw_pile"), CardMoved, "card", ""),
        ("all", MoveCard("W", "draw_pile", 0), CardMoved, "index", ""),
        ("all", ShowHand(1, 0), HandShown, "hand", "0123s"),
    ],
)
def test_open_hands_show_what_touches_them_and_no_more(open_hands, action, kind, field, viewers):
    state = after(table(FOUR, partners=True, open_hands=open_hands), action)
    assert who_sees(state, kind, field) == viewers


@pytest.mark.parametrize("open_hands", ["off", "all"])
@pytest.mark.parametrize(
    ("move", "viewers"),
    [
        (MoveCard("R2", 0, 1), "02s"),
        (MoveCard("W", "draw_pile", 1), "02s"),
        (MoveCard("R2", 0, "discard_pile"), ""),
        (MoveCard("W", "draw_pile", "discard_pile"), ""),
    ],
    ids=repr,
)
def test_in_flip_a_moved_back_is_seen_only_in_another_players_hand(move, viewers, open_hands):
    state = after(table(HANDS, rules=uno.FLIP, open_hands=open_hands), move)
    assert who_sees(state, CardMoved, "back") == viewers


def test_in_flip_everyone_sees_which_card_left_a_hand_but_not_its_face():
    state = after(table(HANDS, rules=uno.FLIP), MoveCard("R2", 0, 1))
    assert who_sees(state, CardMoved, "index") == "012s"
    assert who_sees(state, CardMoved, "card") == "01"


def test_in_flip_a_shown_hand_is_the_faces_alone():
    state = after(table(HANDS, rules=uno.FLIP), ShowHand(1, 1))
    assert uno.view_for(state, 1).events == (HandShown(1, 1, cards("G1 G2 G3")),)


@pytest.mark.parametrize(
    ("effect", "kind", "field"), [(StealCard(), CardMoved, "card"), (PeekHand(), HandShown, "hand")]
)
def test_an_effects_actions_keep_the_same_secrets(effect, kind, field):
    assert who_sees(after(zap_table(effect), Play(0, "red zap", target=2)), kind, field) == "02"


@pytest.mark.parametrize("action", [MoveCard("G2", 1, 0), ShowHand(1, 0)], ids=repr)
def test_a_sentence_names_a_card_only_to_those_who_see_it(action):
    state = after(table(HANDS), action)
    told = [uno.view_for(state, seat).events[0].describe(state.names) for seat in (0, 2)]
    assert ["green 2" in sentence for sentence in told] == [True, False]


def test_a_view_of_an_ask_can_be_sampled():
    view = uno.view_for(after(table(HANDS), AskForCard(1, 2), AskForCard(0, 1)), 0)
    guess = uno.sample_state(view, seed=1)
    guess = after(guess, uno.default_action(guess))
    assert (guess.turn, guess.give_to, guess.hand_sizes) == (0, 1, (3, 2, 4))
