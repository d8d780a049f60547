import pickle

import pytest

import uno_rules as uno
from tests.support.tables import after, cards, deal_where, table, with_cards
from uno_rules import effects as fx
from uno_rules import mods

Move = uno.Frame.Move
DRAW, DISCARD = "draw_pile", "discard_pile"
SHUFFLE = uno.CardSpec("wild shuffle hands", copies=1, points=40, effects=[fx.ShuffleHands()])


def frames_after(state, action, seat):
    return uno.view_for(after(state, action), seat).frames(uno.view_for(state, seat))


def frame_of(kind, frames):
    return next(frame for frame in frames if isinstance(frame.event, kind))


def moves(text, source, to):
    """A "?" is a plain back."""
    return tuple(
        Move(None if word == "?" else uno.Card.parse(word), source, to) for word in text.split()
    )


def flip_deal(**options):
    return deal_where(lambda state: state.phase == "turn", rules=uno.FLIP.replace(**options))


def backs_of(state, seat):
    return uno.view_for(state, None).backs[seat]


def test_each_field_changes_at_the_event_that_reports_it():
    state = table("G1 BR G2 | Y4 | R1 R2", discards="RR")
    played, color, direction, turn = frames_after(state, uno.Play(0, "BR"), 0)
    assert played.moves == moves("BR", 0, DISCARD)
    assert played.hands == (cards("G1 G2"), (None,), (None, None))
    assert (played.discard_pile, played.color, played.direction) == (cards("RR BR"), "red", 1)
    assert (color.moves, color.color, color.direction) == ((), "blue", 1)
    assert (direction.direction, type(turn.event)) == (-1, uno.TurnChanged)


@pytest.mark.parametrize(("seat", "seen"), [(1, "B1 B2"), (0, "? ?"), (None, "? ?")])
def test_drawn_cards_show_only_to_those_who_see_the_hand(seat, seen):
    state = table("R+2 G1 G2 | Y4", draws="B1 B2")
    drawn = frame_of(uno.CardsDrawn, frames_after(state, uno.Play(0, "R+2"), seat))
    assert drawn.moves == moves(seen, DRAW, 1)
    assert drawn.hands[1][1:] == tuple(move.card for move in drawn.moves)
    assert drawn.draw_size == state.draw_size - 2


def test_a_card_that_is_drawn_face_up_shows_in_its_move_but_not_in_the_hand():
    state = table("wild_color_roulette G1 G2 | Y4", draws="B1 G3", rules=uno.NO_MERCY)
    state = after(state, uno.Play(0, "wild color roulette"))
    drawn = frame_of(uno.CardsDrawn, frames_after(state, uno.ChooseColor(1, "green"), 0))
    assert (drawn.moves, drawn.hands[1]) == (moves("B1 G3", DRAW, 1), (None,) * 3)


@pytest.mark.parametrize(("seat", "given", "taken"), [(0, "G1 G2", "Y4"), (2, "? ?", "?")])
def test_swapped_cards_show_to_those_who_see_either_end(seat, given, taken):
    state = table("R7 G1 G2 | Y4 | B1", seven_zero=True)
    swap = frame_of(uno.HandsMoved, frames_after(state, uno.Play(0, "R7", target=1), seat))
    assert swap.moves == moves(given, 0, 1) + moves(taken, 1, 0)
    assert swap.hands[:2] == ((cards("Y4") if seat == 0 else (None,)), (None, None))


def test_traded_hands_move_like_swapped_ones():
    trade = frames_after(table("G1 G2 | Y4 | B1 B2 B3"), uno.TradeHands(2, 1), 1)[0]
    assert trade.moves == moves("B1 B2 B3", 2, 1) + moves("Y4", 1, 2)
    assert trade.hands == ((None, None), cards("B1 B2 B3"), (None,))


