"""The host's actions on the table: when each is legal, what it does, and how asks are answered."""

from collections import Counter
from functools import lru_cache

import uno_rules as uno
from tests.support.oracle.plays import cards_to_draw, drawn, seat_after
from tests.support.oracle.scores import team_of

KINDS = (
    *(uno.ForceDraw, uno.MoveCard, uno.ShowHand, uno.AskForCard, uno.AdjustScore, uno.EndGame),
    *(uno.AddMod, uno.RemoveMod, uno.SetTurn, uno.SetColor, uno.ReversePlay, uno.AskToChoose),
    *(uno.SetPenalty, uno.TradeHands, uno.Announce, uno.TimeOut),
)
ASKING = (uno.Phase.GIVE, uno.Phase.CHOICE)


def is_legal(state, action):
    playing = () if state.result else state.in_round
    in_use = state.turn if state.phase in ("drawn", "more", "give") else None
    changeable = [seat for seat in playing if seat != in_use]
    accused = state.penalty.source if state.penalty and state.penalty.can_challenge else None
    can_ask = state.phase in (uno.Phase.TURN, *ASKING)
    match action:
        case uno.ForceDraw(player, 0):
            return player in playing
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
        case uno.ShowHand(player, to, cards=cards):
            seats_fit = player in playing and to in (*playing, "all")
            return seats_fit and Counter(cards) <= Counter(state.hands[player])
        case uno.SetPenalty(player):
            return player in playing and state.phase in ("turn", "penalty")
        case uno.TradeHands(player, other):
            are_free = {player, other} <= set(changeable) - {accused}
            return are_free and player != other and state.phase not in ("drawn", "more")
        case uno.TimeOut(player) if player not in state.in_game:
            return False
        case uno.AskForCard(player, to):
            seats_fit = player in playing and to in (*playing, "discard_pile") and to != player
            return seats_fit and can_ask and len(state.hands[player]) > 1
        case uno.AskToChoose(player):
            return player in playing and can_ask
        case uno.SetTurn(player):
            return player in playing and (can_ask or state.phase is uno.Phase.DRAWN)
        case uno.SetColor(color):
            return can_ask and color in state.colors
        case uno.ReversePlay():
            return bool(playing)
        case uno.RemoveMod(mod) if mod not in state.mods:
            return False
        case uno.AdjustScore(player, points):
            if state.is_over or player not in state.in_game:
                return False
            totals = [state.scores[seat] + points for seat in team_of(state, player)]
            return min(totals) >= 0 and max(totals) < (state.rules.target_score or 2**53)
    return not state.is_over


def check_step(before, action, after):
    if isinstance(action, KINDS):
        assert is_legal(before, action)
        is_quiet = (after.in_round, after.result) == (before.in_round, before.result)
        if is_quiet and isinstance(action, uno.SetPenalty):
            _check_penalty(before, action, after)
        elif is_quiet and not after.is_over:
            _check_is_no_move(before, action, after)
    match action:
        case uno.ForceDraw(_, 0):
            assert (_piles(after), after.events) == (_piles(before), ())
        case uno.ForceDraw():
            _check_draw(before, action, after)
        case uno.SetPenalty():
            pass
        case uno.TradeHands(player, other):
            traded = {player: list(before.hands[other]), other: list(before.hands[player])}
            assert _piles(after) == _piles(before) | traded
        case uno.MoveCard(card, source, to):
            _check_move(before, card, source, to, after)
        case uno.Give(player, card):
            _check_move(before, card, player, before.give_to, after, action.index)
        case _ if isinstance(action, (*KINDS, uno.Choose)):
            assert (_piles(after), after.backs) == (_piles(before), before.backs)
    if isinstance(action, uno.ShowHand):
        cards = before.hands[action.player] if action.cards is None else action.cards
        assert after.events == (uno.HandShown(action.player, action.to, cards),)
        assert after.events[0].partial == (action.cards is not None)
    if isinstance(action, uno.Choose):
        assert uno.Chosen(action.player, before.question.text, action.option) in after.events
    if before.phase in ASKING or after.phase in ASKING:
        _check_asks(before, action, after)


