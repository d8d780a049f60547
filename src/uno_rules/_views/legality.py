"""Whether an action is legal, judged from a state or from a view."""

from typing import Any

from uno_rules._base.errors import UnoError
from uno_rules._base.wording import brief
from uno_rules._engine import step
from uno_rules._engine.legality import refusing
from uno_rules._engine.round import seating
from uno_rules._messages.actions import Action
from uno_rules._messages.host_actions import HostAction, Join, Leave
from uno_rules._messages.refusals import Objection, Reason, Refusal, as_refusal
from uno_rules._state.state import State, position_of
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.catalogue import refusals
from uno_rules._views.view import View


def why_illegal(state_or_view: State | View, action: Action | HostAction) -> Refusal | None:
    """Why `apply` would refuse an action, or `None` exactly when it would accept it.

    For its own player, a view gives the same answers as the state. It refuses the actions of other
    players. Among host actions, it can check only `Join` and `Leave`. It refuses the others,
    because a correct answer could reveal a secret.

    Raises:
        UnoError: An argument is of the wrong type.

    Examples:
        >>> state = uno.from_position(hands=[["R1"], ["Y4"]], discard_pile=["R5"])
        >>> uno.why_illegal(state, uno.Pass(0)).reason
        <Reason.MUST_DRAW_FIRST: 'must_draw_first'>
    """
    if isinstance(state_or_view, State):
        return as_refusal(step.objection(position_of(state_or_view), action))
    if not isinstance(state_or_view, View):
        raise UnoError(f"expected a State or a View, not {brief(state_or_view)}")
    return as_refusal(_objection(state_or_view._facts, action))


def _objection(facts: ViewFacts, action: Any) -> Objection | None:
    step.check_is_action(action)
    if isinstance(action, Leave | Join):
        return seating.objection(facts.public, facts.draw_size + len(facts.discard_pile), action)
    if isinstance(action, HostAction):
        return Objection(Reason.HOST_ONLY, refusals.HOST_ONLY())
    if action.player != facts.viewer.player:
        return refusing.not_your_seat(facts.viewer.player)
    return refusing.objection(facts, facts.hand, action)
