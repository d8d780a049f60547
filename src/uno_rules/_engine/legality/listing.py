"""The legal actions of a player."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from uno_rules._cards.cards import Card, Cards
from uno_rules._custom.mod import Mod
from uno_rules._engine.legality import hand_rules
from uno_rules._engine.legality.verdicts import Verdicts, verdicts_on
from uno_rules._engine.legality.ways import ways_to_play
from uno_rules._messages.actions import PASSES, Action, CallUno, Catch, Pass, Play, bare_play
from uno_rules._state.position import PublicFacts, Visible


def actions_of(seen: Visible, player: int, hand: Cards) -> tuple[Action, ...]:
    """In the documented order."""
    public = seen.public
    verdicts = verdicts_on(seen, hand) if public.mods else None
    actions: tuple[Action, ...] = plays_of(public, player, hand, verdicts)
    if player == public.turn:
        must_play = public.tables.can_force_plays and is_forced(public, hand, actions)
        others = () if must_play else public.decision.other_moves(public, hand)
        if verdicts:
            others += allowed_pass(public, verdicts)
            actions = actions + verdicts.unforbidden(others) or _last_resort(public, hand)
        else:
            actions += others
    if public.exposed is not None and player in public.board.in_round:
        actions += (_call_or_catch(player, public.exposed),)
    return actions


def plays_of(
    public: PublicFacts, player: int, hand: Cards, verdicts: Verdicts | None
) -> tuple[Play, ...]:
    if player != public.turn:
        cards: Collection[Card] = jumps(public, hand)
    elif verdicts and verdicts.allowing:
        cards = allowed_cards(public, hand, verdicts)
    else:
        cards = public.decision.playable_cards(public, hand)
    if not cards:
        return ()
    plain = public.tables.plain_plays[player] if len(hand) > 2 else {}
    plays: tuple[Play, ...] = ()
    for card in cards:
        plays += plain[card] if card in plain else ways_to_play(public, player, hand, card)
    return verdicts.unforbidden(plays) if verdicts else plays


def is_forced(public: PublicFacts, hand: Cards, legal: Iterable[Action]) -> bool:
    """Whether an option leaves the player whose turn it is with only these plays."""
    return public.decision.forces_play(public) and has_honest_play(public, hand, legal)


def allowed_pass(public: PublicFacts, verdicts: Verdicts) -> tuple[Action, ...]:
    return PASSES[public.turn] if _allower_of_pass(public, verdicts) else ()


def jumps(public: PublicFacts, hand: Cards) -> Cards:
    """The cards that may be played out of turn."""
    return (public.top,) if public.decision.jump_open and public.top in hand else ()


def has_honest_play(public: PublicFacts, hand: Cards, legal: Iterable[Action]) -> bool:
    """Nobody is forced to bluff, so an option that forces a play applies only if this is true."""
    cards = (each.card for each in legal if isinstance(each, Play))
    return any(not hand_rules.is_bluff(public, hand, card) for card in cards)


def allowed_cards(public: PublicFacts, hand: Cards, verdicts: Verdicts) -> dict[Card, Mod | None]:
    """The cards that the player whose turn it is may put down, each with any mod that it needs."""
    playable = public.decision.playable_cards(public, hand)
    may_ask = public.decision.cards_that_mods_may_allow(hand)
    plain = public.tables.plain_plays[public.turn] if len(hand) > 2 else {}
    found: dict[Card, Mod | None] = {}
    for card in dict.fromkeys(hand):
        if card in playable:
            found[card] = None
        elif card in may_ask and (card in plain or not hand_rules.objection(public, hand, card)):
            (play,) = plain.get(card) or bare_play(public.turn, card)
            if mod := verdicts.allower(play):
                found[card] = mod
    return found


def allower_of_move(seen: Visible, hand: Cards, action: Play | Pass) -> Mod | None:
    """The first mod whose `allows` this legal move needs."""
    public = seen.public
    if action.player != public.turn:
        return None
    if isinstance(action, Play) and action.card in public.decision.playable_cards(public, hand):
        return None
    if not (verdicts := verdicts_on(seen, hand)):
        return None
    if isinstance(action, Play):
        return allowed_cards(public, hand, verdicts).get(action.card)
    return _allower_of_pass(public, verdicts)


def _allower_of_pass(public: PublicFacts, verdicts: Verdicts) -> Mod | None:
    may_ask = verdicts.allowing and public.decision.phase == "turn"
    return verdicts.allower(*PASSES[public.turn]) if may_ask else None


def _last_resort(public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
    """What the player may still do if mods forbid every move."""
    decision = public.decision
    if decision.last_resort:
        return (decision.last_resort(public.turn),)
    return plays_of(public, public.turn, hand, None) + decision.other_moves(public, hand)


@lru_cache(maxsize=1024)
def _call_or_catch(player: int, exposed: int) -> CallUno | Catch:
    return CallUno(player) if player == exposed else Catch(player, exposed)
