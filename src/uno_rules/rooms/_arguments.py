"""Checks on the arguments of a room."""

from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

from uno_rules import Action, CallUno, HostAction, Reason, State, UnoError
from uno_rules._base import checks
from uno_rules._base.limits import MAX_ACTIONS, MAX_NUMBER
from uno_rules._base.wording import brief
from uno_rules._engine.legality.refusing import not_your_seat
from uno_rules._engine.step import check_is_action
from uno_rules._messages.refusals import Objection, as_error
from uno_rules._text.catalogue import refusals as say
from uno_rules.bots import Bot, opponent


def seconds(value: Any, what: str, least: float = -MAX_NUMBER) -> float:
    is_number = isinstance(value, float | int | Real) and not isinstance(value, bool)
    if not is_number or not least <= value <= MAX_NUMBER:
        span = "" if least < 0 else " that is not negative"
        raise UnoError(f"{what} must be a number of seconds{span}, not {brief(value)}")
    return float(value)


def checked_seat(seat: object, state: State) -> int:
    return checks.whole_number(seat, "the seat", 0, len(state.names) - 1)


def bots_by_seat(bots: object, state: State) -> dict[int, Any]:
    if not isinstance(bots, Mapping):
        raise UnoError(f"bots must map seats to bots, such as {{1: 'easy'}}, not {brief(bots)}")
    as_in_json = {str(seat): seat for seat in range(len(state.names))}
    found = {checked_seat(as_in_json.get(seat, seat), state): bot for seat, bot in bots.items()}
    if len(found) < len(bots):
        raise UnoError("bots has one seat twice, as a number and as text: keep one")
    return found


def as_bot(bot: Any) -> Bot:
    """A bot, or the opponent of the level that the text names."""
    found: Bot = bot if callable(bot) else opponent(bot)
    return found


def actions_of_person(
    given: Any, seat: int | None, *, is_bot: bool, is_late: bool
) -> tuple[Action, ...]:
    """The actions, if the person in this seat may send them all. `apply` judges the rest."""
    is_several = isinstance(given, Iterable) and not isinstance(given, str)
    actions = (
        checks.ordered(given, "the actions", MAX_ACTIONS, UnoError) if is_several else (given,)
    )
    for action in actions:
        check_is_action(action)
        if isinstance(action, HostAction):
            objection = Objection(Reason.HOST_ONLY, say.FOR_THE_HOST())
        elif action.player != seat:
            objection = not_your_seat(seat)
        elif is_bot:
            objection = Objection(Reason.NOT_YOUR_SEAT, say.SEAT_OF_A_BOT())
        elif is_late and not isinstance(action, CallUno):
            objection = Objection(Reason.TOO_LATE, say.TOO_LATE())
        else:
            continue
        raise as_error(objection, action)
    return actions
