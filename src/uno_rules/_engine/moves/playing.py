"""Playing a card: in turn, as an answer to a penalty, or as a jump."""

from uno_rules._cards.colors import Color
from uno_rules._engine.custom import effects as custom_effects
from uno_rules._engine.decisions.penalty import close_challenge, drop_penalty
from uno_rules._engine.decisions.sets import next_in_set
from uno_rules._engine.decisions.turn import end_turn
from uno_rules._engine.moves import calls
from uno_rules._engine.round import effects
from uno_rules._engine.table import exits, flow, piles
from uno_rules._messages.actions import Play
from uno_rules._rules.matching import stacks
from uno_rules._state.position import Position


def play(game: Position, action: Play) -> None:
    public, player, card = game.public, action.player, action.card
    decision, traits, color_before = public.decision, public.tables.traits[card], public.color
    waiting = decision.penalty
    # A card that neither stacks, deflects nor blocks can only be a jump, which replaces the penalty.
    stacked = waiting and stacks(public.tables, card, color_before, public.top, waiting.card)

    piles.discard(game, player, decision.place_of(game.hands[player], action))
    if action.target is not None:
        game.amend_last(target=action.target)
    if action.more:
        flow.follow_top_color(game)
        if waiting:
            close_challenge(game, waiting)
        public.decision = next_in_set(decision)
        return
    if laid := decision.laid:
        traits = traits.of_set(laid + 1, len(public.board.in_round))
    if traits.discards_color:
        _discard_color(game, player, card.color)
    if action.color:
        flow.name_color(game, player, action.color)
    elif card.color is not color_before:
        flow.follow_top_color(game)
    left = len(game.hands[player])
    if left == 1:
        calls.down_to_one(game, player, action.uno)

    if not waiting and not traits.effects:
        end_turn(public, player)
    elif waiting and (traits.deflects or traits.blocks):
        effects.deflect_or_block(game, traits, player, waiting, color_before)
    else:
        if waiting and not traits.penalizes:
            drop_penalty(game)
        carried = waiting.count if waiting and stacked else 0
        effects.take_effect(game, traits, action, color_before, carried)
    if traits.can_be_jumped:
        public.decision = public.decision.opened_to_jumps()
    if traits.custom:
        custom_effects.run(game, traits.custom, action)
    if not left:
        exits.go_out(game, player)


def _discard_color(game: Position, player: int, color: Color | None) -> None:
    if places := [place for place, card in enumerate(game.hands[player]) if card.color is color]:
        piles.discard_under_top(game, player, places)
