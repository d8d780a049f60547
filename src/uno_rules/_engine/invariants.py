"""What holds in every reachable position, in any phase. Loading and the testing kit check it."""

from collections import Counter

from uno_rules._base.limits import MAX_MODS, MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS
from uno_rules._custom.base import shared_name
from uno_rules._engine.legality import listing
from uno_rules._engine.round import endings
from uno_rules._messages.host_actions import YIELDABLE
from uno_rules._messages.values import Phase
from uno_rules._rules.handicaps import cards_to_deal, is_at_limit, uno_penalty
from uno_rules._rules.in_play import player_counts
from uno_rules._state import scoring
from uno_rules._state.decision import Checks
from uno_rules._state.position import Position, PublicFacts
from uno_rules._state.scoreboard import ascends


def violation(game: Position, *, turn_hand_known: bool = True) -> str | None:
    """The first invariant that a position breaks, starting with the field at fault."""
    return _first_failure(_position(game, turn_hand_known))


def seat_violation(public: PublicFacts) -> str | None:
    """The invariants that must hold before any seat number can be used as an index."""
    return _first_failure(_seats(public))


def _first_failure(checks: Checks) -> str | None:
    return next((message for holds, message in checks if not holds), None)


def _position(game: Position, turn_hand_known: bool) -> Checks:
    public = game.public
    yield from _seats(public)
    yield from _cards(game)
    yield from _table(game)
    yield from _mods(public)
    yield from _pending(game)
    if public.board.result is None:
        yield from _in_play(game)
    yield from public.decision.invariants(game)
    hand = game.hands[public.turn]
    if turn_hand_known and public.decision.revealed_cards(public, len(hand)):
        yield (
            listing.plays_of(public, public.turn, hand, None),
            "hands: in this phase a card must be playable",
        )


def _seats(public: PublicFacts) -> Checks:
    board, rules = public.board, public.rules
    count = len(board.names)
    seats = list(range(count))
    yield MIN_PLAYERS <= count <= MAX_SEATS, f"names: there must be {MIN_PLAYERS} to {MAX_SEATS}"
    yield not rules.partners or count in player_counts(rules), "names: partners cannot be so many"
    yield len(board.scores) == count, "scores: there must be one for each seat"
    yield public.turn < count, f"turn: it must be a seat from 0 to {count - 1}"
    yield board.dealer < count, f"dealer: it must be a seat from 0 to {count - 1}"
    yield board.round_number >= 1, "round_number: rounds count from 1"
    yield (
        not rules.rounds or board.round_number <= rules.rounds,
        "round_number: it is past the last",
    )
    yield len(board.handicaps) == count, "handicaps: there must be one for each seat"
    yield (
        not any(is_at_limit(rules, each) for each in board.handicaps),
        "handicaps: a hand_size has reached hand_limit",
    )
    yield public.decision_id <= public.step, "decision_id: it cannot exceed step"

    departed = [seat for place in board.departed for seat in place]
    yield (
        sorted([*board.in_game, *departed]) == seats,
        "in_game: each seat must be here or in departed, once",
    )
    yield (
        all(place and ascends(place) for place in board.departed),
        "departed: each place lists its seats, ascending",
    )
    yield ascends(board.in_game), "in_game: the seats must ascend"
    yield 0 < len(board.in_game) <= MAX_PLAYERS, f"in_game: there must be 1 to {MAX_PLAYERS}"
    yield (
        cards_to_deal(rules, board.handicaps_in_game()) <= len(public.tables.light),
        "in_game: too many for the deck",
    )
    yield (
        len({board.names[seat] for seat in board.in_game}) == len(board.in_game),
        "names: two players share one",
    )

    knocked_out = [seat for seat, _ in board.knockouts]
    out = [*board.went_out, *knocked_out]
    yield (
        len(set(out)) == len(out) and set(out) <= set(board.in_game),
        "went_out, knockouts: each must be in the game, once",
    )
    yield rules.hand_limit or not knocked_out, "knockouts: there is no hand_limit"
    absent = out if rules.play_on else knocked_out
    yield (
        board.in_round == tuple(s for s in board.in_game if s not in absent),
        "in_round: it must be in_game less those who are out",
    )


