"""The events that are sent to `react`, and what a deal does to the active mods."""

import uno_rules as uno
from tests.support.hostile import HEARD, Ear
from tests.support.oracle import host, verdicts
from uno_rules.mods import Mod

UNTOLD = uno.ModChanged | uno.TurnChanged


def overheard(state, action):
    HEARD.clear()
    return uno.apply(state, action), list(HEARD)


def may_have_acted(before, after):
    """Whether more may have happened than the action's own work."""
    changed = [(e.before, e.after) for e in after.events if isinstance(e, uno.ModChanged)]
    kinds = {type(mod) for mod in (*before.mods, *sum(changed, ())) if mod is not None}
    reacts = any(kind.react is not Mod.react for kind in kinds - {Ear})
    return (
        reacts or _had_pending(before) or any(_is_sorcery(after, event) for event in after.events)
    )


def _had_pending(state):
    saved = uno.to_dict(state) if state.phase not in ("turn", "round_over") else {}
    return "waiting" in saved or any(saved.get("outcomes", [])[:1])


def _is_sorcery(state, event):
    card = event.card if isinstance(event, uno.CardPlayed) else None
    return card and "Sorcery" in repr(state.rules.deck.spec(card).effects)


def check_step(before, action, after, heard):
    if isinstance(action, uno.Deal) and not may_have_acted(before, after):
        for_game = uno.to_dict(before)["bookkeeping"].get("for_game", [])
        assert after.mods == (*after.rules.mods, *(before.mods[place] for place in for_game))
    changes = [(e.before, e.after) for e in after.events if isinstance(e, uno.ModChanged)]
    if before.mods[:1] == (Ear(),) and not any(Ear() in change for change in changes):
        _check_events_told(after, heard)
        _check_decisions_told(before, action, after, heard)


def _check_events_told(after, heard):
    """A skip may be reported and then cancelled, and so may a turn that was given."""

    def lasting(events):
        return [e for e in events if not isinstance(e, UNTOLD | uno.TurnSkipped | uno.TurnGiven)]

    assert lasting(heard) == lasting(after.events)
    assert not any(isinstance(event, uno.ModChanged) for event in heard)


def _check_decisions_told(before, action, after, heard):
    told = [(e.player, e.phase) for e in heard if isinstance(e, uno.TurnChanged)]
    awaited = (after.turn, after.phase)
    is_answer = isinstance(action, uno.Give | uno.Choose)
    is_move = isinstance(action, (*verdicts.JUDGED, uno.Deal))
    is_move |= isinstance(action, uno.SetPenalty) and bool(action.count or before.penalty)
    was_told = _turn_told(before) if is_answer or not is_move else None
    last_told = [was_told, *(seat for seat, phase in told if phase is uno.Phase.TURN)][-1]
    if after.phase is uno.Phase.TURN or after.phase in host.ASKING:
        assert _turn_told(after) == (last_told if last_told == host.turn_of(after) else None)
    if was_told is not None and not any(isinstance(event, uno.TurnGiven) for event in heard):
        assert (was_told, uno.Phase.TURN) not in told
    if after.phase is not uno.Phase.TURN and (is_move or awaited != (before.turn, before.phase)):
        assert told[-1] == awaited
    elif not may_have_acted(before, after) and after.decision_id == before.decision_id:
        assert not told


def _turn_told(state):
    """Whose ordinary turn it is, or will be after the questions, if the mods know of it."""
    is_asking = state.phase in host.ASKING
    is_told = is_asking and uno.to_dict(state)["bookkeeping"].get("turn_told")
    return host.turn_of(state) if is_told or state.phase is uno.Phase.TURN else None
