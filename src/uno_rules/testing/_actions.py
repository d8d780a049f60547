"""Random actions of the players and the host."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import uno_rules as uno
from uno_rules._base.limits import MAX_QUESTION_DEPTH
from uno_rules.mods import Mod
from uno_rules.testing._chance import READY_MADE_MODS, random_handicap

_BRIEF_PHASES = (uno.Phase.COLOR, uno.Phase.MORE, uno.Phase.GIVE, uno.Phase.CHOICE)
_QUESTIONS = (
    ("Truth or dare?", ("truth", "dare")),
    ("Ready?", ("yes",)),
    ("<b>How many</b> & why?", ("2", "1", "draw", "Draw", "<none>")),  # They must stay text.
    ("Which door? " * 16, tuple(f"door {number}" for number in range(16))),
)


def legal_action(
    state: uno.State,
    rng: Random,
    *,
    eagerness: float = 6,
    comings_and_goings: float = 0.01,
    meddling: float = 0,
    handicaps: bool = True,
    host: Callable[[uno.State, Random], uno.HostAction] | None = None,
) -> uno.Action | uno.HostAction:
    """A random legal action. Plays are `eagerness` times as likely as other moves.

    With `eagerness` below 1, the piles run out. `comings_and_goings` is the chance of trying a
    `seat_change`. `meddling` is the chance of trying an action from `host`, which by default is
    `host_action`.
    """
    boost = 6 if state.phase in _BRIEF_PHASES else 1
    if rng.random() < comings_and_goings * boost:
        change = seat_change(state, rng, handicaps=handicaps)
        if uno.why_illegal(state, change) is None:
            return change
    if meddling and rng.random() < min(meddling * boost, 0.6):
        action = (host or host_action)(state, rng)
        is_too_soon = isinstance(action, uno.EndGame) and rng.random() < 0.8
        if not is_too_soon and uno.why_illegal(state, action) is None:
            return action
    seats = state.in_game if rng.random() < 0.3 else [state.turn]
    actions = [action for seat in seats for action in uno.legal_actions(state, seat)]
    weights = [eagerness * (1 + 2 * a.more) if isinstance(a, uno.Play) else 1 for a in actions]
    return rng.choices(actions, weights)[0]


def seat_change(state: uno.State, rng: Random, *, handicaps: bool = True) -> uno.HostAction:
    handicap = random_handicap(rng.choice) if handicaps and rng.random() < 0.3 else None
    join = uno.Join(f"Guest {state.step}", handicap=handicap)
    return rng.choice([join, uno.Leave(rng.choice([state.turn, *state.in_game]))])


def host_action(
    state: uno.State, rng: Random, mods: Sequence[Mod] = READY_MADE_MODS
) -> uno.HostAction:
    """Any host action except a `seat_change`. It may be illegal. It may add one of `mods`."""
    if rng.random() < 0.6:
        return card_or_score_action(state, rng)
    weights: dict[uno.HostAction, int] = {
        uno.AddMod(rng.choice(mods), for_game=rng.random() < 0.3): 1,
        uno.RemoveMod(rng.choice([*state.mods, *state.mods, rng.choice(mods)])): 2,
        uno.SetTurn(_seat(state, rng)): 2,
        uno.SetColor(rng.choice([*state.colors, rng.choice(list(uno.Color))])): 2,
        uno.ReversePlay(): 1,
        question(state, rng): 3,
        uno.SetPenalty(_seat(state, rng), rng.choice([0, 1, 3, 3, 30])): 3,
        uno.TradeHands(_seat(state, rng), _seat(state, rng)): 2,
        uno.Announce(rng.choice(_QUESTIONS)[0]): 1,
        uno.TimeOut(_seat(state, rng)): 1,
    }
    return rng.choices(list(weights), list(weights.values()))[0]


def question(state: uno.State, rng: Random, depth: int = 1) -> uno.HostAction:
    """A random question.

    Half of them have advice, and half have outcomes, which may hold another question.
    """
    seat, (text, options) = _seat(state, rng), rng.choice(_QUESTIONS)
    advice = rng.choice(options) if rng.random() < 0.5 else None
    if rng.random() < 0.5:
        return uno.AskToChoose(seat, text, options, advice=advice)
    outcomes = {option: [_outcome(state, rng, depth)] for option in options[:3]}
    return uno.AskToChoose(seat, text, dict.fromkeys(options, ()) | outcomes, advice=advice)


def _outcome(state: uno.State, rng: Random, depth: int) -> uno.HostAction:
    roll, seat = rng.random(), _seat(state, rng)
    if roll < 0.2 and depth < MAX_QUESTION_DEPTH:
        return question(state, rng, depth + 1)
    if roll < 0.5:
        return rng.choice([uno.SetPenalty(seat, 2), uno.TradeHands(seat, state.turn)])
    action = card_or_score_action(state, rng)
    return uno.SetTurn(seat) if isinstance(action, uno.EndGame) else action


def card_or_score_action(state: uno.State, rng: Random) -> uno.HostAction:
    """A host action that draws, moves, shows or asks for cards, adjusts a score or ends the game."""
    piles: dict[Any, Sequence[uno.Card]] = dict(enumerate(state.hands))
    piles |= {"draw_pile": state.draw_pile, "discard_pile": state.discard_pile}

    def seat(*others: str) -> Any:
        return rng.choice(others) if others and rng.random() < 0.35 else _seat(state, rng)

    def card(place: object) -> uno.Card | str:
        held, roll = piles.get(place), rng.random()
        cards = held if held and roll < 0.9 else [state.top]
        return "red nonesuch" if roll < 0.005 else rng.choice(cards)

    source, total = seat("draw_pile", "discard_pile"), rng.choice(state.scores)
    until = [card("draw_pile") for _ in range(rng.choice([0, 0, 1, 8]))]
    shower = seat()
    room = (state.rules.target_score or 50) - total
    weights: dict[uno.HostAction, int] = {
        uno.ForceDraw(seat(), rng.choice([0, 1, 1, 1, 2, 2, 6, 20]), until=until): 20,
        uno.MoveCard(card(source), source, seat("draw_pile", "discard_pile")): 35,
        uno.ShowHand(seat(), seat("all")): 6,
        uno.ShowHand(shower, seat("all"), cards=[card(shower)] * rng.choice([0, 1, 1, 2])): 4,
        uno.AskForCard(seat(), seat("discard_pile")): 22,
        uno.AdjustScore(seat(), rng.choice([0, 1, -1, -total, -total - 1, room, room - 1])): 11,
        uno.EndGame(): 2,
    }
    return rng.choices(list(weights), list(weights.values()))[0]


def _seat(state: uno.State, rng: Random) -> int:
    """A random seat. It is often involved in the current decision, and is seldom empty."""
    parties = (state.turn, state.exposed, state.give_to, state.penalty and state.penalty.source)
    involved = [seat for seat in parties if isinstance(seat, int)]
    roll, anyone = rng.random(), range(len(state.names) + 1)
    return rng.choice((involved if roll < 0.3 else state.in_round if roll < 0.9 else ()) or anyone)
