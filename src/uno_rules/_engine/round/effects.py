"""What a card does once it lies on the table. Effects happen in this order, whatever order it lists."""

from uno_rules._cards.colors import Color
from uno_rules._cards.effects import Effect, RotateHands, ShuffleHands
from uno_rules._engine.decisions.color import ask_for_color
from uno_rules._engine.decisions.penalty import (
    await_answer,
    drop_penalty,
    impose,
    serve_at_once,
    waits,
)
from uno_rules._engine.decisions.turn import end_turn, start_turn
from uno_rules._engine.table import flow, hands
from uno_rules._messages.actions import Play
from uno_rules._messages.events.flow import PenaltyChanged
from uno_rules._messages.values import AfterColor, Penalty
from uno_rules._rules.traits import CardTraits
from uno_rules._state.position import Position


def take_effect(
    game: Position, traits: CardTraits, play: Play, color_before: Color | None, carried: int
) -> None:
    """Carry out a played card. `carried` is the penalty that it was stacked on."""
    public, player = game.public, play.player
    is_last = not game.hands[player]
    _turn_the_table(game, traits)
    if traits.hand_move and not is_last:
        _move_hands(game, traits.hand_move, play)

    seat = _seat_reached(game, traits, player)
    if traits.penalizes:
        if seat == player and is_last:
            seat = flow.next_player(public, player)
        can_challenge = traits.can_be_challenged and seat != player
        count, until_color = carried + traits.draws, _color_to_draw_to(game, traits)
        if waits(public, can_challenge, until_color, is_last):
            penalty = Penalty(count, until_color, can_challenge, player, color_before, traits.card)
            await_answer(game, seat, penalty)
        else:
            serve_at_once(game, seat, count, until_color)
    elif public.color or not public.tables.has_colors:
        start_turn(public, seat)
    elif is_last:  # If the round goes on, the next player only names a colour.
        ask_for_color(public, seat, AfterColor.TAKE_TURN)
    elif traits.roulette:
        ask_for_color(public, seat, AfterColor.ROULETTE)
    else:
        ask_for_color(public, player, AfterColor.END_TURN)


def open_round(game: Position, traits: CardTraits) -> None:
    """Carry out a round's first card. Nobody has played it, so no hand moves and a wild is plain."""
    public = game.public
    seat = flow.next_player(public, public.board.dealer)
    if traits.card.color:
        _turn_the_table(game, traits)
        seat = flow.skip(game, public.board.dealer if traits.reverses else seat, traits.skips)
    if public.color is None and public.tables.has_colors:
        ask_for_color(public, seat, AfterColor.TAKE_TURN)
        return
    start_turn(public, seat)
    if traits.penalizes and traits.card.color:
        serve_at_once(game, seat, traits.draws, _color_to_draw_to(game, traits))


def deflect_or_block(
    game: Position, traits: CardTraits, player: int, waiting: Penalty, color_before: Color | None
) -> None:
    """Answer a penalty without adding to it. The card has no other effect then."""
    public, source = game.public, waiting.source
    _turn_the_table(game, traits)
    penalty = Penalty(waiting.count, None, False, player, color_before, waiting.card)
    is_last, start = not game.hands[player], len(game.log)
    if traits.deflects:
        impose(game, flow.next_player(public, player), penalty, by_last_card=is_last)
    elif traits.reflects and source != player and source in public.board.in_round:
        impose(game, source, penalty, by_last_card=is_last)
    else:
        drop_penalty(game)
        end_turn(public, player)
    if traits.blocks:
        game.amend(start, PenaltyChanged, blocked=True)


def _move_hands(game: Position, effect: Effect, play: Play) -> None:
    if isinstance(effect, ShuffleHands):
        hands.shuffle_together(game, play.player)
    elif isinstance(effect, RotateHands):
        hands.rotate(game, play.player)
    elif play.target is not None:
        hands.swap(game, play.player, play.target)


def _turn_the_table(game: Position, traits: CardTraits) -> None:
    if traits.reverses:
        flow.reverse(game)
    if traits.flips and game.backs:
        hands.flip(game, game.backs)


def _seat_reached(game: Position, traits: CardTraits, player: int) -> int:
    """Who comes next once the card's skips are done, and so owes its penalty if it has one."""
    public = game.public
    players, skips = len(public.board.in_round), traits.skips
    if traits.goes_again:
        skips = players - 1
    elif traits.reverses and players == 2 and not skips:
        if traits.penalizes:
            return player
        skips = int(public.rules.two_player_reverse == "skip")
    return flow.skip(game, flow.next_player(public, player), skips)


def _color_to_draw_to(game: Position, traits: CardTraits) -> Color | None:
    return game.public.color if traits.draws_until_color else None
