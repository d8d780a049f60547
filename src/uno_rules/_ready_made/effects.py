"""The ready-made custom effects."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_CARDS
from uno_rules._custom.effect import CustomEffect
from uno_rules._messages.host_actions import AskForCard, ForceDraw, HostAction, MoveCard, ShowHand
from uno_rules._text.catalogue import rules as say
from uno_rules._text.language import Language

if TYPE_CHECKING:
    from uno_rules._state.mod_tables import Scene


def _count(n: int) -> int:
    return checks.whole_number(n, "n", 1, MAX_CARDS, RulesError)


@attrs.frozen
class OthersDraw(CustomEffect):
    """Every other player in the round draws, and nobody misses a turn.

    Attributes:
        n: How many cards.
    """

    n: int = attrs.field(converter=_count)

    def resolve(self, scene: Scene) -> Iterable[HostAction]:
        for seat in scene.others:
            yield ForceDraw(seat, self.n)

    def describe(self, *, language: str | Language = "en") -> str:
        return say.OTHERS_DRAW(count=self.n).describe(language=language)


@attrs.frozen
class TargetDraws(CustomEffect):
    """The target draws, and misses no turn.

    Attributes:
        n: How many cards.
    """

    needs_target: ClassVar[bool] = True
    n: int = attrs.field(converter=_count)

    def resolve(self, scene: Scene) -> Iterable[HostAction]:
        if scene.target is not None:
            yield ForceDraw(scene.target, self.n)

    def describe(self, *, language: str | Language = "en") -> str:
        return say.TARGET_DRAWS(count=self.n).describe(language=language)


@attrs.frozen
class StealCard(CustomEffect):
    """The player takes a random card from the target.

    Nothing happens if it is the target's last card, or if the player has just played their own last
    card.
    """

    needs_target: ClassVar[bool] = True

    def resolve(self, scene: Scene) -> Iterable[HostAction]:
        if scene.target is not None and (hand := scene.hands[scene.target]):
            yield MoveCard(scene.pick(hand), scene.target, scene.player)

    def describe(self, *, language: str | Language = "en") -> str:
        return say.STEAL_CARD.describe(language=language)


@attrs.frozen
class GiveCard(CustomEffect):
    """The player chooses a card to give to the target, unless they hold only one."""

    needs_target: ClassVar[bool] = True

    def resolve(self, scene: Scene) -> Iterable[HostAction]:
        if scene.target is not None:
            yield AskForCard(scene.player, scene.target)

    def describe(self, *, language: str | Language = "en") -> str:
        return say.GIVE_CARD.describe(language=language)


@attrs.frozen
class PeekHand(CustomEffect):
    """The player is shown the target's hand."""

    needs_target: ClassVar[bool] = True

    def resolve(self, scene: Scene) -> Iterable[HostAction]:
        if scene.target is not None:
            yield ShowHand(scene.target, scene.player)

    def describe(self, *, language: str | Language = "en") -> str:
        return say.PEEK_HAND.describe(language=language)


READY_MADE = (OthersDraw, TargetDraws, StealCard, GiveCard, PeekHand)
