"""What holds in every reachable position. Loading checks these, and so does the testing kit."""

from collections import Counter
from collections.abc import Iterator

from uno_rules._engine import legality, standings
from uno_rules._state.position import Facts, Position
from uno_rules._values.choices import Scoring
from uno_rules._values.in_play import cards_to_deal
from uno_rules._values.limits import MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS
from uno_rules._values.terms import AfterColor, Ending, Penalty, Phase, RoundResult

_Checks = Iterator[tuple[object, str]]  # What must be true, and what to say if it is not.


def violation(game: Position, *, drawn_known: bool = True) -> str | None:
    """The first invariant that a position breaks, starting with the field at fault."""
    return _first_failure(_position(game, drawn_known))


def seat_violation(facts: Facts) -> str | None:
    """The invariants that must hold before any seat number can be used as an index."""
    return _first_failure(_seats(facts))


def _first_failure(checks: _Checks) -> str | None:
    # Checks run lazily, so each may rely on those before it.
    return next((message for holds, message in checks if not holds), None)


def _position(game: Position, drawn_known: bool) -> _Checks:
    yield from _seats(game)
    yield from _cards(game)
    yield from _phase(game)
    if game.sheet.result:
        yield from _after_round(game, game.sheet.result)
        return
    yield from _in_play(game)
    if game.penalty:
        yield from _penalty(game, game.penalty)
    if game.phase is Phase.DRAWN:
        hand = game.hands[game.turn]
        yield len(hand) > 1 and not game.book.must_keep_drawn, "phase: no drawn card can be waiting"
        yield game.exposed is None and not game.jump_open, "phase: a draw ends exposure and jumping"
        yield (
            not drawn_known or legality.is_playable(game, hand, hand[-1]),
            "hands: the drawn card must be playable",
        )


def _seats(facts: Facts) -> _Checks:
    sheet, rules = facts.sheet, facts.book.rules
    count = len(sheet.names)
    seats = list(range(count))
    yield MIN_PLAYERS <= count <= MAX_SEATS, f"names: there must be {MIN_PLAYERS} to {MAX_SEATS}"
    yield not rules.partners or count in (4, 6, 8, 10), "names: partners needs 4, 6, 8 or 10"
    yield len(sheet.scores) == count, "scores: there must be one for each seat"
    yield facts.turn < count, f"turn: it must be a seat from 0 to {count - 1}"
    yield sheet.dealer < count, f"dealer: it must be a seat from 0 to {count - 1}"
    yield sheet.round_number >= 1, "round_number: rounds count from 1"
    yield facts.decision_id <= facts.step, "decision_id: it cannot exceed step"

    departed = [seat for place in sheet.departed for seat in place]
    yield (
        sorted([*sheet.in_game, *departed]) == seats,
        "in_game: each seat must be here or in departed, once",
    )
    yield (
        all(place and _ascends(place) for place in sheet.departed),
        "departed: each place lists its seats, ascending",
    )
    yield _ascends(sheet.in_game), "in_game: the seats must ascend"
    yield 0 < len(sheet.in_game) <= MAX_PLAYERS, f"in_game: there must be 1 to {MAX_PLAYERS}"
    yield (
        cards_to_deal(len(sheet.in_game), rules) <= len(facts.book.light),
        "in_game: too many for the deck",
    )
    yield (
        len({sheet.names[seat] for seat in sheet.in_game}) == len(sheet.in_game),
        "names: two players share one",
    )

    knocked_out = [seat for seat, _ in sheet.knockouts]
    out = [*sheet.went_out, *knocked_out]
    yield (
        len(set(out)) == len(out) and set(out) <= set(sheet.in_game),
        "went_out, knockouts: each must be in the game, once",
    )
    yield rules.hand_limit or not knocked_out, "knockouts: there is no hand_limit"
    absent = out if rules.play_on else knocked_out
    yield (
        sheet.in_round == tuple(s for s in sheet.in_game if s not in absent),
        "in_round: it must be in_game less those who are out",
    )


def _cards(game: Position) -> _Checks:
    book, backs = game.book, game.backs
    yield len(game.hands) == len(game.sheet.names), "hands: there must be one for each seat"
    yield (
        (game.side is None) == (not book.dark),
        "side: it is set exactly when the deck is two-sided",
    )
    yield (
        (backs is None) == (not book.dark),
        "other_side: it is given exactly when the deck is two-sided",
    )
    layers = [(*layer.hands, layer.draw_pile, layer.discard_pile) for layer in game.layers()]
    yield (
        list(map(len, layers[0])) == list(map(len, layers[-1])),
        "other_side: each card must have a back",
    )

    faces, *other = ([card for pile in layer for card in pile] for layer in layers)
    found = Counter(zip(faces, other[0] if other else [None] * len(faces), strict=True))
    expected = Counter(book.pieces(game.side))
    for face, back in (found - expected) + (expected - found):
        name = f"{face} backed by {back}" if back else face
        yield (
            False,
            f"hands and piles: {found[face, back]} of {name}, but the deck has {expected[face, back]}",
        )
    yield game.discard_pile, "discard_pile: it must have a top card"