def test_a_set_penalty_that_is_drawn_at_once_moves_its_cards():
    frames = frames_after(table("G1 G2 | Y4", draws="B1 B2 B3"), uno.SetPenalty(1, 3), 1)
    assert sum((frame.moves for frame in frames), ()) == moves("B1 B2 B3", DRAW, 1)


@pytest.mark.parametrize(
    "action",
    [uno.Announce("Tea!"), uno.TimeOut(0), uno.ShowHand(1, 0), uno.ShowHand(1, 0, cards=["Y4"])],
)
def test_an_event_that_only_tells_something_leaves_the_table_as_it_is(action):
    [frame] = frames_after(table("G1 | Y4 Y6"), action, 0)
    assert (frame.moves, frame.hands) == ((), (cards("G1"), (None, None)))


def test_a_frames_event_keeps_its_target_and_its_cause():
    state = table("R7 G1 G2 | Y4 | B1", seven_zero=True)
    assert frames_after(state, uno.Play(0, "R7", target=2), None)[0].event.target == 2
    launcher = mods.Launcher((3,))
    drawn = frames_after(table("G1 | Y4", rules=uno.Rules(mods=[launcher])), uno.Draw(0), None)[0]
    assert (drawn.event.by, drawn.moves) == (launcher, moves("? ? ?", DRAW, 0))


def test_shuffling_hands_together_has_no_moves():
    state = table("wild_shuffle_hands G1 G2 G3 | Y4", rules=with_cards(SHUFFLE))
    play = uno.Play(0, "wild shuffle hands", color="red")
    shuffle = frame_of(uno.HandsMoved, frames_after(state, play, None))
    assert (shuffle.moves, shuffle.hands) == ((), ((None, None), (None, None)))


def test_a_reshuffle_has_no_moves():
    state = table("G1 | Y4", discards="B1 B2 R5", rest_to=1)
    reshuffled, drawn, *_ = frames_after(state, uno.Draw(0), None)
    assert (reshuffled.moves, reshuffled.draw_size, reshuffled.discard_pile) == ((), 2, cards("R5"))
    assert (drawn.moves, drawn.draw_size) == (moves("?", DRAW, 0), 1)


def test_the_first_view_starts_from_a_whole_deck_and_deals_it():
    state = uno.new_game(2, seed=1)
    frames = uno.view_for(state, 0).frames(None)
    for frame in (frames[0], frame_of(uno.RoundStarted, frames)):
        assert (frame.moves, frame.hands, frame.discard_pile) == ((), ((), ()), ())
        assert (frame.draw_size, frame.color, frame.scores) == (108, None, (0, 0))
    assert isinstance(frames[0].event, uno.DealerCardDrawn)
    first = frame_of(uno.FirstCardTurned, frames)
    assert (first.moves, first.draw_size) == ((Move(state.top, DRAW, DISCARD),), 93)


def test_scores_change_when_the_round_ends_and_the_next_deal_gathers_without_moves():
    state = table("R1 | Y4 B9")
    frames = frames_after(state, uno.Play(0, "R1"), 0)
    assert (frames[0].scores, frame_of(uno.RoundEnded, frames).scores) == ((0, 0), (13, 0))
    assert frames[-1].hands == ((), (None, None))
    state = after(state, uno.Play(0, "R1"))
    gathered = frames_after(state, uno.Deal(state.turn), 0)[0]
    assert (gathered.moves, gathered.hands, gathered.draw_size) == ((), ((), ()), 108)


def test_in_flip_another_players_cards_show_their_backs():
    state = flip_deal()
    drawn, new_back, *_ = frames_after(state, uno.ForceDraw(1, 1), 0)
    shown = uno.view_for(state, 0).draw_back
    assert drawn.moves == (Move(shown, DRAW, 1),)
    assert drawn.hands[:2] == (state.hands[0], (*backs_of(state, 1), shown))
    assert (drawn.draw_back, new_back.draw_back) == (shown, new_back.event.card)


