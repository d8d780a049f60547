"""Making a state from cards laid out by hand."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import ParseError, SetupError
from uno_rules._base.limits import MAX_CARDS, MAX_SEATS
from uno_rules._base.wording import brief, listed
from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color, as_color
from uno_rules._engine import setup
from uno_rules._engine.table import piles
from uno_rules._messages.handicap import Handicap
from uno_rules._rules.presets import CLASSIC
from uno_rules._rules.rules import Rules
from uno_rules._rules.tables import RuleTables
from uno_rules._state.position import Layer, Position, PublicFacts
from uno_rules._state.state import State, as_state

_Wanted = tuple[Card, Card | None]  # A face and, if it was given, the back.


def from_position(
    *,
    hands: Sequence[Sequence[Card | str | tuple[Card | str, Card | str]]],
    discard_pile: Sequence[Card | str | tuple[Card | str, Card | str]],
    draw_pile: Sequence[Card | str | tuple[Card | str, Card | str]] = (),
    color: Color | str | None = None,
    turn: int = 0,
    direction: int = 1,
    dealer: int | None = None,
    scores: Sequence[int] | None = None,
    names: Sequence[str] | None = None,
    rules: Rules = CLASSIC,
    seed: int | str | None = None,
    handicaps: setup.ByPlayer[Handicap] | None = None,
) -> State:
    """Start an ordinary turn from a position of your own, for a test, a puzzle or a tutorial.

    The top card has no effect and cannot be jumped on, and nobody is exposed. The rules' mods are in
    force, and receive no events. A two-sided deck starts light.
    Name one of its cards by a `(light, dark)` pair, or by its light face to get the first
    unused card with that face.

    Args:
        hands: Each seat's cards, as `Card`s or text.
        discard_pile: The discards, bottom first.
        draw_pile: The next cards to be drawn. The rest of the deck is shuffled in beneath them.
        color: The colour in force. Needed only when the top card is a wild.
        turn: The seat to play.
        direction: 1 or -1.
        dealer: The dealer of this round. By default the last seat.
        scores: Each seat's total. By default 0.
        names: Each seat's name.
        rules: A preset, or your own `Rules`.
        seed: As for `new_game`.
        handicaps: As for `new_game`. The hands here are as you give them.

    Raises:
        SetupError: More copies than the deck has, an empty hand or discard pile, a missing or
            contradictory colour, a seat out of range, a hand at the limit, a total at the target, or
            a number of players that does not fit the rules.
        ParseError: A card or the colour is misspelt.

    Examples:
        >>> state = uno.from_position(hands=[["R1", "W"], ["G2"]], discard_pile=["R5"], draw_pile=["B9"])
        >>> uno.apply(state, uno.Draw(0)).hands[0]
        (Card('red', '1'), Card(None, 'wild'), Card('blue', '9'))
    """
    setup.checked_rules(rules)
    given = checks.ordered(hands, "hands", MAX_SEATS, SetupError)
    seats = len(given)
    named = setup.names_of(seats, rules)
    if names is not None:
        named = setup.names_of(setup.per_seat(names, "names", seats), rules)
    if isinstance(direction, bool) or not isinstance(direction, int) or direction not in (1, -1):
        raise SetupError(f"direction must be 1 or -1, not {brief(direction)}")
    game = setup.blank_game(named, rules, seed, handicaps)
    public = game.public
    public.board = attrs.evolve(
        public.board,
        dealer=seats - 1 if dealer is None else setup.checked_seat(dealer, "dealer", seats),
        scores=setup.checked_scores(scores, seats, rules),
    )
    public.turn, public.direction = setup.checked_seat(turn, "turn", seats), direction
    groups = [_wanted(public, hand, f"hands[{seat}]") for seat, hand in enumerate(given)]
    groups += [
        _wanted(public, discard_pile, "discard_pile"),
        _wanted(public, draw_pile, "draw_pile"),
    ]
    _lay_out(game, groups)
    _check_sizes(game)
    public.top = game.discard_pile[-1]
    public.color = _checked_color(game, color)
    return as_state(game)


def _wanted(public: PublicFacts, cards: object, what: str) -> list[_Wanted]:
    return [
        (_card(public.rules, item[0]), _card(public.rules, item[1]))
        if public.tables.dark and isinstance(item, tuple | list) and len(item) == 2
        else (_card(public.rules, item), None)
        for item in checks.ordered(cards, what, MAX_CARDS, SetupError)
    ]


def _card(rules: Rules, value: Card | str) -> Card:
    if isinstance(value, Card):
        return value
    try:
        return rules.parse_card(value)
    except ParseError as misspelt:
        try:  # A real card that this deck lacks is counted, and refused, later.
            return Card.parse(value)
        except ParseError:
            raise misspelt from None


def _lay_out(game: Position, groups: list[list[_Wanted]]) -> None:
    tables = game.public.tables
    order = _allot(tables, [wanted for group in groups for wanted in group])
    rest = sorted(set(range(len(tables.light))).difference(order))
    order += [rest[place] for place in piles.next_shuffle(game, len(rest))]
    bounds = [0, *accumulate(map(len, groups[:-1])), len(order)]

    def laid_out(deck: Cards) -> tuple[tuple[Cards, ...], Cards, Cards]:
        *hands, discards, draws = (piles.arranged(deck, order[a:b]) for a, b in pairwise(bounds))
        return tuple(hands), draws, discards

    game.hands, game.draw_pile, game.discard_pile = laid_out(tables.light)
    game.backs = Layer(*laid_out(tables.dark)) if tables.dark else None


def _allot(tables: RuleTables, wanted: list[_Wanted]) -> list[int]:
    """The place in the deck of each wanted card. Those that also name a back choose first."""
    pieces = tables.pieces(tables.first_side)
    allotted: dict[int, int] = {}  # From a place in the deck to the slot that has it.
    for slot in sorted(range(len(wanted)), key=lambda slot: wanted[slot][1] is None):
        face, back = wanted[slot]
        copies = [
            place
            for place, piece in enumerate(pieces)
            if piece[0] is face and back in (None, piece[1])
        ]
        unused = [place for place in copies if place not in allotted]
        if not unused:
            side = " on its light side" if tables.dark else ""
            name = f"{face} with {back} on its back" if back else f"{face}{side}"
            raise SetupError(
                f"the deck has {len(copies)} of {name}, and the position names more: use other cards"
            )
        allotted[unused[0]] = slot
    return sorted(allotted, key=allotted.__getitem__)


def _check_sizes(game: Position) -> None:
    limit = game.public.rules.hand_limit
    if not game.discard_pile:
        raise SetupError("discard_pile is empty: give it at least the top card")
    for seat, hand in enumerate(game.hands):
        if not hand:
            raise SetupError(f"hands[{seat}] is empty: give every player at least one card")
        if limit is not None and len(hand) >= limit:
            raise SetupError(
                f"hands[{seat}] has reached hand_limit: give it fewer than {limit} cards"
            )


def _checked_color(game: Position, given: object) -> Color | None:
    top, colors = game.discard_pile[-1], game.public.tables.colors[game.public.side]
    color = top.color if given is None else as_color(given)
    if not colors:
        if color:
            raise SetupError("this deck has no colours: leave out color=")
        return None
    if color is None:
        raise SetupError(f"the top card is {top}: give the current colour with color=")
    if top.color not in (None, color):
        raise SetupError(f"color='{color}' contradicts the top card, {top}: leave it out")
    if color not in colors:
        raise SetupError(f"{color} is not in play: use {listed(colors, 'or')}")
    return color