def _phase(game: Position) -> _Checks:
    phase, sheet, top = game.phase, game.sheet, game.discard_pile[-1]
    ended = phase in (Phase.ROUND_OVER, Phase.GAME_OVER)
    yield (
        (game.penalty is not None) == (phase is Phase.PENALTY),
        "penalty: it is set exactly in the penalty phase",
    )
    yield (
        (game.after_color is not None) == (phase is Phase.COLOR),
        "after_color: it is set exactly in the color phase",
    )
    yield (sheet.result is not None) == ended, "result: it is set exactly when the round is over"
    yield (
        bool(sheet.ranking) == (phase is Phase.GAME_OVER),
        "ranking: it is set exactly when the game is over",
    )
    yield top.color in (None, game.color), f"color: it must be that of the top card, {top}"
    yield game.color in (None, *game.book.colors[game.side]), "color: it must be one of this side's"
    yield (
        ended or (game.color is None) == (phase is Phase.COLOR),
        "color: it is unset exactly while being named",
    )
    open_challenge = game.penalty is not None and game.penalty.can_challenge
    yield (
        (game.accused_held > 0) == open_challenge,
        "accused_held: it is set exactly while a challenge is open",
    )
    limit = game.book.rules.hand_limit
    yield limit is None or max(map(len, game.hands)) < limit, "hands: one has reached hand_limit"
    yield (
        not any(game.hands[seat] for seat in (*sheet.went_out, *dict(sheet.knockouts))),
        "hands: a player who is out holds none",
    )


def _in_play(game: Position) -> _Checks:
    sheet, rules, exposed = game.sheet, game.book.rules, game.exposed
    yield game.turn in sheet.in_round, "turn: it must be a seat in the round"
    holders = tuple(seat for seat, hand in enumerate(game.hands) if hand)
    yield holders == sheet.in_round, "hands: exactly those in the round hold cards"
    yield standings.round_outcome(game) is None, "phase: the round has ended or is blocked"
    yield not standings.at_target(game), "scores: a total at the target would have ended the game"
    if exposed is not None:
        grounds = rules.uno_penalty and exposed in sheet.in_round and len(game.hands[exposed]) == 1
        yield grounds, "exposed: it must be a seat with one card, and uno_penalty must be above 0"
    yield not game.jump_open or (rules.jump_in and game.color), "jump_open: nobody can jump in now"
    untouched = game.phase is Phase.TURN and exposed is None and not game.jump_open
    yield not game.empty_draws or untouched, "empty_draws: any other move resets the count"
    is_roulette = game.book.faces[game.discard_pile[-1]].roulette
    yield (
        game.after_color is not AfterColor.ROULETTE or is_roulette,
        "after_color: the top card is no roulette",
    )


def _penalty(game: Position, penalty: Penalty) -> _Checks:
    book, top = game.book, game.discard_pile[-1]
    face = book.faces.get(penalty.card)
    if face is None or not face.penalizes:
        yield False, "penalty.card: it must be a draw card of this deck"
        return
    on_top = top is penalty.card
    yield (
        on_top or (book.faces[top].deflects and face.draws),
        "penalty.card: it must be on top, or deflected",
    )
    yield penalty.source < len(game.hands), "penalty.source: it must be a seat"
    yield (
        penalty.color_before in book.colors[game.side],
        "penalty.color_before: it must be one of this side's",
    )
    yield (
        penalty.until_color is (game.color if face.draws_until_color else None),
        "penalty.until_color: it does not fit the card",
    )
    yield not (penalty.until_color and game.jump_open), "jump_open: nobody jumps on this penalty"
    stacked = book.stacks and 0 < face.draws < penalty.count
    yield penalty.count == face.draws or stacked, "penalty.count: it does not fit the card"
    challengeable = on_top and face.can_bluff and book.challenges
    yield (
        challengeable or (book.penalties_wait and face.draws),
        "penalty: these rules serve it at once",
    )
    if penalty.can_challenge:
        yield (
            challengeable and penalty.source != game.turn,
            "penalty.can_challenge: this one cannot be",
        )
        yield (
            game.accused_held <= len(game.hands[penalty.source]),
            "accused_held: the accused holds fewer",
        )


def _after_round(game: Position, result: RoundResult) -> _Checks:
    sheet, count = game.sheet, len(game.hands)
    still_open = game.exposed is not None or game.jump_open or game.empty_draws
    yield not still_open, "exposed, jump_open, empty_draws: the end of a round clears them"
    yield len(result.points) == len(result.hands) == count, "result: it must cover every seat"
    yield (
        result.winners and _ascends(result.winners) and result.winners[-1] < count,
        "result.winners: they must be seats, ascending",
    )
    yield (
        all(card in game.book.faces for hand in result.hands for card in hand),
        "result.hands: a card is not of this deck",
    )
    shown = (
        hand == result.hands[seat] or (not hand and seat not in sheet.in_game)
        for seat, hand in enumerate(game.hands)
    )
    yield all(shown), "result.hands: they must be the hands on the table"
    first, *partner = result.winners
    opposite = [first + count // 2] if game.book.rules.partners else []
    yield partner in ([], opposite), "result.winners: they must be one player or one team"
    went_out = any(not result.hands[seat] for seat in result.winners)
    yield went_out or result.ending is not Ending.WENT_OUT, "result.ending: no winner went out"
    if game.book.rules.scoring is Scoring.WINNER_COLLECTS:
        yield (
            set(standings.at_target(game)) <= set(result.winners),
            "scores: only a winner can reach the target",
        )
    winners = standings.game_winners(game, result)
    yield (
        bool(winners) == (game.phase is Phase.GAME_OVER),
        "phase: it does not fit the scores and the players left",
    )
    yield game.turn in sheet.in_game, "turn: it must be a seat in the game"
    if winners:
        yield set(winners) <= set(sheet.in_game), "result.winners: they must be in the game"
        yield (
            sheet.ranking == standings.ranking(game, result, winners),
            "ranking: it does not fit the scores",
        )
        yield game.turn == winners[0], "turn: at the end it is the first winner"


def _ascends(seats: tuple[int, ...]) -> bool:
    return list(seats) == sorted(set(seats))
