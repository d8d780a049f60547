"""The rule book: `Rules` compiled into the tables that the engine reads."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from uno_rules._state import matching
from uno_rules._state.faces import compile_face
from uno_rules._values.actions import Action, Play
from uno_rules._values.cards import Card, Cards
from uno_rules._values.choices import Bluffing, Drawing, DrawnCard, Stacking, TwoPlayerReverse
from uno_rules._values.colors import Color
from uno_rules._values.effects import SwapHands
from uno_rules._values.in_play import specs_in_play
from uno_rules._values.rules import Rules
from uno_rules._values.terms import Side

Options = tuple[dict[Card, tuple[Play, ...]], tuple[Action, ...]]
"""The ways to play each card that fits, and the actions that are not plays."""


class Book:
    """Shared by every game with these rules. It holds nothing about any of them."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.faces = {spec.card: compile_face(spec, rules) for spec in specs_in_play(rules)}

        self.light = rules.cards
        self.dark = tuple(dark for _, dark in rules.deck.pairs)
        self.first_side = Side.LIGHT if self.dark else None
        self.colors = {
            self.first_side: self._colors_of(self.light),
            Side.DARK: self._colors_of(self.dark),
        }

        self.matching = cache(partial(matching.matching, self.faces))
        self.answers = lru_cache(4096)(partial(matching.answers, self.faces, rules.stacking))

        self.stacks = rules.stacking is not Stacking.OFF
        self.penalties_wait = self.stacks or rules.deflect or rules.jump_in
        self.challenges = rules.bluffing is Bluffing.CHALLENGE
        self.forbids_bluffs = rules.bluffing is Bluffing.FORBIDDEN
        self.reverse_skips = rules.two_player_reverse is TwoPlayerReverse.SKIP
        self.draws_until_playable = rules.drawing is Drawing.UNTIL_PLAYABLE
        self.must_play_drawn = rules.drawn_card is DrawnCard.MUST_PLAY
        self.must_keep_drawn = rules.drawn_card is DrawnCard.KEEP

        self.turns: dict[tuple[object, ...], Options] = {}
        self.turns_repeat = self._turns_repeat()

    def value(self, hand: Cards) -> int:
        return sum([self.faces[card].points for card in hand])

    def pairs(self, side: Side | None) -> list[tuple[Card, Card]]:
        """Every card of a two-sided deck, as its face on that side and its back."""
        faces, backs = (self.dark, self.light) if side is Side.DARK else (self.light, self.dark)
        return list(zip(faces, backs, strict=True))

    def pieces(self, side: Side | None) -> Sequence[tuple[Card, Card | None]]:
        """Every card of any deck, as its face and its back if it has one."""
        return self.pairs(side) if self.dark else [(card, None) for card in self.light]

    def _colors_of(self, side: Cards) -> tuple[Color, ...]:
        """In the order of the deck's specs."""
        present = set(side)
        return tuple(
            dict.fromkeys(card.color for card in self.faces if card.color and card in present)
        )

    def _turns_repeat(self) -> bool:
        """Whether an ordinary turn's options follow from the colour, top symbol and hand size alone."""
        faces = self.faces.values()
        reads_hand = self.forbids_bluffs or any(face.discards_color for face in faces)
        reads_seats = any(isinstance(face.hand_move, SwapHands) for face in faces)
        color_tells_side = set(self.colors[self.first_side]).isdisjoint(self.colors[Side.DARK])
        return self.rules.voluntary_draw and color_tells_side and not reads_hand and not reads_seats

    def __reduce__(self) -> tuple[object, ...]:
        return book_of, (self.rules,)


@lru_cache(maxsize=64)
def book_of(rules: Rules) -> Book:
    return Book(rules)
