"""Making the first state of a game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError, SetupError, UnoError, worded
from uno_rules._base.limits import MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS
from uno_rules._base.wording import brief
from uno_rules._engine.custom import reactions
from uno_rules._engine.decisions.turn import TURN
from uno_rules._engine.round import dealing
from uno_rules._engine.table import mods
from uno_rules._engine.table.shuffle import key_of
from uno_rules._messages.handicap import Handicap
from uno_rules._messages.names import player_name, seat_named
from uno_rules._rules.handicaps import cards_to_deal, is_at_limit
from uno_rules._rules.in_play import player_counts
from uno_rules._rules.presets import CLASSIC
from uno_rules._rules.rules import Rules
from uno_rules._rules.tables import tables_of
from uno_rules._state.position import Position, PublicFacts
from uno_rules._state.scoreboard import Scoreboard
from uno_rules._state.scoring import highest_total
from uno_rules._state.state import State, as_state
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.catalogue.refusals import AT_HAND_LIMIT

_T = TypeVar("_T")
ByPlayer = Mapping[int, _T] | Mapping[str, _T] | Mapping[int | str, _T]


def new_game(
    players: int | Sequence[str],
    *,
    rules: Rules = CLASSIC,
    seed: int | str | None = None,
    dealer: int | None = None,
    handicaps: ByPlayer[Handicap] | None = None,
) -> State:
    """Deal the first round of a game.

    Args:
        players: A count from 2 to 10, or that many distinct, non-blank names.
        rules: A preset, or your own `Rules`.
        seed: The same rules, seed and actions always give the same game. `7` and `"7"` differ.
            `None` takes 256 bits from `secrets`; use that whenever players could guess a seed.
        dealer: The first dealer's seat. `None` draws for the deal.
        handicaps: From a seat or a name to that player's `Handicap`.

    Raises:
        SetupError: The players, the seed, the dealer or a handicap do not fit.
        RulesError: `rules` is not a `Rules`.
        UnoError: A mod failed.

    Examples:
        >>> uno.new_game(["Ada", "Bo"], rules=uno.KIDS, seed=1).hand_sizes
        (7, 7)
    """
    game = blank_game(names_of(players, checked_rules(rules)), rules, seed, handicaps)
    public, before = game.public, game.draft()
    if dealer is None:
        dealer = dealing.draw_for_dealer(game)
    public.board = attrs.evolve(
        public.board, dealer=checked_seat(dealer, "dealer", len(game.hands))
    )
    dealing.deal(game)
    reactions.finish(game, before, moved=True)  # With a low hand limit, the deal can end the round.
    return as_state(game)


def blank_game(
    names: tuple[str, ...], rules: Rules, seed: int | str | None, handicaps: object
) -> Position:
    """A first round with no card laid out yet."""
    tables = tables_of(rules)
    public = PublicFacts(
        rules=rules,
        tables=tables,
        board=attrs.evolve(
            first_board(names), handicaps=_checked_handicaps(handicaps, names, rules)
        ),
        decision=TURN,
        turn=0,
        top=tables.light[0],
        side=tables.first_side,
        mods=mods.at_a_deal(rules.mods, []),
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
        handicaps=(None,) * len(names),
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
    return count


def seat_of(player: object, names: tuple[str, ...], error: type[UnoError]) -> int:
    """The seat that a number or a name refers to."""
    seats = range(len(names))
    seat = seat_named(player, names, seats) if isinstance(player, str) else checks.as_int(player)
    if seat is None or seat not in seats:
        phrase = say.NO_SUCH_PLAYER(text=brief(player), players=one_of(names), last=seats[-1])
        raise worded(error, phrase)
    return seat


def by_seat(
    given: object, what: str, names: tuple[str, ...], error: type[UnoError]
) -> dict[int, Any]:
    if not isinstance(given, Mapping):
        raise error(
            f"{what} must be a dict by seat or name, such as {{{brief(names[-1])}: ...}}, not {brief(given)}"
        )
    found: dict[int, Any] = {}
    for player, value in given.items():
        seat = seat_of(player, names, error)
        if seat in found:
            raise error(f"{what} has {brief(names[seat])} twice: keep one")
        found[seat] = value
    return found


def checked_scores(scores: object, seats: int, rules: Rules) -> tuple[int, ...]:
    if scores is None:
        return (0,) * seats
    return tuple(
        checks.whole_number(
            score, "a total short of the target", 0, highest_total(rules), SetupError
        )
        for score in per_seat(scores, "scores", seats)
    )


def per_seat(values: object, what: str, seats: int) -> tuple[object, ...]:
    items = checks.ordered(values, what, MAX_SEATS, SetupError)
    if len(items) != seats:
        raise SetupError(
            f"there are {seats} players, and {what} has {len(items)}: give one for each"
        )
    return items


def _checked_handicaps(
    given: object, names: tuple[str, ...], rules: Rules
) -> tuple[Handicap | None, ...]:
    found = by_seat({} if given is None else given, "handicaps", names, SetupError)
    for seat, handicap in found.items():
        if handicap is not None:
            checks.instance(handicap, Handicap, f"the handicap of {brief(names[seat])}", SetupError)
        if is_at_limit(rules, handicap):
            raise worded(SetupError, AT_HAND_LIMIT(player=names[seat], limit=rules.hand_limit))
    handicaps = tuple(map(found.get, range(len(names))))
    if (needed := cards_to_deal(rules, handicaps)) > len(rules.cards):
        raise worded(SetupError, say.TOO_FEW_CARDS(needed=needed, cards=len(rules.cards)))
    return handicaps
