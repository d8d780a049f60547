"""One step of a game: check the action, edit a draft, publish it."""

from collections.abc import Callable
from typing import Any

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.wording import brief
from uno_rules._engine.custom import reactions
from uno_rules._engine.host import checking, performing
from uno_rules._engine.legality import defaults, listing, refusing
from uno_rules._engine.moves import answering, calls, not_playing, playing
from uno_rules._engine.round import dealing, endings
from uno_rules._engine.table import flow
from uno_rules._messages import actions
from uno_rules._messages.actions import Action
from uno_rules._messages.events.cards import CardPlayed
from uno_rules._messages.events.flow import Passed
from uno_rules._messages.host_actions import HOST_ACTION_TYPES, HostAction
from uno_rules._messages.refusals import Objection, as_error
from uno_rules._state.position import Position
from uno_rules._state.state import State, as_state, not_a_state, position_of

_Handlers = dict[type, Callable[[Position, Any], None]]

_MOVES: _Handlers = {
    actions.Play: playing.play,
    actions.Draw: not_playing.draw,
    actions.Pass: not_playing.pass_turn,
    actions.Challenge: not_playing.challenge,
    actions.ChooseColor: answering.choose_color,
    actions.Give: answering.give,
    actions.Choose: answering.choose,
    actions.Deal: dealing.deal_next_round,
}
_PERFORM: _Handlers = {
    **_MOVES,
    actions.CallUno: calls.call_late,
    actions.Catch: calls.catch,
    **dict.fromkeys(HOST_ACTION_TYPES, performing.perform),
}


def apply(state: State, action: Action | HostAction) -> State:
    """The state after an action. The old state is unchanged, so to undo the action, keep that state.

    Raises:
        IllegalActionError: The rules do not allow the action now.
        UnoError: An argument is of the wrong type, or a custom effect or a mod failed.

    Examples:
        >>> state = uno.from_position(hands=[["R1", "B3", "G2"], ["Y4"]], discard_pile=["R5"])
        >>> uno.apply(state, uno.Play(0, "red 1")).turn
        1
    """
    if type(state) is not State:
        raise not_a_state(state)
    before = state._facts
    for listed in state._listed:  # An action that was just listed needs no second check.
        if listed is action:
            break
    else:
        if found := objection(before, action):
            raise as_error(found, action)

    game = before.draft()
    old, new, move = before.public, game.public, _MOVES.get(type(action))
    if move is not None:  # A move ends the current decision, and the chance to catch anyone.
        new.decision_id = new.step
        if new.exposed is not None:
            flow.expose(game, None)
        if new.mods:
            new.mod_moves += 1
        move(game, action)
    else:
        _PERFORM[type(action)](game, action)
    if new.mods or game.waiting:
        _credit_allower(game, before, action)
        reactions.finish(game, before, moved=move is not None)
    else:
        endings.settle(game, before)
    if move is None and (new.turn, new.decision.phase) != (old.turn, old.decision.phase):
        new.decision_id = new.step
    return as_state(game)


def legal_actions(state: State, player: int) -> tuple[Action, ...]:
    """Exactly the actions that `apply` accepts from a player, apart from variants with an `index`.

    The order is fixed: plays or gifts in hand order (then colours in deck order, no target before targets
    ascending, `uno=True` first, `more=True` last), `ChooseColor`, `Choose`, `Draw`, `Pass`, `Challenge`,
    `Deal`, `CallUno`, `Catch`. For `state.turn` it is never empty until the game is over.

    Raises:
        UnoError: `player` is not a seat of this game.

    Examples:
        >>> state = uno.from_position(hands=[["R1", "B3", "G2"], ["Y4"]], discard_pile=["R5"])
        >>> uno.legal_actions(state, 0)
        (Play(0, 'red 1'), Draw(0))
    """
    if type(state) is not State:
        raise not_a_state(state)
    game = state._facts
    if type(player) is not int or not 0 <= player < len(game.hands):
        player = checked_player(game, player)
    listed = state._listed = listing.actions_of(game, player, game.hands[player])
    return listed


def default_action(state: State) -> Action:
    """A harmless action for `state.turn`, for a host whose turn timer has run out.

    Where it is legal, it draws, passes, deals, gives the first card, or answers with the question's
    `advice` or else its first option. It does not draw if that would reach `hand_limit` and it can
    play or pass instead.

    When it plays, it takes the first card that is not a bluff, calls UNO, chooses the lowest target,
    and names the most common colour in the hand, with ties in deck order. It begins a set or
    challenges only if mods leave nothing else.

    Raises:
        UnoError: The game is over.

    Examples:
        >>> uno.default_action(uno.from_position(hands=[["R1"], ["Y4"]], discard_pile=["R5"]))
        Draw(0)
    """
    game = position_of(state)
    if state.is_over:
        raise UnoError("the game is over, so nobody can act: check state.is_over first")
    return defaults.default_move(game, game.hands[state.turn])


def checked_player(game: Position, player: object) -> int:
    return checks.whole_number(player, "player", 0, len(game.hands) - 1)


def objection(game: Position, action: Any) -> Objection | None:
    check_is_action(action)
    if isinstance(action, Action):
        hand = game.hands[action.player] if action.player < len(game.hands) else ()
        return refusing.objection(game, hand, action)
    return checking.objection(game, action)


def check_is_action(action: object) -> None:
    if type(action) not in _PERFORM:
        raise UnoError(
            f"{brief(action)} is not an action: pass one such as Draw(0), or one from legal_actions"
        )


def _credit_allower(game: Position, before: Position, action: Action | HostAction) -> None:
    if isinstance(action, (actions.Play, actions.Pass)) and (
        mod := listing.allower_of_move(before, before.hands[action.player], action)
    ):
        game.amend(0, CardPlayed, Passed, by=mod)
