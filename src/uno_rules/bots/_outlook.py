"""What a player can work out from one view: the unseen cards, who comes next, and who is a partner."""

from collections import Counter
from functools import lru_cache

from uno_rules import Card, CardsDrawn, Color, DrawCause, Penalty, Side, TwoPlayerReverse, View
from uno_rules._rules.matching import holds_color
from uno_rules._rules.tables import RuleTables
from uno_rules._rules.traits import CardTraits
from uno_rules._state.scoring import team_of


def team(view: View) -> tuple[int, ...]:
    """The viewer's seat, and their partner's if they have one."""
    return team_of(view.rules, view._public.board, view.player or 0)


class Outlook:
    def __init__(self, view: View) -> None:
        self.view, self.rules, self.tables = view, view.rules, view._public.tables
        self.me, self.team = view.player or 0, team(view)
        self.hand, self.sizes = view.hand, view.hand_sizes
        self.next = self.after(self.me, view.direction)
        self._in_deck = _deck_counts(self.tables, view.side)
        seen = self.hand + view.discard_pile
        self._seen_colors = [card.color for card in seen]
        self._seen_symbols = [card.symbol for card in seen]
        self.hidden = sum(self.sizes) + view.draw_size - len(self.hand)
        # These players probably lack the colour. We read the log, because building `view.events`
        # would double the time that a move takes.
        self.just_drew = [
            note[1]
            for note in view._facts.log
            if note[0] is CardsDrawn and note[2] is DrawCause.TURN
        ]

    def after(self, seat: int, direction: int) -> int:
        return self.view._public.board.after[direction][seat]

    def unseen(self, color: Color | None) -> int:
        """How many cards of a colour may be in other hands. With `None`, how many wilds."""
        return self._in_deck[color] - self._seen_colors.count(color)

    def unseen_like(self, card: Card) -> int:
        return self._in_deck[card.symbol] - self._seen_symbols.count(card.symbol)

    def chance_of_none(self, cards: float, held: int) -> float:
        """The chance that a hand of `held` cards contains none of `cards` particular unseen cards."""
        return max(0.0, 1 - cards / max(1, self.hidden)) ** held

    def seats_reached(self, traits: CardTraits) -> tuple[int, int]:
        """The seat that a card reaches after its skips, and the seat that moves after any penalty."""
        players, skips = len(self.view.in_round), traits.skips
        direction = -self.view.direction if traits.reverses else self.view.direction
        if traits.goes_again:
            skips = players - 1
        elif traits.reverses and players == 2 and not skips:
            skips = traits.penalizes or self.rules.two_player_reverse is TwoPlayerReverse.SKIP
        reached = self.after(self.me, direction)
        for _ in range(skips):
            reached = self.after(reached, direction)
        misses_turn = traits.roulette or (traits.penalizes and self.rules.penalty_skips)
        return reached, self.after(reached, direction) if misses_turn else reached

    def seen_bluff(self, penalty: Penalty) -> bool | None:
        """Whether the card was a bluff, or `None` if its player's hand is hidden."""
        accused = self.view.visible_hands[penalty.source]
        held = self.view._public.decision.accused_held  # Any later cards do not count.
        return None if accused is None else holds_color(accused[:held], penalty.color_before)

    def chance_of_honesty(self, penalty: Penalty) -> float:
        """The chance that a hand of the accused player's size lacks the colour."""
        return self.chance_of_none(self.unseen(penalty.color_before), self.sizes[penalty.source])


@lru_cache(maxsize=16)
def _deck_counts(tables: RuleTables, side: Side | None) -> Counter[Color | str | None]:
    cards = tables.dark if side is Side.DARK else tables.light
    return Counter(feature for card in cards for feature in (card.color, card.symbol))
