from collections import Counter

import pytest

import uno_rules as uno
from tests.support.oracle import secrecy
from tests.views.random_steps import RULES, earlier_view, steps, viewers

SAME_AS_ON_A_VIEW = (
    "discard_pile",
    "draw_size",
    "draw_back",
    "color",
    "colors",
    "direction",
    "scores",
)
WITHOUT_MOVES = (uno.RoundStarted, uno.Reshuffled, uno.Flipped, uno.PlayerJoined)


def hands_in(view):
    return tuple(
        hand if hand is not None else view.backs[seat] if view.backs else (None,) * size
        for seat, (hand, size) in enumerate(zip(view.visible_hands, view.hand_sizes, strict=True))
    )


def sizes(hands, table):
    piles = {"draw_pile": table.draw_size, "discard_pile": len(table.discard_pile)}
    return Counter(dict(enumerate(map(len, hands))) | piles)


def check_last_frame_agrees(view, frames):
    assert tuple(frame.event for frame in frames) == view.events
    for frame in frames[-1:]:
        assert frame.hands == hands_in(view)
        for name in SAME_AS_ON_A_VIEW:
            assert getattr(frame, name) == getattr(view, name), name


def check_moves_explain_each_change(earlier, view, frames):
    counts = earlier and sizes(hands_in(earlier), earlier)
    for frame in frames:
        event, new_counts = frame.event, sizes(frame.hands, frame)
        assert new_counts.total() == len(view.rules.cards)
        if isinstance(event, WITHOUT_MOVES) or getattr(event, "cause", None) == "shuffle":
            assert frame.moves == ()
        elif counts:
            counts.subtract(move.source for move in frame.moves)
            counts.update(move.to for move in frame.moves)
            assert counts == new_counts
        counts = new_counts


def check_nothing_hidden_shows(state, view, frames):
    """The faces of a hidden hand never show. The backs of a two-sided deck are of the other side."""
    sees = {*secrecy.hands_seen(state, view.player)}
    for frame in frames:
        side_colors = frame.colors

        def is_face(card, side_colors=side_colors):
            return card is not None and (not view.side or card.color in side_colors)

        for seat, hand in enumerate(frame.hands):
            if seat in sees:
                assert all(card and (card.color is None or is_face(card)) for card in hand)
            else:
                assert not any(map(is_face, hand))
                assert (None in hand) == (bool(hand) and not view.side)
        is_face_up = getattr(frame.event, "cause", None) == "roulette"
        for move in frame.moves:
            if is_face_up or {move.source, move.to} & {*sees, "discard_pile"}:
                assert move.card.color is None or is_face(move.card)
            else:
                assert not is_face(move.card)


def check_game(name, game, count):
    """Returns how many frames there were of each kind of event."""
    kinds = Counter()
    for before, state in steps(name, game, count):
        for seat in viewers(state):
            earlier, view = earlier_view(before, seat), uno.view_for(state, seat)
            frames = view.frames(earlier)
            check_last_frame_agrees(view, frames)
            check_moves_explain_each_change(earlier, view, frames)
            check_nothing_hidden_shows(state, view, frames)
            kinds.update(type(frame.event) for frame in frames)
    return kinds


@pytest.mark.parametrize("name", RULES)
def test_frames_lead_to_the_view_move_by_move_and_keep_its_secrets(name):
    kinds = sum((check_game(name, game, 60) for game in range(2)), Counter())
    assert kinds[uno.CardPlayed] > 20
