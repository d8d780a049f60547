"""Each invariant, broken alone in a saved state."""

from functools import reduce
from operator import getitem

import pytest

import uno_rules as uno
from tests.support.tables import after, first_card, table
from uno_rules import Draw, Leave, Play

HANDS = "R1 R+2 W+4 | G1 G2 | Y1 | Y2"
TURN = table(HANDS, draws="R9")
DRAWN = after(TURN, Draw(0))
OWING = after(TURN, Play(0, "W+4", color="red"))
STACKED = after(table(HANDS, stacking="any"), Play(0, "R+2"))
LEFT = after(TURN, Leave(3))
ROUND_OVER = after(table("R1 | G1 | G2 | G3"), Leave(3), Play(0, "R1"))
GAME_OVER = after(table("R1 | G1 | G2", target_score=None), Play(0, "R1"))
FLIP = table("R1 | G1", rules=uno.FLIP)


def edited(state, changes):
    data = uno.to_dict(state) | {"events": []}
    for path, value in changes.items():
        *parents, key = path.split(".")
        reduce(getitem, parents, data)[key] = value
    return data


@pytest.mark.parametrize(
    ("state", "changes", "message"),
    [
        (TURN, {"names": ["a"]}, "names: there must be 2"),
        (GAME_OVER, {"rules.partners": True}, "names: partners"),
        (TURN, {"scores": [0]}, "scores: there must be one"),
        (TURN, {"turn": 4}, "turn: it must be a seat from 0 to 3"),
        (TURN, {"dealer": 4}, "dealer: it must be a seat from 0 to 3"),
        (TURN, {"round_number": 0}, "round_number"),
        (TURN, {"decision_id": 1}, "decision_id"),
        (TURN, {"in_game": [0, 1, 2]}, "in_game: each seat"),
        (TURN, {"in_game": [1, 0, 2, 3]}, "in_game: the seats must ascend"),
        (TURN, {"in_game": [], "bookkeeping.departed": [[0, 1, 2, 3]]}, "in_game: there must be 1"),
        (TURN, {"bookkeeping.departed": [[]]}, "departed"),
        (TURN, {"rules.hand_size": 27}, "in_game: too many"),
        (LEFT, {"went_out": [3]}, "went_out, knockouts"),
        (TURN, {"went_out": [1, 1]}, "went_out, knockouts"),
        (TURN, {"bookkeeping.knockouts": [[1, 5]]}, "there is no hand_limit"),
        (TURN, {"went_out": [1]}, "a player who is out holds none"),
        (TURN, {"hands": []}, "hands: there must be one"),
        (TURN, {"side": "light"}, "side"),
        (FLIP, {"other_side": None}, "other_side: it is given"),
        (FLIP, {"other_side.discard_pile": []}, "other_side: each card"),
        (
            FLIP,
            {"other_side.discard_pile": ["pink 9"]},
            "1 of red 5 backed by pink 9, but the deck has 0",
        ),
        (TURN, {"discard_pile": []}, "1 of red 5, but the deck has 2"),
        (TURN, {"after_color": "take_turn"}, "after_color"),
        (TURN, {"phase": "round_over"}, "result: it is set"),
        (TURN, {"ranking": [[0]]}, "ranking: it is set"),
        (OWING, {"color": "teal"}, "color: it must be one of this side's"),
        (OWING, {"color": None}, "color: it is unset"),
        (TURN, {"bookkeeping.accused_held": 1}, "accused_held: it is set"),
        (TURN, {"rules.hand_size": 1, "rules.hand_limit": 3}, "reached hand_limit"),
        (LEFT, {"turn": 3}, "turn: it must be a seat in the round"),
        (
            TURN,
            {"in_game": [0, 1, 2], "in_round": [0, 1, 2], "bookkeeping.departed": [[3]]},
            "exactly those",
        ),
        (TURN, {"bookkeeping.reshuffles": 100}, "blocked"),
        (TURN, {"exposed": 2, "rules.uno_penalty": 0}, "exposed"),
        (TURN, {"exposed": 9}, "exposed"),
        (TURN, {"bookkeeping.jump_open": True}, "jump_open"),
        (TURN, {"exposed": 2, "bookkeeping.empty_draws": 1}, "empty_draws"),
        (DRAWN, {"bookkeeping.empty_draws": 1}, "empty_draws"),
        (first_card("wild"), {"after_color": "roulette"}, "not a roulette"),
        (DRAWN, {"rules.drawn_card": "keep"}, "no drawn card"),
        (DRAWN, {"turn": 2}, "no drawn card"),
        (DRAWN, {"exposed": 2}, "a draw ends exposure"),
        (DRAWN, {"turn": 1}, "must be playable"),
        (OWING, {"penalty.card": "pink 1"}, "a card of this deck"),
        (OWING, {"penalty.card": "red draw two"}, "drawn at once"),
        (OWING, {"penalty.source": 4}, "penalty.source"),
        (OWING, {"penalty.source": 1}, "penalty.can_challenge"),
        (OWING, {"penalty.color_before": "teal"}, "penalty.color_before"),
        (OWING, {"penalty.until_color": "red"}, "penalty.until_color"),
        (OWING, {"rules.bluffing": "free"}, "drawn at once"),
        (STACKED, {"rules.stacking": "off"}, "drawn at once"),
        (STACKED, {"penalty.count": 0}, "penalty.count"),
        (
            STACKED,
            {"penalty.can_challenge": True, "bookkeeping.accused_held": 2},
            "penalty.can_challenge",
        ),
        (ROUND_OVER, {"exposed": 1}, "clears them"),
        (ROUND_OVER, {"bookkeeping.jump_open": True}, "clears them"),
        (ROUND_OVER, {"bookkeeping.empty_draws": 1}, "clears them"),
        (ROUND_OVER, {"result.points": [3]}, "cover every seat"),
        (ROUND_OVER, {"result.winners": []}, "they must be seats"),
        (ROUND_OVER, {"result.winners": [4]}, "they must be seats"),
        (ROUND_OVER, {"result.winners": [1, 0]}, "they must be seats"),
        (
            ROUND_OVER,
            {"result.hands": [[], ["green 1"], ["green 2"], ["pink 1"]]},
            "not of this deck",
        ),
        (ROUND_OVER, {"result.hands": [["red 1"], ["green 1"], ["green 2"], []]}, "on the table"),
        (ROUND_OVER, {"scores": [500, 0, 0, 0]}, "phase: it does not fit"),
        (ROUND_OVER, {"turn": 3}, "turn: it must be a seat in the game"),
        (GAME_OVER, {"ranking": [[0], [2], [1]]}, "ranking: it does not fit"),
        (GAME_OVER, {"turn": 1}, "first winner"),
    ],
)
def test_a_state_that_breaks_one_invariant_is_refused(state, changes, message):
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(edited(state, changes), uno.State)


def test_states_at_the_very_edge_of_an_invariant_still_load():
    full = table("R1 | G1")
    for seat in range(2, 100):
        full = after(full, uno.Join("Di"), Leave(seat))
    ones = table("red_draw_one B1 B2 | blue_draw_one G1 G2", rules=uno.FLIP, stacking="same")
    states = [
        full,
        after(table(HANDS, stacking="any"), uno.SetColor("blue"), uno.SetPenalty(0, 2)),
        after(STACKED, uno.SetPenalty(1, 1)),
        after(ones, Play(0, "red draw one"), Play(1, "blue draw one")),
        after(table("R1 | G1 | G2"), Play(0, "R1"), Leave(1)),
        uno.new_game(3, rules=uno.KIDS.replace(hand_size=25), seed=1),
        *(uno.new_game(players, rules=uno.Rules(partners=True), seed=1) for players in (6, 8, 10)),
    ]
    assert [uno.loads(uno.dumps(state), uno.State) for state in states] == states
