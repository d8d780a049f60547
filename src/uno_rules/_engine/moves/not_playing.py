"""The moves of a player who plays no card: drawing, passing and challenging."""

from functools import partial
from typing import cast

from uno_rules._base.limits import MAX_CARDS
from uno_rules._cards.cards import Cards
from uno_rules._engine.decisions.penalty import FAILED_CHALLENGE_EXTRA, after_serving, serve
from uno_rules._engine.decisions.turn import DRAWN, TURN, Turn, end_turn
from uno_rules._engine.legality import listing
from uno_rules._engine.legality.verdicts import verdicts_on
from uno_rules._engine.table import drawing, piles
from uno_rules._messages.actions import Challenge, Draw, Pass, Play
from uno_rules._messages.events.flow import Challenged, Passed
from uno_rules._messages.values import DrawCause, Penalty
from uno_rules._rules.matching import holds_color
from uno_rules._state.position import Position


def draw(game: Position, action: Draw) -> None:
    public, seat = game.public, action.player
    decision, rules = public.decision, public.rules
    if penalty := decision.penalty:
        serve(game, seat, penalty.count, penalty.until_color, DrawCause.PENALTY)
        after_serving(public, seat)
        return
    if rules.drawing == "until_playable":
        public.decision = DRAWN  # Each card is judged as if it were the one just drawn.
        drawn = drawing.draw(game, seat, MAX_CARDS, DrawCause.TURN, partial(_ends_draw, game))
    else:
        drawn = drawing.draw(game, seat, 1, DrawCause.TURN)
    public.decision, hand = DRAWN, game.hands[seat]  # The hand is empty after a knock-out.
    if drawn == 0:
        end_turn(public, seat, Turn(empty_draws=decision.empty_draws + 1))
    elif not drawn or not hand or rules.drawn_card == "keep" or not _plays_drawn(game, hand):
        end_turn(public, seat)


def pass_turn(game: Position, action: Pass) -> None:
    decision = game.public.decision
    drew = decision.phase == "drawn"
    game.note(Passed, action.player, drew)
    end_turn(game.public, action.player, TURN if drew else Turn(passes=decision.passes + 1))


def challenge(game: Position, action: Challenge) -> None:
    decision, seat = game.public.decision, action.player
    penalty = cast("Penalty", decision.penalty)
    shown = game.hands[penalty.source][: decision.accused_held]
    guilty = holds_color(shown, penalty.color_before)
    game.note(Challenged, seat, penalty.source, guilty, shown)
    if guilty:
        serve(game, penalty.source, penalty.count, penalty.until_color, DrawCause.BLUFF)
    else:
        count = penalty.count + FAILED_CHALLENGE_EXTRA
        serve(game, seat, count, penalty.until_color, DrawCause.FAILED_CHALLENGE)
        after_serving(game.public, seat)


def _plays_drawn(game: Position, hand: Cards) -> tuple[Play, ...]:
    """The plays of the last card of a hand. That card may not have left the draw pile yet."""
    public, verdicts = game.public, None
    if public.mods:
        supposed = game.draft()
        if hand is not game.hands[public.turn]:
            piles.lay(supposed, public.turn, hand)
        verdicts = verdicts_on(supposed, hand)
    return listing.plays_of(public, public.turn, hand, verdicts)


def _ends_draw(game: Position, hand: Cards) -> bool:
    return listing.has_honest_play(game.public, hand, _plays_drawn(game, hand))