def _cards(game: Position) -> Checks:
    tables, backs = game.public.tables, game.backs
    yield len(game.hands) == len(game.public.board.names), "hands: there must be one for each seat"
    yield (
        (game.public.side is None) == (not tables.dark),
        "side: it is set exactly when the deck is two-sided",
    )
    yield (
        (backs is None) == (not tables.dark),
        "other_side: it is given exactly when the deck is two-sided",
    )
    layers = [(*layer.hands, layer.draw_pile, layer.discard_pile) for layer in game.layers()]
    yield (
        list(map(len, layers[0])) == list(map(len, layers[-1])),
        "other_side: each card must have a back",
    )

    faces, *other = ([card for pile in layer for card in pile] for layer in layers)
    found = Counter(zip(faces, other[0] if other else [None] * len(faces), strict=True))
    expected = Counter(tables.pieces(game.public.side))
    for face, back in (found - expected) + (expected - found):
        name = f"{face} backed by {back}" if back else face
        yield (
            False,
            f"hands and piles: {found[face, back]} of {name}, but the deck has {expected[face, back]}",
        )
    yield game.discard_pile, "discard_pile: it must have a top card"


def _table(game: Position) -> Checks:
    public, board, phase = game.public, game.public.board, game.public.decision.phase
    ended, color = phase in (Phase.ROUND_OVER, Phase.GAME_OVER), public.color
    yield (board.result is not None) == ended, "result: it is set exactly when the round is over"
    yield (
        bool(board.ranking) == (phase is Phase.GAME_OVER),
        "ranking: it is set exactly when the game is over",
    )
    yield public.top is game.discard_pile[-1], "top: it must be the last discard"
    challenge_is_open = public.decision.accused_held > 0
    can_be_set = color is not None and phase is not Phase.MORE and not challenge_is_open
    fits = can_be_set or public.top.color in (None, color)
    yield fits, f"color: it must be that of the top card, {public.top}"
    yield (
        public.tables.has_colors or phase is not Phase.COLOR,
        "phase: this deck has no colour to name",
    )
    yield (
        color in (None, *public.tables.colors[public.side]),
        "color: it must be one of this side's",
    )
    yield (
        ended or not public.tables.has_colors or (color is None) == (phase is Phase.COLOR),
        "color: it is unset exactly while being named",
    )
    can_be_by_swap = public.exposed is not None and public.rules.uno_after_swap
    yield can_be_by_swap or not board.exposed_by_swap, "exposed_by_swap: no swap has exposed anyone"
    limit = public.rules.hand_limit
    yield limit is None or max(map(len, game.hands)) < limit, "hands: one has reached hand_limit"
    out = (*board.went_out, *dict(board.knockouts))
    yield not any(game.hands[seat] for seat in out), "hands: a player who is out holds none"


def _mods(public: PublicFacts) -> Checks:
    dealt, in_force = public.rules.mods, public.mods
    yield in_force or not dealt, "mod_moves: it is set once a round has had a mod"
    if in_force:
        yield (
            len(dealt) + len(in_force.for_game()) <= MAX_MODS,
            "for_game: too many for the next deal",
        )
        yield not shared_name([*dealt, *in_force.mods]), "mods: two of their classes share a name"


def _pending(game: Position) -> Checks:
    public = game.public
    can_wait = not public.board.result and public.decision.phase is not Phase.TURN
    yield (
        can_wait or not game.waiting,
        "waiting: nothing waits in an ordinary turn or after a round",
    )
    yield (
        not (game.waiting and public.board.is_format_1),
        "waiting: nothing waits in a game of format 1",
    )
    yield (
        all(type(each.action) in YIELDABLE for each in game.waiting),
        "waiting: each must be an action that a mod may yield",
    )
    fits = len(game.outcomes) == len(public.decision.asks) and any(game.outcomes)
    yield fits or not game.outcomes, "outcomes: there must be one entry for each of the asks"


def _in_play(game: Position) -> Checks:
    public = game.public
    board, rules, exposed = public.board, public.rules, public.exposed
    yield public.turn in board.in_round, "turn: it must be a seat in the round"
    holders = tuple(seat for seat, hand in enumerate(game.hands) if hand)
    yield holders == board.in_round, "hands: exactly those in the round hold cards"
    yield endings.round_ending(game) is None, "phase: the round has ended or is blocked"
    yield (
        not scoring.at_target(rules, board),
        "scores: a total at the target would have ended the game",
    )
    if exposed is not None:
        has_one = exposed in board.in_round and len(game.hands[exposed]) == 1
        can_be_caught = has_one and uno_penalty(rules, board.handicaps[exposed])
        yield (
            can_be_caught,
            "exposed: it must be a seat with one card, and uno_penalty must be above 0",
        )
    yield rules.jump_in or not public.decision.jump_open, "jump_open: these rules have no jump-in"
