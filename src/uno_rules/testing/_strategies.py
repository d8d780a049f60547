"""The Hypothesis strategies."""

from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from hypothesis import assume, note, reject
from hypothesis import strategies as st

import uno_rules as uno
from uno_rules import effects as fx
from uno_rules._base import checks
from uno_rules._base.limits import MAX_PLAYERS, MIN_PLAYERS
from uno_rules.mods import Mod
from uno_rules.testing import _chance
from uno_rules.testing._actions import host_action, legal_action, question

_EFFECTS = st.sampled_from(
    [
        *(fx.Skip(), fx.SkipEveryone(), fx.Reverse(), fx.DiscardColor(), fx.ColorRoulette()),
        *(fx.DrawCards(1), fx.DrawCards(3), fx.DrawCards(8), fx.DrawUntilColor()),
        *(fx.SwapHands(), fx.SwapHands(optional=True), fx.RotateHands(), fx.ShuffleHands()),
        *(fx.Block(), fx.Block(reflect=True), fx.OthersDraw(1), fx.TargetDraws(2)),
        *(fx.StealCard(), fx.GiveCard(), fx.PeekHand()),
    ]
)
_MODS = st.just(list[Mod]()) | st.lists(
    st.sampled_from(_chance.READY_MADE_MODS), min_size=1, max_size=3
)
_CUSTOM_CARDS = (
    *("red zap", "blue zap", "green twist", "pink 5", "yellow 12"),
    *("wild zap", "wild twist"),
)
_SETS_AND_GIFTS = uno.Rules(
    deck=uno.CLASSIC.deck.with_cards(
        uno.CardSpec("wild gift", copies=8, points=40, effects=[fx.GiveCard()])
    ),
    multi_play="same_symbol",
    stacking="any",
)
_RULES_FOR_RARE_PHASES: dict[uno.Phase | None, list[uno.Rules]] = {
    uno.Phase.COLOR: [uno.NO_MERCY, uno.FLIP],
    uno.Phase.MORE: [_SETS_AND_GIFTS],
    uno.Phase.GIVE: [_SETS_AND_GIFTS],
}


def decks() -> st.SearchStrategy[uno.Deck]:
    """The editions' decks, one-sided decks with random extra cards, and Flip with random effects.

    The effects are the package's own, so `loads` needs no `effects=`.
    """
    boxed = st.sampled_from(list(dict.fromkeys(preset.deck for preset in uno.PRESETS.values())))
    return boxed | _one_sided_decks() | _two_sided_decks()


def rules(*, decks: st.SearchStrategy[uno.Deck] | None = None) -> st.SearchStrategy[uno.Rules]:
    """Valid rules, with every option varied, and some with ready-made mods.

    Args:
        decks: Where the deck comes from. By default `decks()`.
    """
    return _rules(_ANY_DECK if decks is None else _strategy(decks, "decks"))


def states(
    *,
    rules: uno.Rules | st.SearchStrategy[uno.Rules] | None = None,
    players: int | None = None,
    max_steps: int = 200,
    host_actions: bool = False,
    handicaps: bool = False,
) -> st.SearchStrategy[uno.State]:
    """Fresh deals, and states reached from them by random legal play, in every phase.

    When a test fails, Hypothesis also prints the state as JSON, for `loads`.

    Args:
        rules: The rules, or a strategy for them. The default mixes the presets, `rules()`, and
            rules with sets and requests for a card. The host then also asks questions, because no
            ready-made rule does.
        players: A fixed number of players. By default it varies, and players join and leave.
        max_steps: The largest number of actions to apply.
        host_actions: Whether the host also draws, moves, shows and asks for cards, adjusts scores,
            ends the game, adds and removes ready-made mods, sets the turn, colour, direction and
            penalty, trades hands, makes announcements, reports time-outs, and asks questions.
        handicaps: Whether some players have handicaps.

    Raises:
        UnoError: An argument is of the wrong type, or the rules do not allow that many players.
    """
    if players is not None:
        checks.whole_number(players, "players", MIN_PLAYERS, MAX_PLAYERS)
        if isinstance(rules, uno.Rules):
            uno.new_game(players, rules=rules, seed=0)  # Refuses a number that they cannot seat.
    given = st.just(rules) if isinstance(rules, uno.Rules) else rules
    return _states(
        None if given is None else _strategy(given, "rules"),
        players,
        checks.whole_number(max_steps, "max_steps"),
        checks.flag(host_actions, "host_actions"),
        checks.flag(handicaps, "handicaps"),
    )


