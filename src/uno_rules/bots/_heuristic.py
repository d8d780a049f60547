"""A fair opponent: it weighs each play by what its own view shows."""

from collections import Counter
from functools import lru_cache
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
    Side,
    TwoPlayerReverse,
    View,
    effects,
)
from uno_rules._base import checks
from uno_rules._engine.legality.hand_rules import holds_color
from uno_rules._rules.matching import followers
from uno_rules._rules.tables import RuleTables
from uno_rules._rules.traits import CardTraits
from uno_rules._state.scoring import team_of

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
_ORDINARY_DRAW, _SKIPS = DrawCause.TURN, TwoPlayerReverse.SKIP


def heuristic_bot(view: View, rng: Random) -> Action | None:
    """Play sensibly under any rules, seeing only the view.

    It keeps wilds for last, stays in its longest colour, sheds sets, chains extra turns, and attacks a
    player who is about to go out. It calls and catches UNO, jumps in, answers penalties, and challenges
    when the odds of a bluff outweigh the two extra cards.
    """
    checks.instance(rng, Random, "rng")
    actions = checks.instance(view, View, "a bot's view").legal_actions
    if actions and type(actions[-1]) in (CallUno, Catch):  # They are listed last.
        return actions[-1]
    if len(actions) <= 1 and view.turn == view.player:
        return actions[0] if actions else None
    if plays := [action for action in actions if type(action) is Play]:
        worths = map(_Appraisal(view).worth, plays) if len(plays) > 1 else [0.0]
        ranks = [(worth, play.uno, rng.random()) for worth, play in zip(worths, plays, strict=True)]
        return plays[ranks.index(max(ranks))]
    return _best_move(_Appraisal(view), actions) if actions else None


def _best_move(table: "_Appraisal", actions: tuple[Action, ...]) -> Action | None:
    if colors := [action for action in actions if isinstance(action, ChooseColor)]:
        return max(colors, key=lambda action: table.worth_of_naming(action.color))
    if gifts := [action for action in actions if isinstance(action, Give)]:
        return min(gifts, key=lambda gift: (not gift.card.color, table.held(gift.card.color)))
    penalty = table.view.penalty
    for action in actions:
        if isinstance(action, Challenge) and penalty and table.suspects(penalty):
            return action
    return next((action for action in actions if isinstance(action, Draw | Pass | Deal)), None)


class _Appraisal:
    """It reads the view's facts, since building its events alone would take as long as all the rest."""

    def __init__(self, view: View) -> None:
        facts, public = view._facts, view._public
        self.view, self.rules, self.traits = view, public.rules, public.tables.traits
        self.colors = [card.color for card in facts.hand]
        self.symbols = [card.symbol for card in facts.hand]
        self.in_deck = _deck_counts(public.tables, public.side)
        self.discarded_colors = [card.color for card in facts.discard_pile]
        self.discarded_symbols = [card.symbol for card in facts.discard_pile]

        next_player = public.board.after[public.direction][facts.viewer.player or 0]
        self.next_is_near_out = facts.hand_sizes[next_player] <= 2
        self.is_duel = len(public.board.in_round) == 2
        self.color_drawn_on = None  # Whoever has just drawn probably lacks the colour in force.
        for kind, *fields in facts.log:
            if kind is CardsDrawn and fields[0] == next_player and _ORDINARY_DRAW in fields:
                self.color_drawn_on = public.color

    def held(self, color: Color | None) -> int:
        return self.colors.count(color)

    def unseen(self, color: Color | None) -> int:
        """How many cards of a colour may be in other hands."""
        return self.in_deck[color] - self.colors.count(color) - self.discarded_colors.count(color)

    def unseen_like(self, symbol: str) -> int:
        seen = self.symbols.count(symbol) + self.discarded_symbols.count(symbol)
        return self.in_deck[symbol] - seen

    def worth(self, play: Play) -> float:
        card = play.card
        traits = self.traits[card]
        color = play.color or card.color
        same_color = self.colors.count(color) - (card.color is color)
        same_symbol = self.symbols.count(card.symbol) - 1 if card.color else 0

        worth = same_color + _EACH_SAME_SYMBOL * same_symbol + _PENALTY * traits.penalizes
        worth += _LAST_OF_ITS_COLOR * (not same_color)
        if card.color is None:
            worth += _SPENDING_A_WILD + _BLUFFING * (traits.can_bluff and self.view.is_bluff(card))
        if self._goes_again(traits):
            worth += _GOING_AGAIN if same_color or same_symbol else _GOING_AGAIN_WITH_NOTHING
        else:
            matches = self.unseen(color) + (self.unseen_like(card.symbol) if card.color else 0)
            worth += _EACH_UNSEEN_MATCH * matches
            worth += _COLOR_THAT_WAS_DRAWN_ON * (color is not None and color is self.color_drawn_on)
        if self.next_is_near_out and (traits.penalizes or traits.skips):
            worth += _STOPPING_A_WINNER
        return worth + _EACH_CARD_SHED * self._cards_shed(play, same_color)

    def worth_of_naming(self, color: Color) -> float:
        return (
            self.unseen(color) if self.view.after_color is AfterColor.ROULETTE else self.held(color)
        )

    def suspects(self, penalty: Penalty) -> bool:
        """Whether a challenge saves more cards than it risks."""
        view = self.view
        if (accused := view.visible_hands[penalty.source]) is not None:
            held = view._public.decision.accused_held  # Any later cards do not count.
            return holds_color(accused[:held], penalty.color_before)
        hidden = sum(view.hand_sizes) + view.draw_size - len(view.hand)
        share = self.unseen(penalty.color_before) / hidden
        lacks_color = (1 - share) ** view.hand_sizes[penalty.source]
        bluffed = (1 - lacks_color) * _CHANCE_THAT_A_HOLDER_BLUFFS
        at_stake = penalty.count or len(view.colors)
        # A right challenge spares us the cards and gives them to the accused; a wrong one costs two.
        return bluffed * at_stake * (1 + 1 / (len(view.in_round) - 1)) > lacks_color * 2

    def _goes_again(self, traits: CardTraits) -> bool:
        if traits.goes_again or not self.is_duel:
            return traits.goes_again
        if traits.penalizes:
            return self.rules.penalty_skips
        return traits.skips > 0 or (traits.reverses and self.rules.two_player_reverse is _SKIPS)

    def _cards_shed(self, play: Play, same_color: int) -> int:
        """How many cards the play gets rid of, besides itself."""
        view, traits = self.view, self.traits[play.card]
        left = len(self.colors) - 1
        if play.more:
            return len(followers(view._public.tables, view.hand, play.card)) - 1
        if play.target is not None:
            team = team_of(self.rules, view._public.board, play.player)
            rivals = {seat: view.hand_sizes[seat] for seat in view.in_round if seat not in team}
            if traits.custom:  # Whatever it does, do it to the leading opponent.
                return int(rivals.get(play.target) == min(rivals.values()))
            return left - rivals.get(play.target, left)  # A swap within the team gains nothing.
        if isinstance(traits.hand_move, effects.RotateHands):
            return left - view.hand_sizes[view._public.board.after[-view.direction][play.player]]
        return same_color if traits.discards_color else 0


@lru_cache(maxsize=16)
def _deck_counts(tables: RuleTables, side: Side | None) -> Counter[Color | str | None]:
    cards = tables.dark if side is Side.DARK else tables.light
    return Counter(feature for card in cards for feature in (card.color, card.symbol))
