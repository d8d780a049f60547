"""The legal actions of a player."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color
from uno_rules._cards.effects import SwapHands
from uno_rules._engine.custom.hooks import Verdicts, verdicts_on
from uno_rules._engine.legality import hand_rules
from uno_rules._messages.actions import PASSES, Action, CallUno, Catch, Play
from uno_rules._messages.values import Phase
from uno_rules._rules.traits import CardTraits
from uno_rules._state.position import InSight, PublicFacts
from uno_rules._state.scoreboard import without


def actions_of(seen: InSight, player: int, hand: Cards) -> tuple[Action, ...]:
    """In the documented order."""
    public = seen.public
    verdicts = verdicts_on(seen, hand) if public.mods else None
    actions: tuple[Action, ...] = plays_of(public, player, hand, verdicts)
    if player == public.turn:
        is_bound = public.tables.forces_plays and is_forced(public, hand, actions)
        others = () if is_bound else public.decision.offers(public, hand)
        if verdicts:
            others += allowed_pass(public, verdicts) if verdicts.allowing else ()
            actions += verdicts.unforbidden(others)
            actions = actions or _way_out(public, hand)
        else:
            actions += others
    if public.exposed is not None and player in public.board.in_round:
        actions += (_call_or_catch(player, public.exposed),)
    return actions


def plays_of(
    public: PublicFacts, player: int, hand: Cards, verdicts: Verdicts | None
) -> tuple[Play, ...]:
    cards = public.decision.takes(public, hand) if player == public.turn else jumps(public, hand)
    if verdicts and verdicts.allowing and player == public.turn:
        cards = _with_allowed(cards, public, hand, verdicts)
    plays: tuple[Play, ...] = ()
    for card in cards:
        if card in public.tables.plain and len(hand) > 2:
            plays += _bare(player, card)
        else:
            plays += ways_to_play(public, player, hand, card)
    return verdicts.unforbidden(plays) if verdicts and plays else plays


def jumps(public: PublicFacts, hand: Cards) -> Cards:
    """What the table takes out of turn."""
    return (public.top,) if public.decision.jump_open and public.top in hand else ()


def is_allowed(public: PublicFacts, hand: Cards, card: Card, verdicts: Verdicts) -> bool:
    """Whether a mod lets the awaited player put down a card that the table does not take."""
    if card not in public.decision.need_only_match(hand) or hand_rules.objection(
        public, hand, card
    ):
        return False
    return verdicts.allows(*_bare(public.turn, card))


def allowed_pass(public: PublicFacts, verdicts: Verdicts) -> tuple[Action, ...]:
    may_ask = public.decision.phase is Phase.TURN
    return PASSES[public.turn] if may_ask and verdicts.allows(*PASSES[public.turn]) else ()


def is_forced(public: PublicFacts, hand: Cards, legal: Iterable[Action]) -> bool:
    """Whether an option leaves the awaited player only these plays."""
    return public.decision.forces_play(public) and has_honest_play(public, hand, legal)


def has_honest_play(public: PublicFacts, hand: Cards, legal: Iterable[Action]) -> bool:
    """Nobody is forced to bluff, so this is what the options that force a play go by."""
    cards = (each.card for each in legal if isinstance(each, Play))
    return any(not hand_rules.is_bluff(public, hand, card) for card in cards)


def _with_allowed(
    taken: Sequence[Card], public: PublicFacts, hand: Cards, verdicts: Verdicts
) -> list[Card]:
    held = dict.fromkeys(hand)
    return [card for card in held if card in taken or is_allowed(public, hand, card, verdicts)]


def _way_out(public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
    """A veto strands nobody."""
    decision = public.decision
    if decision.last_resort:
        return (decision.last_resort(public.turn),)
    return plays_of(public, public.turn, hand, None) + decision.offers(public, hand)


def ways_to_play(public: PublicFacts, player: int, hand: Cards, card: Card) -> tuple[Play, ...]:
    if hand_rules.objection(public, hand, card):
        return ()
    traits = public.tables.traits[card]
    left = hand_rules.cards_left(hand, traits)
    colors = public.tables.colors[public.side] if traits.names_color else (None,)
    targets = _targets(public, player, traits, left) if traits.names_target else (None,)
    plays = _plays(player, card, colors, targets, left == 1)
    if traits.set_key is not None and not hand_rules.set_objection(public, player, hand, card):
        plays += _bare(player, card, more=True)
    return plays


def _targets(
    public: PublicFacts, player: int, traits: CardTraits, left: int
) -> tuple[int | None, ...]:
    others = without(player, public.board.in_round)
    if not isinstance(traits.hand_move, SwapHands):
        return others
    if not left:
        return (None,)
    return (None, *others) if traits.hand_move.optional else others


# Actions are slow to make and never change, so all games share them.


@lru_cache(maxsize=4096)
def _bare(player: int, card: Card, more: bool = False) -> tuple[Play]:
    return (Play(player, card, more=more),)


@lru_cache(maxsize=4096)
def _plays(
    player: int,
    card: Card,
    colors: tuple[Color | None, ...],
    targets: tuple[int | None, ...],
    leaves_one: bool,
) -> tuple[Play, ...]:
    calls = (True, False) if leaves_one else (False,)
    return tuple(
        Play(player, card, color=color, target=target, uno=uno)
        for color, target, uno in product(colors, targets, calls)
    )


@lru_cache(maxsize=1024)
def _call_or_catch(player: int, exposed: int) -> CallUno | Catch:
    return CallUno(player) if player == exposed else Catch(player, exposed)