def _check_is_no_move(before, action, after):
    color = action.color if isinstance(action, uno.SetColor) else before.color
    direction = -before.direction if isinstance(action, uno.ReversePlay) else before.direction
    assert (after.top, after.color, after.direction) == (before.top, color, direction)
    mods = list(before.mods)
    if isinstance(action, uno.AddMod):
        mods.append(action.mod)
    elif isinstance(action, uno.RemoveMod):
        mods.remove(action.mod)
    assert list(after.mods) == mods
    assert after.penalty == before.penalty
    exposed = before.exposed
    was_given_a_card = exposed is not None and len(after.hands[exposed]) > 1
    if not isinstance(action, uno.TradeHands):  # `plays` checks that.
        assert after.exposed == (None if was_given_a_card else exposed)
    is_an_ask = isinstance(action, uno.AskForCard | uno.AskToChoose)
    if isinstance(action, uno.SetTurn) and before.phase not in ASKING:
        assert (after.turn, after.phase) == (action.player, uno.Phase.TURN)
    elif not is_an_ask:
        assert (after.turn, after.phase) == (before.turn, before.phase)
    if before.rules.jump_in:
        stays_open = not is_an_ask and _kept(before)["jump_open"]
        assert _kept(after)["jump_open"] == stays_open


def _check_penalty(before, action, after):
    victim, old, rules = action.player, before.penalty, before.rules
    has_blocks = any(isinstance(e, uno.effects.Block) for s in rules.deck.specs for e in s.effects)
    has_blocks = has_blocks and (rules.action_cards or after.penalty is not None)
    if not action.count:
        assert (after.turn, after.phase) == (victim if old else before.turn, uno.Phase.TURN)
    elif rules.stacking != "off" or rules.deflect or rules.jump_in or has_blocks:
        source = old.source if old else seat_after(before, victim, len(before.in_round) - 1)
        color, card = (old.color_before, old.card) if old else (before.color, before.top)
        assert (after.turn, after.hands) == (victim, before.hands)
        assert after.penalty == uno.Penalty(action.count, None, False, source, color, card)
    else:
        turn = seat_after(before, victim) if rules.penalty_skips else victim
        assert (after.turn, after.phase) == (turn, uno.Phase.TURN)
        counts = cards_to_draw(before, victim, action.count, "penalty")
        assert drawn(after, "penalty") in counts or not after.draw_size


def _check_draw(before, action, after):
    draws = [event for event in after.events if isinstance(event, uno.CardsDrawn)]
    assert {(event.player, event.cause) for event in draws} == {(action.player, "forced")}
    taken = tuple(card for event in draws for card in event.cards)
    assert taken[: before.draw_size] == before.draw_pile[: len(taken)]
    hand, limit = before.hands[action.player] + taken, before.rules.hand_limit or 1_001
    found = [count for count, card in enumerate(taken, start=1) if card in action.until]
    available = before.draw_size + len(before.discard_pile) - 1
    room = limit - len(before.hands[action.player])
    counts = (
        [action.n] if action.until else cards_to_draw(before, action.player, action.n, "forced")
    )
    assert len(taken) in {min(count, available, room, *found) for count in counts}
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
    waiting = asks(before)[isinstance(action, uno.Give | uno.Choose) :]
    for event in after.events:
        match event:
            case uno.CardRequested(player, to):
                waiting.append((player, to, None))
            case uno.QuestionAsked(player, question):
                waiting.append((player, None, question))
    present = set() if after.result else {*after.in_round, "discard_pile", None}
    waiting = [ask for ask in waiting if set(ask[:2]) <= present]
    while waiting and not waiting[0][2] and len(after.hands[waiting[0][0]]) == 1:
        del waiting[0]
    assert asks(after) == waiting
    seat = action.player if isinstance(action, uno.SetTurn) else turn_of(before)
    if waiting:
        assert (after.turn, after.give_to, after.question) == waiting[0]
        assert after.phase is (uno.Phase.CHOICE if after.question else uno.Phase.GIVE)
        assert turn_of(after) == seat or isinstance(action, uno.Play)
    elif not after.result:
        turn = seat if seat in after.in_round else seat_after(after, seat)
        assert (after.phase, after.turn) == (uno.Phase.TURN, turn)


def asks(state):
    """Each as its player, where a card goes, and a question."""
    waiting = _kept(state)["asks"] if state.phase in ASKING else []
    return [
        (ask["player"], ask.get("to"), ask.get("question") and uno.Question(**ask["question"]))
        for ask in waiting
    ]


def turn_of(state):
    return _kept(state)["interrupted"] if state.phase in ASKING else state.turn


@lru_cache(maxsize=4)
def _kept(state):
    return uno.to_dict(state)["bookkeeping"]


def _piles(state):
    """The cards that can move, by their place."""
    piles = {"draw_pile": state.draw_pile, "discard_pile": state.discard_pile[:-1]}
    return {place: list(cards) for place, cards in (piles | dict(enumerate(state.hands))).items()}
