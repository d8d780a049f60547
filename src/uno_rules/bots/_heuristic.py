"""A bot of medium strength, which scores each play with a few simple rules."""

from collections.abc import Sequence
from random import Random

from uno_rules import (
    Action,
    AfterColor,
    Challenge,
    ChooseColor,
    Color,
    Draw,
    Give,
    Penalty,
    Play,
    View,
    effects,
)
from uno_rules._rules.matching import followers
from uno_rules.bots._habits import act
from uno_rules.bots._outlook import Outlook

# What a play is worth, in units of one more card of its colour left in the hand. All but the last
# two were tuned by changing them at random over two-player rounds against `random_bot`.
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

    It saves wilds for last, prefers the colour that it holds most of, plays sets, uses extra turns,
    and attacks a player who is about to go out. It calls UNO, catches everyone except its partner,
    jumps in and answers penalties. It challenges when a bluff is likely enough to be worth the risk
    of two extra cards.
    """
    return act(heuristic_move, view, rng)


def heuristic_move(view: View, moves: Sequence[Action], rng: Random) -> Action:
    if plays := [move for move in moves if type(move) is Play]:
        worths = map(_Appraisal(view).worth, plays) if len(plays) > 1 else [0.0]
        ranks = [(worth, rng.random()) for worth in worths]
        return plays[ranks.index(max(ranks))]
    table = _Appraisal(view)
    if colors := [move for move in moves if isinstance(move, ChooseColor)]:
        return max(colors, key=lambda move: table.worth_of_naming(move.color))
    if gifts := [move for move in moves if isinstance(move, Give)]:
        return min(gifts, key=lambda gift: (not gift.card.color, table.held(gift.card.color)))
    if isinstance(moves[-1], Challenge) and view.penalty and table.suspects(view.penalty):
        return moves[-1]
    # A question is answered at random, because a bot cannot understand its text.
    return next((move for move in moves if isinstance(move, Draw)), None) or rng.choice(moves)


class _Appraisal(Outlook):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.colors = [card.color for card in self.hand]
        self.symbols = [card.symbol for card in self.hand]
        self.color_drawn_on = view.color if self.next in self.just_drew else None

    def held(self, color: Color | None) -> int:
        return self.colors.count(color)

    def worth(self, play: Play) -> float:
        card = play.card
        traits = self.tables.traits[card]
        color = play.color or card.color
        same_color = self.held(color) - (card.color is color)
        same_symbol = self.symbols.count(card.symbol) - 1 if card.color else 0

        worth = same_color + _EACH_SAME_SYMBOL * same_symbol + _PENALTY * traits.penalizes
        worth += _LAST_OF_ITS_COLOR * (not same_color)
        if card.color is None:
            worth += _SPENDING_A_WILD + _BLUFFING * (traits.can_bluff and self.view.is_bluff(card))
        if self.seats_reached(traits)[1] == self.me:
            worth += _GOING_AGAIN if same_color or same_symbol else _GOING_AGAIN_WITH_NOTHING
        else:
            matches = self.unseen(color) + (self.unseen_like(card) if card.color else 0)
            worth += _EACH_UNSEEN_MATCH * matches
            worth += _COLOR_THAT_WAS_DRAWN_ON * (color is not None and color is self.color_drawn_on)
        if self.sizes[self.next] <= 2 and (traits.penalizes or traits.skips):
            worth += _STOPPING_A_WINNER
        return worth + _EACH_CARD_SHED * self._cards_shed(play, same_color)

    def worth_of_naming(self, color: Color) -> float:
        is_roulette = self.view.after_color is AfterColor.ROULETTE
        return self.unseen(color) if is_roulette else self.held(color)

    def suspects(self, penalty: Penalty) -> bool:
        """Whether a challenge saves more cards than it risks."""
        if (seen := self.seen_bluff(penalty)) is not None:
            return seen
        honest = self.chance_of_honesty(penalty)
        bluffed = (1 - honest) * _CHANCE_THAT_A_HOLDER_BLUFFS
        at_stake = penalty.count or len(self.view.colors)
        # A successful challenge gives our cards to the accused. A failed one costs two more.
        return bluffed * at_stake * (1 + 1 / (len(self.view.in_round) - 1)) > honest * 2

    def _cards_shed(self, play: Play, same_color: int) -> int:
        """How many cards the play gets rid of, besides itself."""
        view, traits = self.view, self.tables.traits[play.card]
        left = len(self.hand) - 1
        if play.more:
            return len(followers(self.tables, self.hand, play.card)) - 1
        if play.target is not None:
            rivals = {seat: self.sizes[seat] for seat in view.in_round if seat not in self.team}
            if traits.custom:  # Whatever it does, do it to the leading opponent.
                return int(rivals.get(play.target) == min(rivals.values()))
            return left - rivals.get(play.target, left)  # A swap within the team gains nothing.
        if isinstance(traits.hand_move, effects.RotateHands):
            return left - self.sizes[self.after(self.me, -view.direction)]
        return same_color if traits.discards_color else 0
