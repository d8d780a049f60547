"""Making the first state of a game."""

from collections.abc import Iterable, Sequence
from typing import Any

from uno_rules._engine import dealing, endings
from uno_rules._engine.shuffle import key_of
from uno_rules._state.book import Book, book_of
from uno_rules._state.position import Position
from uno_rules._state.sheet import Sheet
from uno_rules._state.state import State, draw_back
from uno_rules._state.table import wrap
from uno_rules._values import checks, events
from uno_rules._values.errors import RulesError, SetupError
from uno_rules._values.in_play import cards_to_deal
from uno_rules._values.limits import MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS
from uno_rules._values.presets import CLASSIC
from uno_rules._values.rules import Rules
from uno_rules._values.wording import brief


def new_game(
    players: int | Sequence[str],
    *,
    rules: Rules = CLASSIC,
    seed: int | str | None = None,
    dealer: int | None = None,
) -> State:
    """Deal the first round of a game.

    Args:
        players: A count from 2 to 10, or that many distinct, non-blank names.
        rules: A preset, or your own `Rules`.
        seed: The same rules, seed and actions always give the same game. `7` and `"7"` differ.
            `None` takes 256 bits from `secrets`; use that whenever players could guess a seed.
        dealer: The first dealer's seat. `None` draws for the deal.

    Raises:
        SetupError: The players, the seed or the dealer do not fit.
        RulesError: `rules` is not a `Rules`.

    Examples:
        >>> uno.new_game(["Ada", "Bo"], rules=uno.KIDS, seed=1).hand_sizes
        (7, 7)
    """
    book, key = checked_book(rules), key_of(seed)
    names = names_of(players, rules)
    if dealer is None:
        dealer, log = dealing.draw_for_dealer(book, key, len(names))
    else:
        dealer, log = checked_seat(dealer, "dealer", len(names)), ()
    sheet = first_sheet(names, (0,) * len(names), dealer)
    game = Position(
        book=book, sheet=sheet, side=book.first_side, turn=dealer, hands=(), key=key, log=log
    )
    dealing.deal(game)
    endings.settle(game)  # With a low hand limit, the first card can end the round.
    if game.backs:
        game.log += ((events.DrawBackChanged, draw_back(game)),)
    return wrap(State, game)


def checked_book(rules: object) -> Book:
    if not isinstance(rules, Rules):
        raise RulesError(
            f"rules must be a Rules, such as CLASSIC or Rules(...), not {brief(rules)}"
        )
    return book_of(rules)


def checked_seat(value: object, what: str, players: int) -> int:
    return checks.whole_number(value, what, 0, players - 1, SetupError)


def first_sheet(names: tuple[str, ...], scores: tuple[int, ...], dealer: int) -> Sheet:
    seats = tuple(range(len(names)))
    return Sheet(
        names=names, scores=scores, in_game=seats, in_round=seats, dealer=dealer, round_number=1
    )


def names_of(players: Any, rules: Rules) -> tuple[str, ...]:
    """The names for a count of players or a sequence of names, if the rules can seat them."""
    if not isinstance(players, Iterable):
        return tuple(f"Player {seat}" for seat in range(_checked_count(players, rules)))
    names = tuple(
        map(checks.player_name, checks.ordered(players, "the names", MAX_SEATS, SetupError))
    )
    _checked_count(len(names), rules)
    for name in names:
        if names.count(name) > 1:
            raise SetupError(f"two players are called {brief(name)}: give each a name of their own")
    return names


def _checked_count(value: object, rules: Rules) -> int:
    count = checks.as_int(value)
    if count is None or not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise SetupError(
            f"a game needs from {MIN_PLAYERS} to {MAX_PLAYERS} players, not {brief(value)}"
        )
    if rules.partners and (count < 4 or count % 2):
        raise SetupError(f"partners needs 4, 6, 8 or 10 players, not {count}")
    if (needed := cards_to_deal(count, rules)) > (cards := len(book_of(rules).light)):
        raise SetupError(
            f"{count} hands of {rules.hand_size} and a card to turn need {needed} cards, but the deck "
            f"has {cards}: use fewer players or a lower hand_size"
        )
    return count
