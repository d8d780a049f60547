"""One step of a game: check the action, edit a draft, publish it."""

from collections.abc import Callable
from typing import Any, cast

from uno_rules._engine import (
    calls,
    dealing,
    drawing,
    endings,
    legality,
    penalties,
    playing,
    refusals,
    seating,
)
from uno_rules._state.position import Facts, Position
from uno_rules._state.state import State, draw_back, position_of
from uno_rules._values import actions, checks, events
from uno_rules._values.actions import Action, HostAction
from uno_rules._values.errors import IllegalActionError, Refusal, UnoError
from uno_rules._values.limits import MAX_RESHUFFLES
from uno_rules._values.terms import Penalty
from uno_rules._values.wording import brief

_new = object.__new__


def apply(state: State, action: Action | HostAction) -> State:
    """The state after an action. The old state is unchanged, so keeping it is all that undo takes.

    Raises:
        IllegalActionError: The rules do not allow the action now.
        UnoError: An argument is of the wrong type.

    Examples:
        >>> state = uno.from_position(hands=[["R1", "B3", "G2"], ["Y4"]], discard_pile=["R5"])
        >>> uno.apply(state, uno.Play(0, "red 1")).turn
        1
    """
    before = state._facts if type(state) is State else position_of(state)
    for listed in state._listed:
        if listed is action:
            break
    else:
        check_is_action(action)
        if refusal := refusal_in(before, action):
            raise IllegalActionError(refusal.message, refusal.reason, action)

    game = before.draft()
    _PERFORM[type(action)](game, action)
    # A round can end only through the sheet (someone is out or gone) or by blocking.
    if game.sheet is not before.sheet or game.empty_draws or game.reshuffles >= MAX_RESHUFFLES:
        endings.settle(game)
        if game.turn != before.turn or game.phase is not before.phase:
            game.decision_id = game.step
    if game.backs and draw_back(game) is not draw_back(before):
        game.log += ((events.DrawBackChanged, draw_back(game)),)
    after = _new(State)  # This is `wrap`, without the call.
    after._facts, after._listed = game, ()
    return after


def legal_actions(state: State, player: int) -> tuple[Action, ...]:
    """Exactly the actions that `apply` accepts from a player, `index` aside.

    The order is fixed: plays in hand order (then colours in deck order, no target before targets
    ascending, `uno=True` first), `ChooseColor`, `Draw`, `Pass`, `Challenge`, `Deal`, `CallUno`,
    `Catch`. For `state.turn` it is never empty until the game is over.

    Raises:
        UnoError: `player` is no seat of this game.

    Examples:
        >>> state = uno.from_position(hands=[["R1", "B3", "G2"], ["Y4"]], discard_pile=["R5"])
        >>> uno.legal_actions(state, 0)
        (Play(0, 'red 1'), Draw(0))
    """
    game = state._facts if type(state) is State else position_of(state)
    if player is not game.turn:  # `True` equals 1, so only identity can skip the check.
        player = seat_in(game, player)
    listed = state._listed = legality.actions_of(game, player, game.hands[player])
    return listed


def seat_in(facts: Facts, player: object) -> int:
    return checks.whole_number(player, "player", 0, len(facts.sheet.names) - 1)


def refusal_in(game: Position, action: Any) -> Refusal | None:
    if isinstance(action, Action):
        hand = game.hands[action.player] if action.player < len(game.hands) else ()
        return (
            None if legality.is_legal(game, hand, action) else refusals.explain(game, hand, action)
        )
    return seating.refusal_of(game, len(game.draw_pile), action)


def check_is_action(action: object) -> None:
    if type(action) not in _PERFORM:
        raise UnoError(
            f"{brief(action)} is no action: pass one such as Draw(0), or one from legal_actions"
        )


def _draw(game: Position, action: actions.Draw) -> None:
    if game.penalty:
        penalties.take(game, action.player, game.penalty)
    else:
        drawing.ordinary_draw(game, action.player)


def _challenge(game: Position, action: actions.Challenge) -> None:
    penalties.challenge(game, action.player, cast(Penalty, game.penalty))


_PERFORM: dict[type, Callable[[Position, Any], None]] = {
    actions.Play: playing.play,
    actions.Draw: _draw,
    actions.Pass: drawing.keep,
    actions.Challenge: _challenge,
    actions.ChooseColor: playing.choose_color,
    actions.CallUno: calls.call_late,
    actions.Catch: calls.catch,
    actions.Deal: dealing.deal_next_round,
    actions.Leave: seating.leave,
    actions.Join: seating.join,
}
