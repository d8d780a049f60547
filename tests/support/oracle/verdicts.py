"""What is legal under mods: worked out from the same table with none, and from the player's view alone."""

from functools import lru_cache

import uno_rules as uno
from tests.support import hostile
from tests.support.oracle import plays
from uno_rules import effects as fx
from uno_rules.mods import Mod

JUDGED = (uno.Play, uno.Draw, uno.Pass, uno.Challenge, uno.ChooseColor, uno.Give, uno.Choose)


@lru_cache(maxsize=4)
def without_mods(state):
    """No mod gets an event when another mod ends, so nothing else changes."""
    while state.mods and not state.is_over:
        state = uno.apply(state, uno.RemoveMod(state.mods[0]))
    if state._facts.waiting:  # They would act as soon as the oracle tried an ordinary turn.
        return uno.from_dict(uno.to_dict(state) | {"waiting": []}, uno.State, **hostile.CLASSES)
    return state


class Table:
    """What a verdict may go by."""

    def __init__(self, view, plain, **changes):
        self.view, self.plain = view, plain
        self.laid = uno.to_dict(plain)["bookkeeping"]["laid"] if view.phase == "more" else 0
        vars(self).update(changes)

    def __getattr__(self, name):
        return getattr(self.view, name)

    def after(self, seat):
        return plays.seat_after(self.view, seat)

    def before(self, seat):
        return plays.seat_after(self.view, seat, len(self.in_round) - (seat in self.in_round))


def moves_of(state, seat):
    return [action for action in uno.legal_actions(state, seat) if isinstance(action, JUDGED)]


def _allowed(action, table):
    return any(mod.allows(action, table) for mod in table.mods)


def _forbidders(action, table):
    """The mod that forbids a move, or those that forbid the ways to finish the set that it begins."""
    if mod := next((mod for mod in table.mods if mod.forbids(action, table)), None):
        return [mod]
    if not getattr(action, "more", False) or all(
        type(m).forbids is Mod.forbids for m in table.mods
    ):
        return []
    plain = table.plain
    if uno.why_illegal(plain, action):  # A mod has allowed the card.
        plain = uno.apply(plain, uno.SetColor(action.card.color))
    plain, found = uno.apply(plain, action), []
    later = Table(uno.view_for(plain, action.player), plain, mods=table.mods)
    for play in moves_of(plain, action.player):
        if not (mods := _forbidders(play, later)):
            return []
        found += mods
    return found


def _plays_in_turn(plain, seat, card, table):
    """The plays of a card that the rules or a mod allow, in an ordinary turn or after a draw."""
    plain = uno.apply(plain, uno.SetTurn(seat))
    matches = card.color in (None, table.color) or card.symbol == table.top.symbol
    if not matches and _allowed(uno.Play(seat, card), table):
        plain = uno.apply(plain, uno.SetColor(card.color))
    found = [play for play in moves_of(plain, seat) if getattr(play, "card", None) == card]
    return [play for play in found if table.phase == "turn" or not play.more]


def _is_bluff(card, table):
    effects = table.rules.deck.spec(card).effects
    draws = any(isinstance(each, fx.DrawCards | fx.DrawUntilColor) for each in effects)
    holds_color = any(each.color and each.color == table.color for each in table.hand)
    return card.color is None and draws and holds_color and table.rules.bluffing != "free"


def _candidates(plain, seat, table):
    """The moves that the rules or a mod allow, and the move that a veto cannot take."""
    if seat != table.turn or table.phase not in ("turn", "drawn"):
        return moves_of(plain, seat), uno.Draw(seat) if table.phase == "penalty" else None
    is_drawn = table.phase == "drawn"
    cards = table.hand[-1:] if is_drawn else dict.fromkeys(table.hand)
    moves = [play for card in cards for play in _plays_in_turn(plain, seat, card, table)]
    must_play = (
        table.rules.drawn_card == "must_play" if is_drawn else not table.rules.voluntary_draw
    )
    can_play = any(not _forbidders(p, table) and not _is_bluff(p.card, table) for p in moves)
    way_out = uno.Pass(seat) if is_drawn else uno.Draw(seat)
    if not (must_play and can_play):
        moves.append(way_out)
    if not is_drawn and _allowed(uno.Pass(seat), table):
        moves.append(uno.Pass(seat))
    return moves, way_out


def check_listed(view, plain, action, refusal):
    seat, table = view.player, Table(view, plain)
    candidates, way_out = _candidates(plain, seat, table)
    moves = [move for move in candidates if not _forbidders(move, table)]
    if not moves and seat == view.turn:
        moves = [way_out] if way_out else candidates
    others = [each for each in uno.legal_actions(plain, seat) if not isinstance(each, JUDGED)]
    assert list(view.legal_actions) == moves + others
    if action in candidates and action not in moves:
        assert refusal.reason == "forbidden_by_mod"
        rules = [mod.describe().rstrip(".") for mod in _forbidders(action, table)]
        assert any(rule in refusal.describe() for rule in rules)


def check_step(before, action, after):
    """An ordinary draw takes what the mods say, and waits exactly if its last card can be played."""
    is_quiet = after.in_round == before.in_round and not after.result
    if not (isinstance(action, uno.Draw) and before.phase is uno.Phase.TURN and is_quiet):
        return
    seat, count = action.player, plays.drawn(after, "turn")
    if before.rules.drawing == "one" and after.draw_size:
        assert count in plays.cards_to_draw(before, seat, 1, "turn")
    if before.mods and count:
        plain = without_mods(after)
        table = Table(uno.view_for(after, seat), plain, phase=uno.Phase.DRAWN, turn=seat)
        ways = _plays_in_turn(plain, seat, table.hand[-1], table)
        can_play = any(not _forbidders(play, table) for play in ways)
        assert (after.phase is uno.Phase.DRAWN) == (can_play and after.rules.drawn_card != "keep")
        if before.rules.drawing == "until_playable" and after.draw_size:
            assert can_play
    elif not count:
        assert (after.phase, after.turn) == (uno.Phase.TURN, plays.seat_after(after, seat))


def milestones(state, action):
    if not isinstance(action, JUDGED):
        return
    plain = without_mods(state)
    if isinstance(action, uno.Play) and uno.why_illegal(plain, action):
        yield "allowed card"
    if _forbidders(action, Table(uno.view_for(state, action.player), plain)):
        yield f"veto lifted in {state.phase}"
    if state.phase is uno.Phase.DRAWN and len(moves_of(state, state.turn)) == 1:
        yield from ["drawn card no longer playable"] if isinstance(action, uno.Pass) else ()
