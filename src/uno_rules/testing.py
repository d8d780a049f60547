"""Hypothesis strategies for rules and reachable states, and a check of a state's invariants.

Needs the extra `testing`.

Examples:
    >>> from hypothesis import given, settings
    >>> from uno_rules import testing
    >>> @settings(max_examples=5, deadline=None)
    ... @given(testing.states())
    ... def test_a_time_out_is_always_safe(state):
    ...     if not state.is_over:
    ...         testing.assert_invariants(uno.apply(state, uno.default_action(state)))
    >>> test_a_time_out_is_always_safe()
"""

from contextlib import suppress
from random import Random
from typing import Any

try:
    from hypothesis import assume, reject
    from hypothesis import strategies as st
except ImportError as error:
    raise ImportError("uno_rules.testing needs Hypothesis: install uno-rules[testing]") from error


import uno_rules as uno
from uno_rules import effects as fx
from uno_rules._base import checks
from uno_rules._base.limits import MAX_PLAYERS, MIN_PLAYERS
from uno_rules._engine.invariants import violation
from uno_rules._rules.handicaps import cards_to_deal
from uno_rules._rules.in_play import player_counts
from uno_rules._state.state import position_of

__all__ = ["assert_invariants", "decks", "rules", "states"]

_EFFECTS = st.sampled_from(
    [
        *(fx.Skip(), fx.SkipEveryone(), fx.Reverse(), fx.DiscardColor(), fx.ColorRoulette()),
        *(fx.DrawCards(1), fx.DrawCards(3), fx.DrawCards(8), fx.DrawUntilColor()),
        *(fx.SwapHands(), fx.SwapHands(optional=True), fx.RotateHands(), fx.ShuffleHands()),
    ]
)
_CUSTOM_CARDS = (
    "red zap",
    "blue zap",
    "green twist",
    "pink 5",
    "yellow 12",
    "wild zap",
    "wild twist",
)
_NUMBERS: dict[str, st.SearchStrategy[Any]] = {
    "target_score": st.sampled_from([500, None, 1, 60, 200]),
    "hand_size": st.sampled_from([7, 1, 2, 3, 10, 18]),
    "uno_penalty": st.sampled_from([2, 0, 1, 4]),
    "hand_limit": st.sampled_from([None, None, 1, 2, 6, 18]),  # Above hand_size.
    "knockout_points": st.sampled_from([None, 1, 250]),
    "rounds": st.sampled_from([None, None, 1, 3]),
}
_CHANCE_OF_A_HOST_ACTION = 0.02
_CHANCE_OUT_OF_TURN = 0.3


def assert_invariants(state: uno.State) -> None:
    """Check what must hold in every reachable state.

    That is: each card of the deck is in exactly one place; seats, phase, colour, penalty, exposure
    and scores agree with one another and with the rules; and whoever is awaited can act.

    Raises:
        AssertionError: An invariant is broken. The message says which.
    """
    if problem := violation(position_of(state)):
        raise AssertionError(problem)
    if bool(uno.legal_actions(state, state.turn)) == state.is_over:
        raise AssertionError("turn: it has a legal action exactly until the game is over")


def decks() -> st.SearchStrategy[uno.Deck]:
    """The boxed decks, and one-sided ones with cards taken out and random custom cards put in."""
    boxed = st.sampled_from(list(dict.fromkeys(preset.deck for preset in uno.PRESETS.values())))
    return boxed | _custom_decks()


def rules(*, decks: st.SearchStrategy[uno.Deck] | None = None) -> st.SearchStrategy[uno.Rules]:
    """Valid rules, with every option varied.

    Args:
        decks: Where the deck comes from. By default `decks()`.
    """
    return _rules(_strategy(decks, "decks", _ANY_DECK))


