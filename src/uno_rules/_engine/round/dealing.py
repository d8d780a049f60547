"""Starting a round: the draw for the dealer, the deal and the first card."""

from uno_rules._cards.cards import Cards
from uno_rules._engine.round import effects
from uno_rules._engine.table import flow, mods, piles
from uno_rules._engine.table.shuffle import choice, permutation
from uno_rules._messages.actions import Deal
from uno_rules._messages.events.cards import CardsDrawn, DealerCardDrawn, FirstCardTurned
from uno_rules._messages.events.seats import RoundStarted
from uno_rules._messages.values import DrawCause
from uno_rules._rules.handicaps import hand_size
from uno_rules._state.position import Layer, Position
from uno_rules._state.scoreboard import clockwise_after


def draw_for_dealer(game: Position) -> int:
    """The first dealer. If ties use up the deck, the lowest seat deals."""
    deck, tied = game.public.tables.light, game.public.board.in_game
    if not game.public.tables.has_colors:  # Wilds have no numbers, so every draw would tie.
        return choice(game.key, 0, 0, len(tied))
    pile = piles.arranged(deck, permutation(game.key, 0, 0, len(deck)))
    while 1 < len(tied) <= len(pile):
        numbers = {seat: card.number or 0 for seat, card in zip(tied, pile, strict=False)}
        for seat, card in zip(tied, pile, strict=False):
            game.note(DealerCardDrawn, seat, card)
        pile = pile[len(tied) :]
        tied = tuple(seat for seat in tied if numbers[seat] == max(numbers.values()))
    return tied[0]


def deal_next_round(game: Position, action: Deal) -> None:
    game.public.board = game.public.board.next_round(action.player)
    deal(game)


def deal(game: Position) -> None:
    public = game.public
    tables, board = public.tables, public.board
    public.side, public.direction, public.color = tables.first_side, 1, None
    game.shuffles = 0
    seats = clockwise_after(board.dealer, board.in_game)
    sizes = {seat: hand_size(public.rules, board.handicaps[seat]) for seat in seats}
    takers = [seat for lap in range(max(sizes.values())) for seat in seats if lap < sizes[seat]]
    held = len(takers)
    order, first = _shuffle_until_one_can_start(game, held)

    passed_over, rest = order[held:first], order[first + 1 :]
    draw_order = rest[: len(rest) // 2] + passed_over + rest[len(rest) // 2 :]

    def laid_out(deck: Cards) -> tuple[tuple[Cards, ...], Cards, Cards]:
        dealt = piles.dealt(piles.arranged(deck, order[:held]), takers, len(board.names))
        return dealt, piles.arranged(deck, draw_order), (deck[order[first]],)

    game.hands, game.draw_pile, game.discard_pile = laid_out(tables.light)
    game.backs = Layer(*laid_out(tables.dark)) if tables.dark else None
    public.top = game.discard_pile[0]

    game.note(RoundStarted, board.round_number, board.dealer, board.in_game, len(order))
    mods.renew(game)
    for seat in seats:
        hand, backs = game.hands[seat], game.backs.hands[seat] if game.backs else None
        game.note(CardsDrawn, seat, DrawCause.DEAL, len(hand), 0, hand, backs, False)
    game.note(FirstCardTurned, public.top, piles.arranged(tables.light, passed_over))
    flow.follow_top_color(game)
    effects.open_round(game, tables.traits[public.top])


def _shuffle_until_one_can_start(game: Position, held: int) -> tuple[list[int], int]:
    """The shuffle, and the place in it of the first card. `Rules` has made sure that there is one."""
    deck, traits = game.public.tables.light, game.public.tables.traits
    while True:
        order = piles.next_shuffle(game, len(deck))
        for place in range(held, len(deck)):
            if traits[deck[order[place]]].can_start:
                return order, place
