"""`Rules` compiled into the tables that the engine reads."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from uno_rules._base.errors import UnoError
from uno_rules._base.wording import listed
from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color, Side
from uno_rules._messages.actions import Play, bare_play
from uno_rules._rules.choices import DrawnCard, Stacking
from uno_rules._rules.in_play import cards_in_play, specs_in_play
from uno_rules._rules.settings import Settings
from uno_rules._rules.traits import traits_of


class _PlainPlays(dict[int, dict[Card, tuple[Play]]]):
    """For each seat, the only play of each plain card. A seat's entry is made when it is first used."""

    def __init__(self, cards: list[Card]) -> None:
        self._cards = cards

    def __missing__(self, seat: int) -> dict[Card, tuple[Play]]:
        return self.setdefault(seat, {card: bare_play(seat, card) for card in self._cards})


class RuleTables:
    """Lookup tables that all games with these rules share. They hold nothing about any one game."""

    def __init__(self, rules: Settings) -> None:
        self.rules = rules
        self.has_colors = any(spec.card.color for spec in rules.deck.specs)
        self.traits = {
            spec.card: traits_of(spec, rules, self.has_colors) for spec in specs_in_play(rules)
        }
        self.plain_plays = _PlainPlays(
            [card for card, each in self.traits.items() if each.is_plain]
        )

        self.light = cards_in_play(rules)
        self.dark = tuple(dark for _, dark in rules.deck.pairs)
        self.first_side = Side.LIGHT if self.dark else None
        self.colors = {
            self.first_side: self._colors_of(self.light),
            Side.DARK: self._colors_of(self.dark),
        }

        hues = [*dict.fromkeys(card.color for card in self.traits if card.color), None]
        by_color = sorted(self.traits, key=lambda card: hues.index(card.color))
        self.sort_keys = {card: place for place, card in enumerate(by_color)}

        answerable = rules.stacking is not Stacking.OFF or rules.deflect or rules.jump_in
        self.penalties_wait = answerable or any(each.blocks for each in self.traits.values())
        self.can_force_plays = rules.drawn_card is DrawnCard.MUST_PLAY or not rules.voluntary_draw

    def value(self, hand: Cards) -> int:
        return sum([self.traits[card].points for card in hand])

    def pairs(self, side: Side | None) -> list[tuple[Card, Card]]:
        """Every card of a two-sided deck, as its face on that side and its back."""
        faces, backs = (self.dark, self.light) if side is Side.DARK else (self.light, self.dark)
        return list(zip(faces, backs, strict=True))

    def pieces(self, side: Side | None) -> Sequence[tuple[Card, Card | None]]:
        """Every card of any deck, as its face and its back if it has one."""
        return self.pairs(side) if self.dark else [(card, None) for card in self.light]

    def sides_with(self, cards: Collection[Card]) -> list[Side | None]:
        """The sides of the deck that have all of these faces. It raises an error if there is none."""
        sides = {self.first_side: self.light, Side.DARK: self.dark}
        found = [side for side, faces in sides.items() if faces and set(cards) <= set(faces)]
        if not found:
            named = listed(dict.fromkeys(cards))
            raise UnoError(
                f"{named} are not all on one side of the deck: give the faces that are in play"
            )
        return found

    def _colors_of(self, side: Cards) -> tuple[Color, ...]:
        """In the order of the deck's specs."""
        present = set(side)
        return tuple(
            dict.fromkeys(card.color for card in self.traits if card.color and card in present)
        )


@lru_cache(maxsize=64)
def tables_of(rules: Settings) -> RuleTables:
    return RuleTables(rules)