@pytest.mark.parametrize("to", [2, DRAW])
def test_in_flip_a_card_that_leaves_a_hidden_hand_shows_its_back(to):
    state = flip_deal()
    moved = frames_after(state, uno.MoveCard(state.hands[1][0], 1, to), 0)[0]
    assert moved.moves == (Move(backs_of(state, 1)[0], 1, to),)


def test_a_flip_changes_the_colours_and_every_hand_with_no_moves():
    state = table("red_flip R1 R2 | Y4", rules=uno.FLIP)
    played, flipped, *_ = frames_after(state, uno.Play(0, "red flip"), 0)
    assert (played.colors[0], flipped.colors[0], flipped.moves) == ("red", "pink", ())
    assert flipped.hands == (backs_of(state, 0)[1:], cards("Y4"))


def test_leaving_hides_the_partners_hand():
    state = table("R1 R2 | Y4 | G1 G2 | B1", partners=True, open_hands="partner")
    frames = frames_after(state, uno.Leave(0), 0)
    assert uno.view_for(state, 0).visible_hands[2] == cards("G1 G2")
    assert frame_of(uno.HandDiscarded, frames).moves == moves("R1 R2", 0, DISCARD)
    assert {frame.hands[2] for frame in frames} == {(None, None)}
    assert frames[-1].discard_pile == cards("R1 R2 R5")


def test_a_seat_that_has_just_joined_starts_from_a_spectators_view():
    state = table("R1 | Y4", draws="B1 B2", hand_size=2)
    view = uno.view_for(after(state, uno.Join("Cy")), 2)
    joined, dealt = view.frames(uno.view_for(state, None))
    assert (joined.hands, joined.scores) == (((None,), (None,), ()), (0, 0, 0))
    assert dealt.moves == moves("B1 B2", DRAW, 2)
    with pytest.raises(uno.UnoError, match="pass a spectator's"):
        view.frames(uno.view_for(state, 0))


def test_a_view_with_no_events_has_no_frames():
    state = table("R1 | Y4")
    assert uno.view_for(state, 0).frames(None) == ()
    assert frames_after(state, uno.SetColor("red"), 0) == ()


def test_frames_need_only_the_json_of_the_two_views_and_are_immutable_values():
    state = flip_deal()
    views = [uno.view_for(each, 0) for each in (state, after(state, uno.Draw(state.turn)))]
    before, view = (uno.loads(uno.dumps(each), uno.View) for each in views)
    frames = view.frames(before)
    assert len({frames, views[1].frames(views[0]), pickle.loads(pickle.dumps(frames))}) == 1
    with pytest.raises(AttributeError):
        frames[0].color = None


START = table("R1 G1 G2 | Y4", draws="B1")
PLAYED = after(START, uno.Play(0, "R1"))


@pytest.mark.parametrize(
    ("state", "before", "message"),
    [
        (PLAYED, uno.view_for(START, 1), "is for seat 1: pass seat 0's"),
        (PLAYED, uno.view_for(START, None), "is for a spectator"),
        (PLAYED, uno.view_for(PLAYED, 0), "step 1 does not come just before step 1"),
        (
            after(PLAYED, uno.Draw(1)),
            uno.view_for(START, 0),
            "step 0 does not come just before step 2",
        ),
        (START, uno.view_for(START, 0), "pass None"),
        (PLAYED, None, "only a game's first view"),
        (PLAYED, START, "must be a View"),
        (PLAYED, uno.view_for(table("R1 G1 G2 | Y4", jump_in=True), 0), "other rules"),
        (PLAYED, uno.view_for(table("R1 G1 G3 | Y4"), 0), "do not follow"),
        (after(table("R1|R2|R3"), uno.ForceDraw(2, 1)), uno.view_for(START, 0), "do not follow"),
    ],
)
def test_an_earlier_view_of_another_seat_step_or_game_is_refused(state, before, message):
    with pytest.raises(uno.UnoError, match=message):
        uno.view_for(state, 0).frames(before)
