"""Asking the mods whether they allow or forbid a player's moves."""

from __future__ import annotations

from typing import NamedTuple, TypeVar

import attrs

from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card, Cards
from uno_rules._custom.base import rule_failed
from uno_rules._custom.mod import Mod
from uno_rules._engine.decisions.sets import next_in_set
from uno_rules._engine.legality.hand_rules import without_card
from uno_rules._engine.legality.ways import ways_to_play
from uno_rules._engine.table.hooks import culprit, failure
from uno_rules._messages.actions import Action, Play
from uno_rules._state.in_force import InForce
from uno_rules._state.mod_tables import Table
from uno_rules._state.position import PublicFacts, Visible

_A = TypeVar("_A", bound=Action)

_MOST_POSITIONS = 2_000
"""Where the search for the end of a set gives up. That is enough for any hand of a boxed deck."""


class Verdicts:
    """What the mods say about one player's moves. Listing and refusing both use it."""

    __slots__ = ("allowing", "forbidding", "hand", "in_force", "seen", "table")

    def __init__(self, in_force: InForce, seen: Visible, hand: Cards) -> None:
        self.allowing, self.forbidding = in_force.having["allows"], in_force.having["forbids"]
        self.in_force, self.seen, self.hand, self.table = in_force, seen, hand, Table(seen, hand)

    def allower(self, action: Action) -> Mod | None:
        return self._first_to_say_yes(self.allowing, "allows", action)

    def forbidder(self, action: Action) -> Mod | None:
        mod = self._first_to_say_yes(self.forbidding, "forbids", action)
        if mod is None and type(action) is Play and action.more:
            return self._forbidder_of_the_rest(action)
        return mod

    def unforbidden(self, actions: tuple[_A, ...]) -> tuple[_A, ...]:
        if not self.forbidding:
            return actions
        return tuple([action for action in actions if self.forbidder(action) is None])

    def _first_to_say_yes(self, places: list[int], hook: str, action: Action) -> Mod | None:
        for place in places:
            mod = self.in_force.mods[place]
            try:
                answer = getattr(mod, hook)(action, self.table)
            except Exception as error:
                raise failure(culprit(mod, hook), error) from error
            if answer is True:
                return mod
            if answer is not False and answer is not None:
                who = culprit(mod, hook)
                raise rule_failed(f"{who} returned {brief(answer)}: return True or False")
        return None

    def _forbidder_of_the_rest(self, first: Play) -> Mod | None:
        """If every way to finish the set has a forbidden play, a mod that forbids one of those."""
        if not self.forbidding or self.seen.public.board.is_format_1:
            return None
        forbidder, player = None, first.player
        to_try = [(self.seen, self.hand, first.card)]
        tried: set[tuple[Cards, Card]] = set()
        while to_try and len(tried) < _MOST_POSITIONS:
            seen, hand, card = to_try.pop()
            hand = without_card(hand, card)
            if (hand, card) in tried:
                continue
            tried.add((hand, card))
            seen = _after_laying(seen, card)
            later = Verdicts(self.in_force, seen, hand)
            for follower in seen.public.decision.playable_cards(seen.public, hand):
                for play in ways_to_play(seen.public, player, hand, follower):
                    if mod := later._first_to_say_yes(self.forbidding, "forbids", play):
                        forbidder = forbidder or mod
                    elif play.more:
                        to_try.append((seen, hand, follower))
                    else:
                        return None
        return forbidder


def verdicts_on(seen: Visible, hand: Cards) -> Verdicts | None:
    """`None` if there is no mod to ask. `seen` must not change afterwards."""
    in_force = seen.public.mods
    if not in_force or seen.public.board.result:
        return None
    has_hooks = in_force.having["allows"] or in_force.having["forbids"]
    return Verdicts(in_force, seen, hand) if has_hooks else None


class _Supposed(NamedTuple):
    public: PublicFacts
    discard_pile: Cards
    hand_sizes: tuple[int, ...]


def _after_laying(seen: Visible, card: Card) -> Visible:
    """What would be visible after the player has put down this card of a set."""
    public = seen.public
    sizes = (size - (seat == public.turn) for seat, size in enumerate(seen.hand_sizes))
    later = attrs.evolve(public, decision=next_in_set(public.decision), top=card, color=card.color)
    return _Supposed(later, (*seen.discard_pile, card), tuple(sizes))
