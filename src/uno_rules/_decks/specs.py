"""A row of a deck's table: a card, its copies, its points and its effects."""

from collections.abc import Iterable

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import ParseError, RulesError
from uno_rules._base.limits import MAX_CARDS, MAX_EFFECTS, MAX_POINTS
from uno_rules._base.wording import brief
from uno_rules._cards import effects as fx
from uno_rules._cards.cards import Card, as_card
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.fields import check_annotations, check_can_be_saved, identity_of
from uno_rules._custom.mod import Mod
from uno_rules._messages.host_actions import HostAction


@attrs.frozen(init=False, eq=False)
class CardSpec:
    """One kind of card in a deck.

    Attributes:
        card: The card. As text, its name starts with a colour or with "wild".
        copies: How many copies the deck has. In `Deck.with_cards`, 0 removes the card.
        points: How many points it is worth in a hand at the end of a round.
        effects: What it does when played.

    Raises:
        RulesError: The card's name could not be parsed again, a number is out of range, or the
            effects contradict one another or could not be saved.

    Examples:
        >>> from uno_rules.effects import Skip
        >>> uno.CardSpec("red skip twice", copies=2, points=30, effects=[Skip(), Skip()]).card
        Card('red', 'skip twice')
    """

    card: Card
    copies: int = attrs.field(kw_only=True)
    points: int = attrs.field(kw_only=True)
    effects: tuple[fx.Effect, ...] = attrs.field(default=(), kw_only=True)

    def __init__(
        self, card: Card | str, *, copies: int, points: int, effects: Iterable[fx.Effect] = ()
    ) -> None:
        try:
            card = as_card(card)
        except ParseError as error:
            raise RulesError(str(error)) from None
        checks.set_fields(
            self,
            card=card,
            copies=checks.whole_number(copies, f"copies of {card}", 0, MAX_CARDS, RulesError),
            points=checks.whole_number(points, f"points of {card}", 0, MAX_POINTS, RulesError),
            effects=checks.ordered(effects, f"effects of {card}", MAX_EFFECTS, RulesError),
        )
        if problem := _contradiction(self):
            raise RulesError(f"{card}: {problem}")

    def replace(
        self,
        *,
        copies: int | None = None,
        points: int | None = None,
        effects: Iterable[fx.Effect] | None = None,
    ) -> "CardSpec":
        """This spec with some fields changed, and the rest kept.

        Examples:
            >>> uno.FLIP.deck.spec("pink draw five").replace(points=40).effects
            (DrawCards(n=5),)
        """
        return CardSpec(
            self.card,
            copies=self.copies if copies is None else copies,
            points=self.points if points is None else points,
            effects=self.effects if effects is None else effects,
        )

    def __eq__(self, other: object) -> bool:
        return row_of(self) == row_of(other) if isinstance(other, CardSpec) else NotImplemented

    def __hash__(self) -> int:
        return hash(row_of(self))


def row_of(spec: CardSpec) -> tuple[object, ...]:
    """The parts of a spec that are saved. Only these are compared, even in a subclass."""
    return spec.card, spec.copies, spec.points, *map(identity_of, spec.effects)


def count_effects(spec: CardSpec, *kinds: type[fx.Effect]) -> int:
    return sum(isinstance(effect, kinds) for effect in spec.effects)


def _contradiction(spec: CardSpec) -> str | None:
    for effect in spec.effects:
        if isinstance(effect, CustomEffect):
            check_can_be_saved(effect)
            check_annotations(effect)
        elif isinstance(effect, type) and issubclass(effect, fx.Effect):
            return f"the class {effect.__name__} is not an effect: write {effect.__name__}(...)"
        elif isinstance(effect, Mod | HostAction):
            return f"{brief(effect)} is not an effect: write one that yields host actions, such as AddMod"
        elif type(effect) not in fx.EFFECT_TYPES:
            return f"{brief(effect)} is not an effect: use one from uno_rules.effects, or a CustomEffect"

    def count(*kinds: type[fx.Effect]) -> int:
        return count_effects(spec, *kinds)

    is_wild = spec.card.color is None
    kinds = [type(effect) for effect in spec.effects if not isinstance(effect, CustomEffect)]
    if count(CustomEffect) and not set(kinds) <= set(fx.TURN_ORDER):
        return (
            "a custom effect combines only with Skip, SkipEveryone and Reverse: remove the others"
        )
    for kind in kinds:
        name = f"{kind.__name__}()"
        if kind in (fx.Flip, fx.ColorRoulette, fx.Block) and len(kinds) > 1:
            return f"{name} must be the card's only effect"
        if kind not in (fx.Skip, fx.DrawCards) and count(kind) > 1:
            return f"only Skip() and DrawCards(n) can be repeated: list {name} once"
        if kind in (fx.Flip, fx.DiscardColor) and is_wild:
            return f"{name} needs a coloured card"
        if kind is fx.ColorRoulette and not is_wild:
            return f"{name} needs a wild, since the next player names the colour"
    if count(*fx.HAND_MOVES) > 1:
        return "hands can move in only one way: keep one of the effects that move them"
    if count(fx.SkipEveryone) and count(fx.Skip, *fx.PENALTIES):
        return "SkipEveryone() leaves no next player to skip or to draw: remove one effect"
    if count(fx.DrawCards) and count(fx.DrawUntilColor):
        return "a penalty is either a number of cards or a draw until a colour: remove one effect"
    if is_wild and count(*fx.PENALTIES) and count(*fx.HAND_MOVES):
        return (
            "a wild draw card cannot move hands, because a challenge checks its player's hand: "
            "remove one effect"
        )
    if any(kind in fx.PENALTIES and fx.Skip in kinds[place:] for place, kind in enumerate(kinds)):
        return (
            "a penalty already costs its victim the turn: remove Skip(), or list it first "
            "to skip one player and make the next one draw"
        )
    return None
