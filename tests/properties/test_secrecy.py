from itertools import islice
from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import uno_rules as uno
from tests.support import chance
from tests.support.tables import after
from uno_rules import testing

ALL_RULES = pytest.mark.parametrize(
    "rules", [*uno.PRESETS.values(), testing.rules()], ids=[*uno.PRESETS, "random"]
)


def with_other_secrets(state, player, rng):
    """The state with a new seed, and hidden cards exchanged wherever the player could not tell."""
    data = uno.to_dict(state) | {"key": rng.randbytes(32).hex(), "events": []}
    faces = [*data["hands"], data["draw_pile"], data["discard_pile"]]
    backs = data["other_side"] and [
        *data["other_side"]["hands"],
        data["other_side"]["draw_pile"],
        data["other_side"]["discard_pile"],
    ]
    draw_pile = len(state.names)
    alike = {}
    for pile, held in enumerate(faces):
        for place, face in enumerate(held):
            is_hand = pile < draw_pile
            is_drawn = state.drawn and (pile, place) == (state.turn, len(held) - 1)
            face_shows = pile in (player, draw_pile + 1) or (is_hand and state.result) or is_drawn
            back_shows = backs and ((is_hand and pile != player) or (pile, place) == (draw_pile, 0))
            if not (
                state.drawn and pile == state.turn and pile != player
            ):  # Its being playable shows.
                seen = (face_shows and face, back_shows and backs[pile][place])
                alike.setdefault(tuple(part or None for part in seen), []).append((pile, place))
    for places in alike.values():
        sources = rng.sample(places, len(places))
        for layer in filter(None, (faces, backs)):
            moved = [layer[pile][place] for pile, place in sources]
            for (pile, place), card in zip(places, moved, strict=True):
                layer[pile][place] = card
    return uno.from_dict(data, uno.State)


def shows_hidden_cards(event):
    """What the rules themselves reveal, and a later reshuffle or flip may hide again."""
    match event:
        case uno.Challenged() | uno.FirstCardTurned() | uno.HandDiscarded() | uno.CardsDiscarded():
            return True
    return isinstance(event, uno.CardsDrawn) and event.cause == "roulette"


@ALL_RULES
@settings(max_examples=40)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_states_that_differ_only_in_secrets_look_the_same(rules, data, seed):
    state, rng = data.draw(testing.states(rules=rules, max_steps=120)), Random(seed)
    player = rng.choice([None, *state.in_game])
    twin = with_other_secrets(state, player, rng)
    view, twin_view = uno.view_for(state, player), uno.view_for(twin, player)
    assert twin != state
    assert twin_view == view
    assert uno.to_dict(twin_view) == uno.to_dict(view) | {"events": []}
    assert (str(twin_view), repr(twin_view), repr(twin)) == (str(view), repr(view), repr(state))
    for action in (chance.ill_chosen_action(state, rng) for _ in range(30)):
        assert uno.why_illegal(twin_view, action) == uno.why_illegal(view, action)
        if action.player == player:
            assert uno.why_illegal(twin, action) == uno.why_illegal(state, action)

    for action in (action for seat in state.in_game for action in uno.legal_actions(state, seat)):
        if state.side and isinstance(action, uno.Play):  # Where backs show, so does the place.
            action = attrs.evolve(action, index=state.hands[action.player].index(action.card))
        if uno.why_illegal(twin, action) is None:
            view, twin_view = (uno.view_for(after(each, action), player) for each in (state, twin))
            if view == twin_view and not any(
                map(shows_hidden_cards, view.events + twin_view.events)
            ):
                assert uno.dumps(twin_view) == uno.dumps(view)


@ALL_RULES
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_no_event_shows_another_players_faces_or_ones_own_backs(rules, data, seed):
    start = data.draw(testing.states(rules=rules, max_steps=0))
    for state, _ in islice(chance.playthrough(start, Random(seed)), 100):
        events = uno.view_for(state, 0).events
        assert list(map(type, events)) == list(map(type, state.events))
        for event in events:
            match event:
                case uno.CardsDrawn(player, cause, cards=faces, backs=backs):
                    assert (faces is not None) == (player == 0 or cause == "roulette")
                    assert (backs is not None) == (player != 0 and state.side is not None)
                case (
                    uno.HandsMoved(hands=hands, backs=backs) | uno.Flipped(hands=hands, backs=backs)
                ):
                    assert set(hands[1:]) == {None}
                    assert backs is None or backs[0] is None
                case uno.CardPlayed(player, index=places) | uno.CardsDiscarded(
                    player, indexes=places
                ):
                    assert (places is not None) == (player == 0 or state.side is not None)


@ALL_RULES
@settings(max_examples=40)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_sample_has_the_view_that_it_was_made_from(rules, data, seed):
    state = data.draw(testing.states(rules=rules, max_steps=120))
    for player in (None, state.turn, seed % len(state.names)):
        view = uno.view_for(state, player)
        sample = uno.sample_state(view, seed=seed)
        testing.assert_invariants(sample)
        assert uno.view_for(sample, player) == view