def _strategy(given: object, what: str) -> st.SearchStrategy[Any]:
    return checks.instance(given, st.SearchStrategy, what)


def _picker(draw: st.DrawFn) -> _chance.Pick:
    return lambda items: draw(st.sampled_from(items))


def _with_effects(spec: uno.CardSpec, effects: list[fx.Effect]) -> uno.CardSpec:
    for effect in effects:
        with suppress(uno.RulesError):  # Keep the effects that do not contradict the others.
            spec = spec.replace(effects=(*spec.effects, effect))
    return spec


@st.composite
def _one_sided_decks(draw: st.DrawFn) -> uno.Deck:
    base = draw(st.sampled_from([uno.CLASSIC, uno.DECK_112, uno.NO_MERCY])).deck
    specs = list(base.specs[:: draw(st.sampled_from([1, 2, 3]))])
    for card in draw(st.lists(st.sampled_from(_CUSTOM_CARDS), min_size=1, unique=True)):
        spec = uno.CardSpec(card, copies=draw(st.integers(1, 12)), points=draw(st.integers(0, 60)))
        specs.append(_with_effects(spec, draw(st.lists(_EFFECTS, max_size=3))))
    return uno.Deck(specs)


@st.composite
def _two_sided_decks(draw: st.DrawFn) -> uno.Deck:
    symbols, deck = st.sampled_from(["1", "2", "3", "wild"]), uno.FLIP.deck
    added = draw(st.dictionaries(symbols, st.lists(_EFFECTS, min_size=1, max_size=2), min_size=1))
    return deck.with_cards(
        *(_with_effects(spec, added.get(spec.card.symbol, [])) for spec in deck.specs)
    )


@st.composite
def _rules(draw: st.DrawFn, decks: st.SearchStrategy[uno.Deck]) -> uno.Rules:
    deck = checks.instance(draw(decks), uno.Deck, "each value of decks")
    try:
        varied = _chance.varied_rules(_chance.plain_rules(deck), _picker(draw))
    except uno.RulesError:
        reject()
    return _chance.with_mods_that_fit(varied, draw(_MODS))


@st.composite
def _states(
    draw: st.DrawFn,
    rules: st.SearchStrategy[uno.Rules] | None,
    players: int | None,
    max_steps: int,
    host_actions: bool,
    handicaps: bool,
) -> uno.State:
    pick = _picker(draw)
    # We choose the phase to stop at in advance, so that rare phases are as common as the others.
    phase = pick([None, *uno.Phase, *uno.Phase])  # None stops at the deal.
    chosen = draw(_rules_to_reach(phase) if rules is None else rules)
    checks.instance(chosen, uno.Rules, "each value of rules")
    fitting = [count for count in _chance.table_sizes(chosen) if players in (None, count)]
    assume(fitting)
    count, seed = pick(fitting), draw(st.integers(0, 2**32))
    state = _chance.random_deal(chosen, count, seed, pick, handicaps=handicaps)
    asks_questions = rules is None and phase is uno.Phase.CHOICE
    next_action = partial(
        legal_action,
        rng=Random(seed),
        comings_and_goings=0.02 if players is None else 0,
        meddling=0.15 if host_actions or asks_questions else 0,
        host=question if asks_questions else host_action,
        handicaps=handicaps,
    )
    earliest = draw(st.integers(0, max_steps))
    found = state if phase is None else None
    while phase and state.step < max_steps and not state.is_over:
        state = uno.apply(state, next_action(state))
        found = state if state.phase is phase else found
        if found and state.step >= earliest:
            break
    state = found or state
    note(f"The state, for uno.loads(text, uno.State):\n{uno.dumps(state)}")
    return state


def _rules_to_reach(phase: uno.Phase | None) -> st.SearchStrategy[uno.Rules]:
    known = _RULES_FOR_RARE_PHASES.get(phase, list(uno.PRESETS.values()))
    return st.sampled_from(known) | _rules(_ANY_DECK)


_ANY_DECK = decks()
