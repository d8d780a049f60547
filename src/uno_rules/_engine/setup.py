"""Making the first state of a game."""

from collections.abc import Iterable, Sequence
from typing import Any

from uno_rules._base import checks
from uno_rules._base.errors import RulesError, SetupError, worded
from uno_rules._base.limits import MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS
from uno_rules._base.wording import brief
from uno_rules._engine import dealing, endings
from uno_rules._engine.decisions.turn import TURN
from uno_rules._engine.shuffle import key_of
from uno_rules._protocol.events.cards import DrawBackChanged
from uno_rules._protocol.names import player_name
from uno_rules._rules.in_play import cards_to_deal, player_counts
from uno_rules._rules.presets import CLASSIC
from uno_rules._rules.rules import Rules
from uno_rules._rules.tables import tables_of
from uno_rules._state.front import wrap
from uno_rules._state.position import Position, PublicFacts
from uno_rules._state.scoreboard import Scoreboard
from uno_rules._state.state import State, draw_back
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.lists import one_of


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
    game = blank_game(names_of(players, checked_rules(rules)), rules, seed)
    public = game.public
    if dealer is None:
        dealer = dealing.draw_for_dealer(game)
    public.board = public.board.replace(dealer=checked_seat(dealer, "dealer", len(game.hands)))
    dealing.deal(game)
    endings.settle(game)  # With a low hand limit, the first card can end the round.
    if game.backs:
        game.note(DrawBackChanged, draw_back(game))
    return wrap(State, game)


def blank_game(names: tuple[str, ...], rules: Rules, seed: int | str | None) -> Position:
    """A first round with no card laid out yet."""
    tables = tables_of(rules)
    public = PublicFacts(
        rules=rules,
        tables=tables,
        board=first_board(names),
        decision=TURN,
        turn=0,
        top=tables.light[0],
        side=tables.first_side,
    )
    return Position(((),) * len(names), (), (), public=public, key=key_of(seed))


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise RulesError(
            f"rules must be a Rules, such as CLASSIC or Rules(...), not {brief(rules)}"
        )
    return rules


def checked_seat(value: object, what: str, players: int) -> int:
    return checks.whole_number(value, what, 0, players - 1, SetupError)


def first_board(names: tuple[str, ...]) -> Scoreboard:
    seats = tuple(range(len(names)))
    return Scoreboard(
        names=names,
        scores=(0,) * len(names),
        in_game=seats,
        in_round=seats,
        dealer=seats[-1],
        round_number=1,
    )


def names_of(players: Any, rules: Rules) -> tuple[str, ...]:
    """The names for a count of players or a sequence of names, if the rules can seat them."""
    if not isinstance(players, Iterable):
        return tuple(f"Player {seat}" for seat in range(_checked_count(players, rules)))
    names = tuple(map(player_name, checks.ordered(players, "the names", MAX_SEATS, SetupError)))
    _checked_count(len(names), rules)
    for name in names:
        if names.count(name) > 1:
            raise worded(SetupError, say.SAME_NAME(name=brief(name)))
    return names


def _checked_count(value: object, rules: Rules) -> int:
    count, counts = checks.as_int(value), player_counts(rules)
    if count is None or not MIN_PLAYERS <= count <= MAX_PLAYERS:
        phrase = say.PLAYER_COUNT(fewest=MIN_PLAYERS, most=MAX_PLAYERS, players=brief(value))
        raise worded(SetupError, phrase)
    if count not in counts:
        raise worded(SetupError, say.PARTNER_COUNT(numbers=one_of(counts), players=count))
    if (needed := cards_to_deal(count, rules)) > len(rules.cards):
        raise worded(SetupError, say.TOO_FEW_CARDS(needed=needed, cards=len(rules.cards)))
    return count
