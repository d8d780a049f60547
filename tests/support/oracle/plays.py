"""Sets, Blocks, custom effects and what follows a penalty or a catch."""

import uno_rules as uno
from uno_rules import effects as fx
from uno_rules import mods


def own_option(state, seat, name):
    own = getattr(state.handicaps[seat], name, None)
    return getattr(state.rules, name) if own is None else own


def seat_after(state, seat, steps=1):
    count = len(state.names)
    lap = [(seat + state.direction * step) % count for step in range(1, count + 1)]
    lap = [other for other in lap if other in state.in_round]
    return lap[(steps - 1) % len(lap)]


def effects_of(state, card, kind=fx.Effect):
    return [effect for effect in state.rules.deck.spec(card).effects if isinstance(effect, kind)]


def cards_to_draw(state, seat, count, cause):
    """All that the mods in force could make of a draw. Only the launcher looks at its table."""
    counts = {count}
    for mod in state.mods:
        if isinstance(mod, mods.Launcher):
            low, high = min(counts) * min(mod.shots), max(counts) * max(mod.shots)
            counts = range(min(low, 1_000), min(high, 1_000) + 1)
        else:
            counts = {min(mod.cards_to_draw(seat, each, cause, None), 1_000) for each in counts}
    return counts


def check_listed(state, seat, listed):
    """With no mod in force."""
    plays = [(action.card, action.more) for action in listed if isinstance(action, uno.Play)]
    hand, is_up = state.hands[seat], seat == state.turn
    if is_up and state.phase is uno.Phase.GIVE:
        gives = [action for action in listed if isinstance(action, uno.Give)]
        assert list(dict.fromkeys(give.card for give in gives)) == list(dict.fromkeys(hand))
        assert uno.default_action(state) == gives[0]
        assert not plays
    elif is_up and state.phase is uno.Phase.CHOICE:
        answers = [action for action in listed if not isinstance(action, uno.CallUno | uno.Catch)]
        assert answers == [uno.Choose(seat, option) for option in state.question.options]
        assert uno.default_action(state).option == (state.question.advice or answers[0].option)
    elif is_up and state.phase in (uno.Phase.TURN, uno.Phase.MORE):
        coloured = [card for card in dict.fromkeys(hand) if card.color]
        if state.phase is uno.Phase.MORE:
            fitting = [card for card in coloured if _follows(state, card, state.top)]
            assert all(isinstance(action, uno.Play) and action.card.color for action in listed)
        else:
            fitting = [
                c for c in coloured if c.color == state.color or c.symbol == state.top.symbol
            ]
        assert {play for play in plays if play[0].color or play[1]} == {
            *((card, False) for card in fitting if _can_end(state, card, hand)),
            *((card, True) for card in fitting if _can_go_on(state, card, hand)),
        }
    else:
        may_stack = is_up and state.phase is uno.Phase.PENALTY and state.rules.stacking != "off"
        for card in (card for card, more in plays if more):
            assert may_stack
            assert effects_of(state, card, fx.DrawCards)
            assert _can_go_on(state, card, hand)
    if is_up and state.phase is uno.Phase.PENALTY and len(hand) > 1:
        for card in (card for card in hand if effects_of(state, card, fx.Block)):
            assert ((card, False) in plays) == (state.penalty.until_color is None)
    if not state.colors:
        assert state.color is None
        assert not any(
            getattr(each, "color", None) or each == uno.Challenge(seat) for each in listed
        )
        if is_up and state.phase is uno.Phase.TURN and len(hand) > 1:
            assert {card for card, _ in plays} == set(hand)
    for place, (card, more) in enumerate(plays):
        assert not more or (card, False) not in plays[place:]


def _follows(state, card, last):
    allowed = {
        "off": False,
        "identical": card == last,
        "same_number": card.number is not None and card.number == last.number,
        "same_symbol": card.symbol == last.symbol,
    }[state.rules.multi_play]
    is_coloured = card.color and last.color
    return allowed and is_coloured and effects_of(state, card) == effects_of(state, last)


def _can_end(state, card, hand):
    if state.rules.finish_on != "number" or card.number is not None:
        return True
    if effects_of(state, card, fx.DiscardColor):
        return any(other.color != card.color for other in hand)
    return len(hand) > 1


def _can_go_on(state, card, hand):
    rest = list(hand)
    rest.remove(card)
    return any(_follows(state, other, card) and _can_end(state, other, rest) for other in rest)


