"""Starting a round: the draw for the dealer, the deal and the first card."""

from uno_rules._engine import flow, hands, penalties, piles
from uno_rules._engine.shuffle import permutation
from uno_rules._state.book import Book
from uno_rules._state.position import Backs, Note, Position
from uno_rules._state.sheet import Sheet, clockwise_after
from uno_rules._values import events
from uno_rules._values.actions import Deal
from uno_rules._values.cards import Card, Cards
from uno_rules._values.terms import AfterColor, DrawCause


def draw_for_dealer(book: Book, key: bytes, players: int) -> tuple[int, tuple[Note, ...]]:
    """The first dealer, and the notes of the draw. If ties use up the deck, the lowest seat deals."""
    pile = iter(piles.arranged(book.light, permutation(key, 0, 0, len(book.light))))
    tied = list(range(players))
    log: list[Note] = []
    while len(tied) > 1 and len(log) + len(tied) <= len(book.light):
        cards = {seat: next(pile) for seat in tied}
        log += [(events.DealerCardDrawn, seat, card) for seat, card in cards.items()]
        highest = max(card.number or 0 for card in cards.values())
        tied = [seat for seat, card in cards.items() if (card.number or 0) == highest]
    return tied[0], tuple(log)


def deal_next_round(game: Position, action: Deal) -> None:
    flow.begin_move(game)
    old = game.sheet
    game.sheet = Sheet(
        names=old.names,
        scores=old.scores,
        in_game=old.in_game,
        in_round=old.in_game,
        departed=old.departed,
        dealer=action.player,
        round_number=old.round_number + 1,
    )
    deal(game)


def deal(game: Position) -> None:
    book, sheet, size = game.book, game.sheet, game.book.rules.hand_size
    game.side, game.direction, game.color = book.first_side, 1, None
    game.shuffles = game.reshuffles = 0
    takers = clockwise_after(sheet.dealer, sheet.in_game)
    held = size * len(takers)
    order, first = _shuffle_until_one_can_start(game, held)

    passed_over, rest = order[held:first], order[first + 1 :]
    draw_order = rest[: len(rest) // 2] + passed_over + rest[len(rest) // 2 :]

    def laid_out(deck: Cards) -> tuple[tuple[Cards, ...], Cards, Cards]:
        dealt = piles.dealt(piles.arranged(deck, order[:held]), takers, len(sheet.names))
        return dealt, piles.arranged(deck, draw_order), (deck[order[first]],)

    game.hands, game.draw_pile, game.discard_pile = laid_out(book.light)
    game.backs = Backs(*laid_out(book.dark)) if book.dark else None

    top = game.discard_pile[0]
    game.log += (
        (events.RoundStarted, sheet.round_number, sheet.dealer, sheet.in_game, len(order)),
    )
    for seat in takers:
        backs = game.backs and game.backs.hands[seat]
        game.log += ((events.CardsDrawn, seat, DrawCause.DEAL, size, 0, game.hands[seat], backs),)
    game.log += ((events.FirstCardTurned, top, piles.arranged(book.light, passed_over)),)
    _open_with(game, top, takers[0])


def _shuffle_until_one_can_start(game: Position, held: int) -> tuple[list[int], int]:
    """The shuffle, and the place in it of the first card. `Rules` has made sure that there is one."""
    deck, faces = game.book.light, game.book.faces
    while True:
        order = piles.next_shuffle(game, len(deck))
        for place in range(held, len(deck)):
            if faces[deck[order[place]]].can_start:
                return order, place


def _open_with(game: Position, card: Card, seat: int) -> None:
    face = game.book.faces[card]
    flow.follow_top_color(game)
    if face.flips and game.backs:
        hands.flip(game, game.backs)
    if game.color is None:
        flow.ask_for_color(game, seat, AfterColor.TAKE_TURN)
        return
    if face.reverses:
        flow.reverse(game)
        seat = game.sheet.dealer
    for _ in range(face.skips):
        seat = flow.skip(game, seat)
    flow.start_turn(game, seat)
    if face.penalizes:
        penalties.serve_at_once(
            game, seat, face.draws, game.color if face.draws_until_color else None
        )
