"""The host's six actions: when each is legal, what it does, and how asks are answered."""

from functools import lru_cache

import uno_rules as uno
from tests.support.oracle.plays import seat_after
from tests.support.oracle.scores import team_of

SIX = (uno.ForceDraw, uno.MoveCard, uno.ShowHand, uno.AskForCard, uno.AdjustScore, uno.EndGame)


def is_legal(state, action):
    playing = () if state.result else state.in_round
    in_use = state.turn if state.phase in ("drawn", "more", "give") else None
    changeable = [seat for seat in playing if seat != in_use]
    accused = state.penalty.source if state.penalty and state.penalty.can_challenge else None
    match action:
        case uno.ForceDraw(player, until=until):
            specs = state.rules.deck.specs
            known = {spec.card for spec in specs} if state.side else state.rules.cards
            return player in changeable and (not until or any(card in known for card in until))
        case uno.MoveCard(card, source, to):
            ends = {*changeable, "draw_pile", "discard_pile"}
            if not playing or not {source, to} <= ends or source == to != "draw_pile":
                return False
            held = _piles(state)[source]
            is_kept = isinstance(source, int) and (len(held) == 1 or source == accused)
            return card in held and not is_kept
        case uno.ShowHand(player, to):
            return player in playing and to in (*playing, "all")
        case uno.AskForCard(player, to):
            seats_fit = player in playing and to in (*playing, "discard_pile") and to != player
            return seats_fit and state.phase in ("turn", "give") and len(state.hands[player]) > 1
        case uno.AdjustScore(player, points):
            if state.is_over or player not in state.in_game:
                return False
            totals = [state.scores[seat] + points for seat in team_of(state, player)]
            return min(totals) >= 0 and max(totals) < (state.rules.target_score or 2**53)
    return not state.is_over


def check_step(before, action, after):
    if isinstance(action, SIX):
        assert is_legal(before, action)
        if (after.in_round, after.result, after.is_over) == (before.in_round, before.result, False):
            _check_is_no_move(before, action, after)
    match action:
        case uno.ForceDraw():
            _check_draw(before, action, after)
        case uno.MoveCard(card, source, to):
            _check_move(before, card, source, to, after)
        case uno.Give(player, card):
            _check_move(before, card, player, before.give_to, after, action.index)
        case uno.ShowHand() | uno.AskForCard() | uno.AdjustScore() | uno.EndGame():
            assert (_piles(after), after.backs) == (_piles(before), before.backs)
    if isinstance(action, uno.ShowHand):
        shown = uno.HandShown(action.player, action.to, before.hands[action.player])
        assert after.events == (shown,)
    if uno.Phase.GIVE in (before.phase, after.phase):
        _check_asks(before, action, after)


def _check_is_no_move(before, action, after):
    assert (after.top, after.color, after.direction) == (before.top, before.color, before.direction)
    assert after.penalty == before.penalty
    exposed = before.exposed
    was_given_a_card = exposed is not None and len(after.hands[exposed]) > 1
    assert after.exposed == (None if was_given_a_card else exposed)
    if not isinstance(action, uno.AskForCard):
        assert (after.turn, after.phase) == (before.turn, before.phase)
    if before.rules.jump_in:
        stays_open = not isinstance(action, uno.AskForCard) and _kept(before)["jump_open"]
        assert _kept(after)["jump_open"] == stays_open


def _check_draw(before, action, after):
    draws = [event for event in after.events if isinstance(event, uno.CardsDrawn)]
    assert {(event.player, event.cause) for event in draws} == {(action.player, "forced")}
    drawn = tuple(card for event in draws for card in event.cards)
    assert drawn[: before.draw_size] == before.draw_pile[: len(drawn)]
    hand, limit = before.hands[action.player] + drawn, before.rules.hand_limit or 1_001
    found = [count for count, card in enumerate(drawn, start=1) if card in action.until]
    available = before.draw_size + len(before.discard_pile) - 1
    room = limit - len(before.hands[action.player])
    assert len(drawn) == min(action.n, available, room, *found)
    assert after.hands[action.player] == (hand if len(hand) < limit else ())


def _check_move(before, card, source, to, after, index=None):
    piles = _piles(before)
    if source == "discard_pile":
        index = len(piles[source]) - 1 - piles[source][::-1].index(card)
    piles[source].pop(piles[source].index(card) if index is None else index)
    piles[to].insert(0 if to == "draw_pile" else len(piles[to]), card)
    if isinstance(to, int) and len(piles[to]) == before.rules.hand_limit:
        assert to not in after.in_round
        piles["discard_pile"], piles[to] = piles[to] + piles["discard_pile"], []
    assert _piles(after) == piles


def _check_asks(before, action, after):
    waiting = asks(before)[isinstance(action, uno.Give) :]
    waiting += [(e.player, e.to) for e in after.events if isinstance(e, uno.CardRequested)]
    present = set() if after.result else {*after.in_round, "discard_pile"}
    waiting = [ask for ask in waiting if set(ask) <= present]
    while waiting and len(after.hands[waiting[0][0]]) == 1:
        del waiting[0]
    assert asks(after) == waiting
    if waiting:
        assert (after.phase, after.turn, after.give_to) == (uno.Phase.GIVE, *waiting[0])
    elif not after.result:
        seat = _kept(before)["interrupted"]
        turn = seat if seat in after.in_round else seat_after(after, seat)
        assert (after.phase, after.turn) == (uno.Phase.TURN, turn)


def asks(state):
    waiting = _kept(state)["asks"] if state.phase is uno.Phase.GIVE else []
    return [(ask["player"], ask["to"]) for ask in waiting]


@lru_cache(maxsize=4)
def _kept(state):
    return uno.to_dict(state)["bookkeeping"]


def _piles(state):
    """The cards that can move, by their place."""
    piles = {"draw_pile": state.draw_pile, "discard_pile": state.discard_pile[:-1]}
    return {place: list(cards) for place, cards in (piles | dict(enumerate(state.hands))).items()}
