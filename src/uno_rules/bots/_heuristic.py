"""A fair opponent: it weighs each play by what its own view shows."""

from collections import Counter
from functools import cached_property, lru_cache
from random import Random

from uno_rules import (
    Action,
    AfterColor,
    CallUno,
    CardsDrawn,
    Catch,
    Challenge,
    ChooseColor,
    Color,
    Deal,
    Draw,
    DrawCause,
    Give,
    Pass,
    Penalty,
    Play,
    Rules,
    Side,
    TwoPlayerReverse,
    View,
    effects,
)
from uno_rules._base import checks
from uno_rules._rules.matching import followers
from uno_rules._rules.traits import CardTraits

# What a play is worth, in units of one more card of its colour left in the hand. All but the last
# two were fitted by perturbing them at random over two-player rounds against `random_bot`.
_SPENDING_A_WILD = -25.0
_PENALTY = 3.0
_GOING_AGAIN = 8.0
_GOING_AGAIN_WITH_NOTHING = -8.0
_STOPPING_A_WINNER = 7.0
_COLOR_THAT_WAS_DRAWN_ON = 6.0
_LAST_OF_ITS_COLOR = -2.5
_EACH_UNSEEN_MATCH = -0.2
_EACH_SAME_SYMBOL = -2.0
_EACH_CARD_SHED = 5.0
_BLUFFING = -8.0

_CHANCE_THAT_A_HOLDER_BLUFFS = 0.3


def heuristic_bot(view: View, rng: Random) -> Action | None:
    """Play sensibly under any rules, seeing only the view.

    It keeps wilds for last, stays in its longest colour, sheds sets, chains extra turns, and attacks a
    player who is about to go out. It calls and catches UNO, jumps in, answers penalties, and challenges
    when the odds of a bluff outweigh the two extra cards.
    """
    checks.instance(rng, Random, "rng")
    actions = checks.instance(view, View, "a bot's view").legal_actions
    for action in actions:
        if isinstance(action, CallUno | Catch):
            return action
    if len(actions) <= 1 and view.turn == view.player:
        return actions[0] if actions else None

    table = _Appraisal(view)
    if plays := [action for action in actions if isinstance(action, Play)]:
        return max(plays, key=lambda play: (table.worth(play), play.uno, rng.random()))
    if colors := [action for action in actions if isinstance(action, ChooseColor)]:
        return max(colors, key=lambda action: table.worth_of_naming(action.color))
    if gifts := [action for action in actions if isinstance(action, Give)]:
        return min(gifts, key=lambda gift: (gift.card.color is None, table.held[gift.card.color]))
    for action in actions:
        if isinstance(action, Challenge) and view.penalty and table.suspects(view.penalty):
            return action
    return next((action for action in actions if isinstance(action, Draw | Pass | Deal)), None)


class _Appraisal:
    def __init__(self, view: View) -> None:
        self.view = view
        self.traits = view._public.tables.traits
        self.held = Counter(card.color for card in view.hand)

    @cached_property
    def unseen(self) -> Counter[Color | str | None]:
        """How many cards of each colour, and of each symbol, may be in other hands."""
        counts = _deck_counts(self.view.rules, self.view.side).copy()
        for card in self.view.hand + self.view.discard_pile:
            counts[card.color] -= 1
            counts[card.symbol] -= 1
        return counts

    @cached_property
    def next_player(self) -> int:
        seats = self.view.in_round
        place = seats.index(self.view.player)
        return seats[(place + self.view.direction) % len(seats)]

    @cached_property
    def next_player_just_drew(self) -> bool:
        """Then they probably lack the colour in force."""
        return any(
            isinstance(event, CardsDrawn)
            and (event.player, event.cause) == (self.next_player, DrawCause.TURN)
            for event in self.view.events
        )

    def worth(self, play: Play) -> float:
        view, card = self.view, play.card
        traits = self.traits[card]
        color = play.color or card.color
        rest = list(view.hand)
        rest.remove(card)
        same_color = sum(other.color is color for other in rest)
        same_symbol = sum(other.symbol == card.symbol for other in rest) if card.color else 0

        worth = same_color + _EACH_SAME_SYMBOL * same_symbol + _PENALTY * traits.penalizes
        worth += _LAST_OF_ITS_COLOR * (not same_color)
        if card.color is None:
            worth += _SPENDING_A_WILD + _BLUFFING * view.is_bluff(card)
        if self._goes_again(traits):
            worth += _GOING_AGAIN if same_color or same_symbol else _GOING_AGAIN_WITH_NOTHING
        else:
            matches = self.unseen[color] + (self.unseen[card.symbol] if card.color else 0)
            worth += _EACH_UNSEEN_MATCH * matches
            worth += _COLOR_THAT_WAS_DRAWN_ON * (color is view.color and self.next_player_just_drew)
        if view.hand_sizes[self.next_player] <= 2 and (traits.penalizes or traits.skips):
            worth += _STOPPING_A_WINNER
        return worth + _EACH_CARD_SHED * self._cards_shed(play, same_color)

    def worth_of_naming(self, color: Color) -> float:
        return (
            self.unseen[color] if self.view.after_color is AfterColor.ROULETTE else self.held[color]
        )

    def suspects(self, penalty: Penalty) -> bool:
        """Whether a challenge saves more cards than it risks."""
        view = self.view
        hidden = sum(view.hand_sizes) + view.draw_size - len(view.hand)
        lacks_color = (1 - self.unseen[penalty.color_before] / hidden) ** view.hand_sizes[
            penalty.source
        ]
        bluffed = (1 - lacks_color) * _CHANCE_THAT_A_HOLDER_BLUFFS
        at_stake = penalty.count or len(view.colors)
        # A right challenge spares us the cards and gives them to the accused; a wrong one costs two.
        return bluffed * at_stake * (1 + 1 / (len(view.in_round) - 1)) > lacks_color * 2

    def _goes_again(self, traits: CardTraits) -> bool:
        view = self.view
        reverse_skips = traits.reverses and view.rules.two_player_reverse is TwoPlayerReverse.SKIP
        skips = traits.penalizes or reverse_skips or traits.skips > 0
        return traits.goes_again or (skips and len(view.in_round) == 2)

    def _cards_shed(self, play: Play, same_color: int) -> int:
        """How many cards the play gets rid of, besides itself."""
        view, traits = self.view, self.traits[play.card]
        left = len(view.hand) - 1
        if play.more:
            return len(followers(view._public.tables, view.hand, play.card)) - 1
        if play.target is not None and traits.custom:  # Whatever it does, do it to the leader.
            sizes = [view.hand_sizes[seat] for seat in view.in_round if seat != play.player]
            return int(view.hand_sizes[play.target] == min(sizes))
        if play.target is not None:
            return left - view.hand_sizes[play.target]
        if isinstance(traits.hand_move, effects.RotateHands):
            seats = view.in_round
            return (
                left
                - view.hand_sizes[seats[(seats.index(play.player) - view.direction) % len(seats)]]
            )
        return same_color if traits.discards_color else 0


@lru_cache(maxsize=16)
def _deck_counts(rules: Rules, side: Side | None) -> Counter[Color | str | None]:
    cards = [dark for _, dark in rules.deck.pairs] if side is Side.DARK else rules.cards
    return Counter(feature for card in cards for feature in (card.color, card.symbol))
