"""One step of a game: check the action, edit a draft, publish it."""

from collections.abc import Callable
from typing import Any

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_RESHUFFLES
from uno_rules._base.wording import brief
from uno_rules._engine import calls, hosting, playing
from uno_rules._engine.custom import reactions
from uno_rules._engine.legality import hand_rules, listing, refusing
from uno_rules._engine.round import endings
from uno_rules._engine.table import flow, piles
from uno_rules._messages.actions import ACTION_TYPES, Action, CallUno, Catch, Challenge, Play
from uno_rules._messages.host_actions import HOST_ACTION_TYPES, HostAction
from uno_rules._messages.refusals import Objection, as_error
from uno_rules._state.position import Position
from uno_rules._state.state import State, as_state, draw_back, position_of


def apply(state: State, action: Action | HostAction) -> State:
    """The state after an action. The old state is unchanged, so keeping it is all that undo takes.

    Raises:
        IllegalActionError: The rules do not allow the action now.
        UnoError: An argument is of the wrong type, or a custom effect or a mod failed.

    Examples:
        >>> state = uno.from_position(hands=[["R1", "B3", "G2"], ["Y4"]], discard_pile=["R5"])
        >>> uno.apply(state, uno.Play(0, "red 1")).turn
        1
    """
    before = position_of(state)
    for listed in state._listed:
        if listed is action:
            break
    else:
        if found := objection(before, action):
            raise as_error(found, action)

    game = before.draft()
    old, new, kind = before.public, game.public, type(action)
    if kind in _MOVES:  # A move ends the awaited decision, and the chance to catch the last mover.
        new.decision_id = new.step
        if new.exposed is not None:
            flow.expose(game, None)
        if new.mods:
            new.mod_moves += 1
    _PERFORM[kind](game, action)
    if new.mods:
        reactions.finish(game, before, moved=kind in _MOVES)
    else:
        # The same ending, done only when it is due.
        # A round can end only through the scoreboard (someone is out or gone) or by blocking.
        if (
            new.board is not old.board
            or new.decision.empty_draws
            or new.reshuffles >= MAX_RESHUFFLES
        ):
            endings.settle(game)
        if game.backs:
            piles.show_draw_back(game, draw_back(before))
    if new.turn != old.turn or type(new.decision) is not type(old.decision):
        new.decision_id = new.step
    return as_state(game)


def legal_actions(state: State, player: int) -> tuple[Action, ...]:
    """Exactly the actions that `apply` accepts from a player, `index` aside.

    The order is fixed: plays or gifts in hand order (then colours in deck order, no target before targets
    ascending, `uno=True` first, `more=True` last), `ChooseColor`, `Choose`, `Draw`, `Pass`, `Challenge`,
    `Deal`, `CallUno`, `Catch`. For `state.turn` it is never empty until the game is over.

    Raises:
        UnoError: `player` is no seat of this game.

    Examples:
        >>> state = uno.from_position(hands=[["R1", "B3", "G2"], ["Y4"]], discard_pile=["R5"])
        >>> uno.legal_actions(state, 0)
        (Play(0, 'red 1'), Draw(0))
    """
    game = position_of(state)
    if type(player) is not int or not 0 <= player < len(game.hands):
        player = checked_player(game, player)
    listed = state._listed = listing.actions_of(game, player, game.hands[player])
    return listed


def default_action(state: State) -> Action:
    """A harmless action for `state.turn`, for a host whose turn timer has run out.

    It draws, passes, deals, gives its first card or takes the first option where that is legal.
    Otherwise it makes the first play that is no bluff, calls UNO, takes the lowest target and names the
    commonest colour left in the hand, with ties in deck order. It begins a set, bluffs or challenges
    only if mods leave nothing else.

    Raises:
        UnoError: The game is over.

    Examples:
        >>> uno.default_action(uno.from_position(hands=[["R1"], ["Y4"]], discard_pile=["R5"]))
        Draw(0)
    """
    game = position_of(state)
    if state.is_over:
        raise UnoError("the game is over, so nobody is to act: check state.is_over first")
    public, hand = game.public, game.hands[state.turn]
    actions = listing.actions_of(game, public.turn, hand)
    if moves := [
        each for each in actions if not isinstance(each, Play | Challenge | CallUno | Catch)
    ]:
        return public.decision.default(hand, moves)
    plays = [each for each in actions if isinstance(each, Play)]
    if not plays:
        return actions[0]
    first = min(plays, key=lambda play: (hand_rules.is_bluff(public, hand, play.card), play.more))
    ways = (play for play in plays if (play.card, play.more) == (first.card, first.more))
    held = [card.color for card in hand]
    # `max` keeps the first of equals, and the list has its ties in the order that we want.
    return max(ways, key=lambda play: (held.count(play.color), play.target is not None))


def checked_player(game: Position, player: object) -> int:
    return checks.whole_number(player, "player", 0, len(game.hands) - 1)


def objection(game: Position, action: Any) -> Objection | None:
    check_is_action(action)
    if isinstance(action, Action):
        hand = game.hands[action.player] if action.player < len(game.hands) else ()
        return refusing.objection(game, hand, action)
    return hosting.objection(game, action)


def check_is_action(action: object) -> None:
    if type(action) not in _PERFORM:
        raise UnoError(
            f"{brief(action)} is no action: pass one such as Draw(0), or one from legal_actions"
        )


def _decide(game: Position, action: Action) -> None:
    game.public.decision.perform(game, action)


_MOVES = frozenset(ACTION_TYPES) - {CallUno, Catch}


_PERFORM: dict[type, Callable[[Position, Any], None]] = {
    **dict.fromkeys(_MOVES, _decide),
    Play: playing.play,
    CallUno: calls.call_late,
    Catch: calls.catch,
    **dict.fromkeys(HOST_ACTION_TYPES, hosting.perform),
}