def check_step(before, action, after):
    is_quiet = after.in_round == before.in_round and not after.result
    match action:
        case uno.Play(more=True):
            _check_is_only_laid(before, action, after)
        case uno.Play() if before.phase is uno.Phase.MORE and is_quiet:
            _check_end_of_set(before, action, after)
        case uno.Play(player, card) if before.penalty and player == before.turn and is_quiet:
            if blocks := effects_of(before, card, fx.Block):
                _check_block(before, blocks[0], after)
        case uno.Catch(_, target) if is_quiet and after.draw_size:
            owed = own_option(before, target, "uno_penalty")
            assert drawn(after, "catch") in cards_to_draw(before, target, owed, "catch")
        case uno.Draw(player) if before.phase is uno.Phase.PENALTY and is_quiet:
            turn = seat_after(before, player) if before.rules.penalty_skips else player
            assert (after.phase, after.turn) == (uno.Phase.TURN, turn)
            if after.draw_size and not before.penalty.until_color:
                counts = cards_to_draw(before, player, before.penalty.count, "penalty")
                assert drawn(after, "penalty") in counts
    if moved := [event for event in after.events if isinstance(event, uno.HandsMoved)]:
        _check_exposure_after_swap(before, action, moved[-1], after)
    elif after.exposed not in (None, before.exposed):
        assert (type(action), action.player) == (uno.Play, after.exposed)
        assert own_option(after, after.exposed, "uno_penalty")
    if isinstance(action, uno.Play) and effects_of(before, action.card, fx.CustomEffect):
        was_last = len(before.hands[action.player]) == 1
        knocked_out = [e.player for e in after.events if isinstance(e, uno.KnockedOut)]
        assert (after.hands[action.player] == ()) == (was_last or action.player in knocked_out)


def _check_exposure_after_swap(before, action, moved, after):
    if after.result or after.hand_sizes != moved.hand_sizes:
        return
    takers = [taker for _, taker in moved.moves] or after.in_round
    order = [seat_after(after, moved.player, step) for step in range(len(after.in_round))]
    must_call = [
        seat
        for seat in order
        if seat in takers and len(after.hands[seat]) == 1 and own_option(after, seat, "uno_penalty")
    ]
    stays = isinstance(action, uno.TradeHands) and before.exposed not in takers
    expected = must_call[0] if must_call and after.rules.uno_after_swap else None
    assert after.exposed == (before.exposed if expected is None and stays else expected)


def _check_is_only_laid(before, play, after):
    assert (after.phase, after.turn) == (uno.Phase.MORE, before.turn)
    assert (after.color, after.direction, after.exposed) == (
        play.card.color,
        before.direction,
        None,
    )
    assert sum(after.hand_sizes) == sum(before.hand_sizes) - 1
    assert (after.penalty and (after.penalty.count, after.penalty.can_challenge)) == (
        before.penalty and (before.penalty.count, False)
    )


def _check_end_of_set(before, play, after):
    size, effects = uno.to_dict(before)["bookkeeping"]["laid"] + 1, effects_of(before, play.card)
    reverses = fx.Reverse() in effects and size % 2
    assert after.direction == (-before.direction if reverses else before.direction)
    assert sum(isinstance(event, uno.HandsMoved | uno.Flipped) for event in after.events) <= 1
    if each := sum(effect.n for effect in effects if isinstance(effect, fx.DrawCards)):
        owed = size * each + (before.penalty.count if before.penalty else 0)
        if penalty := after.penalty:
            assert penalty == uno.Penalty(owed, None, False, play.player, before.color, play.card)
        else:
            victim = next(e.player for e in after.events if isinstance(e, uno.CardsDrawn))
            counts = cards_to_draw(before, victim, owed, "penalty")
            assert drawn(after, "penalty") in counts or not after.draw_size
    elif set(effects) <= {fx.Skip()}:
        skips = min(size * len(effects), len(before.in_round) - 1)
        assert after.turn == seat_after(before, play.player, 1 + skips)


def _check_block(before, block, after):
    player, source = before.turn, before.penalty.source
    assert (after.direction, after.draw_size) == (before.direction, before.draw_size)
    if block.reflect and source != player and source in before.in_round:
        assert (after.turn, after.penalty.source) == (source, player)
        assert (after.penalty.count, after.penalty.can_challenge) == (before.penalty.count, False)
    else:
        assert (after.turn, after.penalty) == (seat_after(before, player), None)


def drawn(state, cause):
    return sum(e.count for e in state.events if isinstance(e, uno.CardsDrawn) and e.cause == cause)
