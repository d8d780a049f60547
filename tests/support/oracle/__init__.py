"""What must hold across every step, written apart from the engine and through its public API."""

from collections import Counter

import uno_rules as uno
from tests.support.client import Client, table_of
from tests.support.oracle import host, plays, reactions, scores, secrecy, verdicts
from tests.support.oracle.milestones import milestones
from uno_rules.effects import CustomEffect
from uno_rules.testing import assert_invariants

__all__ = ["check_agreement", "check_deal", "checked_apply", "milestones"]

MOVES = (*verdicts.JUDGED, uno.Deal)


def checked_apply(before, action, viewer):
    snapshot = hash(before)
    after, heard = reactions.overheard(before, action)
    assert hash(before) == snapshot
    assert after.step == before.step + 1
    assert_invariants(after)
    check_cards(after)
    check_causes(before, action, after)
    check_decision_id(before, action, after)
    check_events(before, after, viewer)
    if isinstance(action, uno.Deal | uno.Join):
        check_deal(after)
    reactions.check_step(before, action, after, heard)
    if not reactions.may_have_acted(before, after):
        host.check_step(before, action, after)
        plays.check_step(before, action, after)
        verdicts.check_step(before, action, after)
    scores.check_step(before, action, after)
    return after


def check_cards(state):
    faces = [
        *state.draw_pile,
        *state.discard_pile,
        *(card for hand in state.hands for card in hand),
    ]
    pairs = state.rules.deck.pairs
    deck = [dark for _, dark in pairs] if state.side == "dark" else state.rules.cards
    assert Counter(faces).items() == Counter(deck).items()
    if state.backs:
        held = Counter(
            (back, face) if state.side == "dark" else (face, back)
            for hand, backs in zip(state.hands, state.backs, strict=True)
            for face, back in zip(hand, backs, strict=True)
        )
        assert not held - Counter(pairs)
    assert state.result or all(state.hands[seat] for seat in state.in_round)


def check_causes(before, action, after):
    """With no mod or custom effect at work, no event has a cause and no action is dropped."""
    is_custom = isinstance(action, uno.Play) and plays.effects_of(before, action.card, CustomEffect)
    has_mods = before.mods or any(isinstance(event, uno.ModChanged) for event in after.events)
    if not (is_custom or has_mods or before.question or reactions.may_have_acted(before, after)):
        assert not any(event.by for event in after.events)
        assert after.dropped == ()


def check_deal(state):
    """Whoever has just been dealt a hand got their own number of cards."""
    dealt = Counter()
    for event in state.events:
        if isinstance(event, uno.CardsDrawn) and event.cause in ("deal", "join"):
            dealt[event.player] += event.count
    for seat, count in dealt.items():
        assert count == plays.own_option(state, seat, "hand_size")


def check_decision_id(before, action, after):
    waits_anew = (after.turn, after.phase) != (before.turn, before.phase)
    ask_lapsed = isinstance(before.give_to, int) and before.give_to not in after.in_round
    sets_penalty = isinstance(action, uno.SetPenalty) and bool(action.count or before.penalty)
    is_new = isinstance(action, MOVES) or waits_anew or ask_lapsed or sets_penalty
    may_be_new = is_new or any(event.by for event in after.events)  # A mod may have set a penalty.
    assert after.decision_id in {
        after.step if new else before.decision_id for new in (is_new, may_be_new)
    }


def check_events(before, after, viewer):
    client, view = Client(uno.view_for(before, viewer)), uno.view_for(after, viewer)
    secrecy.check_view(after, view)
    for event in view.events:
        assert event.describe(view.names)[-1] in ".!" or isinstance(event, uno.Announced)
        client.follow(event)
    assert table_of(client) == table_of(view)


def check_agreement(state, action):
    """`apply`, `why_illegal` and `legal_actions` agree, and so does the player's view."""
    refusal = uno.why_illegal(state, action)
    try:
        uno.apply(state, action)
    except uno.IllegalActionError as error:
        assert refusal == uno.Refusal(error.reason, str(error))  # noqa: PT017
    else:
        assert refusal is None
    if isinstance(action, host.KINDS):
        assert (refusal is None) == host.is_legal(state, action), (action, refusal)
        assert uno.why_illegal(uno.view_for(state, state.turn), action).reason == "host_only"
    elif isinstance(action, uno.HostAction):
        assert uno.why_illegal(uno.view_for(state, None), action) == refusal
    elif action.player < len(state.names):
        _check_listing(state, action, refusal)
    else:
        assert refusal is not None


def _check_listing(state, action, refusal):
    listed, view = uno.legal_actions(state, action.player), uno.view_for(state, action.player)
    assert len(set(listed)) == len(listed)
    assert (refusal is None) == (action in listed)
    assert view.legal_actions == listed
    assert uno.why_illegal(view, action) == refusal
    plain = verdicts.without_mods(state)
    plays.check_listed(plain, action.player, uno.legal_actions(plain, action.player))
    if state.mods:
        verdicts.check_listed(view, plain, action, refusal)
    if isinstance(action, uno.Play):
        playable = any(isinstance(play, uno.Play) and play.card == action.card for play in listed)
        assert (view.why_unplayable(action.card) is None) == playable