def states(
    *,
    rules: uno.Rules | st.SearchStrategy[uno.Rules] | None = None,
    players: int | None = None,
    max_steps: int = 200,
) -> st.SearchStrategy[uno.State]:
    """States reached by random legal play from a deal, in every phase.

    Args:
        rules: The rules, or a strategy for them. By default the presets and `rules()`.
        players: A fixed number of players. By default it varies, and players join and leave.
        max_steps: The most actions to apply.
    """
    if players is not None:
        checks.whole_number(players, "players", MIN_PLAYERS, MAX_PLAYERS)
        if isinstance(rules, uno.Rules):
            uno.new_game(
                players, rules=rules, seed=0
            )  # Refuses a number that the rules cannot seat.
    given = st.just(rules) if isinstance(rules, uno.Rules) else rules
    default = st.sampled_from(list(uno.PRESETS.values())) | _rules(_ANY_DECK)
    return _states(
        _strategy(given, "rules", default), players, checks.whole_number(max_steps, "max_steps")
    )


def _strategy(given: object, what: str, default: st.SearchStrategy[Any]) -> st.SearchStrategy[Any]:
    return default if given is None else checks.instance(given, st.SearchStrategy, what)


@st.composite
def _custom_decks(draw: st.DrawFn) -> uno.Deck:
    base = draw(st.sampled_from([uno.CLASSIC, uno.DECK_112, uno.NO_MERCY])).deck
    specs = list(base.specs[:: draw(st.sampled_from([1, 2, 3]))])
    for card in draw(st.lists(st.sampled_from(_CUSTOM_CARDS), min_size=1, unique=True)):
        spec = uno.CardSpec(card, copies=draw(st.integers(1, 12)), points=draw(st.integers(0, 60)))
        for effect in draw(st.lists(_EFFECTS, max_size=3)):
            with suppress(uno.RulesError):  # Keep the effects that do not contradict the others.
                spec = spec.replace(effects=(*spec.effects, effect))
        specs.append(spec)
    return uno.Deck(specs)


@st.composite
def _rules(draw: st.DrawFn, decks: st.SearchStrategy[uno.Deck]) -> uno.Rules:
    found = None
    deck = draw(decks)
    for hand_size in (draw(_NUMBERS["hand_size"]), 1):
        with suppress(uno.RulesError):
            found = found or uno.Rules(deck=deck, hand_size=hand_size)
    if found is None:
        reject()
    for option in uno.OPTIONS:
        if option.name in ("deck", "hand_size"):
            continue
        value: Any = draw(
            _NUMBERS[option.name] if option.kind == "number" else st.sampled_from(option.choices)
        )
        if option.name == "hand_limit" and value:
            value += found.hand_size
        if value != option.default:
            with suppress(uno.RulesError):  # An option that the others refuse keeps its default.
                found = found.replace(**{option.name: value})
    return found


@st.composite
def _states(
    draw: st.DrawFn, rules: st.SearchStrategy[uno.Rules], players: int | None, max_steps: int
) -> uno.State:
    chosen = draw(rules)
    cards = len(chosen.cards)
    fitting = [
        count
        for count in player_counts(chosen)
        if players in (None, count) and cards_to_deal(chosen, [None] * count) <= cards
    ]
    assume(fitting)
    seed = draw(st.integers(0, 2**32))
    state = uno.new_game(draw(st.sampled_from(fitting)), rules=chosen, seed=seed)
    rng = Random(seed)
    # Stopping at a phase that is drawn beforehand makes the rare ones as common as the rest.
    phase = draw(st.sampled_from(list(uno.Phase)))
    earliest = draw(st.integers(0, max_steps))
    found = None
    while state.step < max_steps and not state.is_over and not (found and state.step >= earliest):
        state = uno.apply(state, _random_action(state, rng, seats_change=players is None))
        found = state if state.phase is phase else found
    return found or state


def _random_action(
    state: uno.State, rng: Random, seats_change: bool
) -> uno.Action | uno.HostAction:
    if seats_change and rng.random() < _CHANCE_OF_A_HOST_ACTION:
        change = rng.choice([uno.Join(f"Guest {state.step}"), uno.Leave(rng.choice(state.in_game))])
        if uno.why_illegal(state, change) is None:
            return change
    seats = state.in_game if rng.random() < _CHANCE_OUT_OF_TURN else (state.turn,)
    actions = [action for seat in seats for action in uno.legal_actions(state, seat)]
    # Drawing as often as playing would keep rounds from ending.
    return rng.choices(actions, [6 if isinstance(action, uno.Play) else 1 for action in actions])[0]


_ANY_DECK = decks()
