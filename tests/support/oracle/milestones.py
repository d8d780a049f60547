"""Names for the rare things that random games have to reach, if their checks are to mean anything."""

import uno_rules as uno
from tests.support.oracle import verdicts
from tests.support.oracle.host import ASKING, KINDS, asks
from tests.support.oracle.plays import effects_of
from uno_rules import effects as fx


def milestones(state, before=None, action=None):
    """What the step to this state reached. Some are known only from the action and the state before."""
    reached = {type(event).__name__ for event in state.events} | {state.phase.value}
    reached.update(_in_events(state))
    if before is not None:
        reached.update(_in_step(before, action, state))
    return reached


def _in_events(state):
    for event in state.events:
        match event:
            case uno.CardsDrawn(spared=True):
                yield "spared draw"
            case uno.Passed(drew=False):
                yield "allowed pass"
            case uno.ModChanged(_, old, new):
                yield "updated mod" if old and new else "mod added" if new else "mod ended"
            case uno.CardsDrawn(count=0):
                yield "empty piles"
            case uno.CardsDrawn(seat, "deal" | "join") if state.handicaps[seat]:
                if state.handicaps[seat].hand_size not in (None, state.rules.hand_size):
                    yield f"handicapped {event.cause}"
            case uno.Challenged(guilty=guilty):
                yield "guilty" if guilty else "innocent"
            case uno.CardPlayed(jumped=True):
                yield "jump"
            case uno.RoundEnded(result):
                yield result.ending.value


def _in_step(before, action, after):
    yield from {f"under {type(mod).__name__}" for mod in before.mods}
    yield from () if before.colors else ["no colour"]
    if before.mods:
        yield from verdicts.milestones(before, action)
        was_given = any(isinstance(e, uno.CardsDrawn) and e.cause == "forced" for e in after.events)
        if before.phase is uno.Phase.DRAWN and isinstance(action, KINDS) and was_given:
            yield from ["drawn card kept"] if after.phase is uno.Phase.TURN else ()
    yield from ["dropped action"] if after.dropped else ()
    if after.phase not in ("turn", "round_over") and (after.mods or after.question):
        yield from (f"saved {key}" for key in ("waiting", "outcomes") if key in uno.to_dict(after))
    if isinstance(action, uno.Deal) and len(after.mods) > len(after.rules.mods):
        yield "mod kept for the game"
    if isinstance(action, KINDS):
        yield f"{type(action).__name__} in {before.phase}"
    if before.phase in ASKING:
        answered = isinstance(action, uno.Give | uno.Choose)
        if len(asks(after)) < len(asks(before)) - answered and not after.result:
            yield "lapsed question" if before.question else "lapsed ask"
    if before.phase is uno.Phase.MORE and after.phase is not uno.Phase.MORE:
        if isinstance(action, uno.Play):
            yield "stacked set" if before.penalty else "set"
            yield from () if after.hands[action.player] else ["set that goes out"]
        else:
            yield "lapsed set"
    if isinstance(action, uno.Play) and not action.more:
        if before.penalty and effects_of(before, action.card, fx.Block):
            yield "reflection" if after.penalty else "block"
        for effect in effects_of(before, action.card, fx.CustomEffect):
            yield type(effect).__name__
            yield from ["custom effect on two sides"] if before.side else ()
            yield from () if after.hands[action.player] else ["custom effect on a last card"]
