"""What must hold across every step, written apart from the engine and through its public API."""

from collections import Counter

import uno_rules as uno
from tests.support.client import Client, table_of
from uno_rules.testing import assert_invariants

MOVES = (uno.Play, uno.Draw, uno.Pass, uno.Challenge, uno.ChooseColor, uno.Deal)


def checked_apply(before, action, viewer):
    snapshot = hash(before)
    after = uno.apply(before, action)
    assert hash(before) == snapshot
    assert after.step == before.step + 1
    assert_invariants(after)
    check_cards(after)
    check_decision_id(before, action, after)
    check_points(before, after)
    check_events(before, after, viewer)
    return after


def check_cards(state):
    faces = [
        *state.draw_pile,
        *state.discard_pile,
        *(card for hand in state.hands for card in hand),
    ]
    dark = [dark for _, dark in state.rules.deck.pairs]
    assert Counter(faces) == Counter(dark if state.side == "dark" else state.rules.cards)
    if state.backs:
        held = Counter(
            (back, face) if state.side == "dark" else (face, back)
            for hand, backs in zip(state.hands, state.backs, strict=True)
            for face, back in zip(hand, backs, strict=True)
        )
        assert held <= Counter(state.rules.deck.pairs)


def check_decision_id(before, action, after):
    waits_anew = (after.turn, after.phase) != (before.turn, before.phase)
    assert (after.decision_id != before.decision_id) == (isinstance(action, MOVES) or waits_anew)


def check_points(before, after):
    old, rules = before.scores, after.rules
    if not any(isinstance(event, uno.RoundEnded) for event in after.events):
        assert after.scores[: len(old)] == old
        return
    result = after.result
    assert after.scores[: len(old)] == tuple(map(sum, zip(old, result.points, strict=False)))
    values = [sum(map(rules.points, hand)) for hand in result.hands]
    for seat, points in uno.to_dict(after)["bookkeeping"]["knockouts"]:
        values[seat] = points
    for seat, points in enumerate(result.points):
        if rules.scoring == "winner_collects":
            others = sum(value for other, value in enumerate(values) if other not in result.winners)
            assert points == (others if seat in result.winners else 0)
        elif seat in after.in_game or result.hands[seat]:
            assert points == values[seat]


def check_events(before, after, viewer):
    client, view = Client(uno.view_for(before, viewer)), uno.view_for(after, viewer)
    for event in view.events:
        assert event.describe(view.names)[-1] in ".!"
        client.follow(event)
    assert table_of(client) == table_of(view)


def check_agreement(state, action):
    """`apply`, `why_illegal` and `legal_actions` agree, and so does the player's view."""
    seated = action.player < len(state.names)
    listed = uno.legal_actions(state, action.player) if seated else ()
    assert len(set(listed)) == len(listed)
    refusal = uno.why_illegal(state, action)
    assert (refusal is None) == (action in listed)
    try:
        uno.apply(state, action)
    except uno.IllegalActionError as error:
        assert refusal == uno.Refusal(error.reason, str(error))  # noqa: PT017
    else:
        assert refusal is None
    if seated:
        view = uno.view_for(state, action.player)
        assert view.legal_actions == listed
        assert uno.why_illegal(view, action) == refusal
        if isinstance(action, uno.Play):
            playable = any(
                isinstance(play, uno.Play) and play.card == action.card for play in listed
            )
            assert (view.why_unplayable(action.card) is None) == playable


def milestones(state):
    """The rare things that this step reached."""
    reached = {type(event).__name__ for event in state.events} | {state.phase.value}
    for event in state.events:
        if isinstance(event, uno.CardsDrawn) and not event.count:
            reached.add("empty piles")
        if isinstance(event, uno.Challenged):
            reached.add("guilty" if event.guilty else "innocent")
        if isinstance(event, uno.CardPlayed) and event.jumped:
            reached.add("jump")
        if isinstance(event, uno.RoundEnded):
            reached.add(event.result.ending.value)
    return reached
