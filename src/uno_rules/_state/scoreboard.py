"""The scoreboard: the facts that change a few times a round at most, so that states share them."""

from functools import lru_cache

import attrs

from uno_rules._messages.handicap import Handicap
from uno_rules._messages.values import RoundResult, Seats


@attrs.frozen(kw_only=True, slots=False)
class Scoreboard:
    names: tuple[str, ...]
    scores: tuple[int, ...]
    handicaps: tuple[Handicap | None, ...]
    in_game: Seats
    in_round: Seats
    dealer: int
    round_number: int
    went_out: Seats = ()
    """In the order in which they went out."""
    knockouts: tuple[tuple[int, int], ...] = ()
    """Each seat, and the points that it counts."""
    departed: tuple[Seats, ...] = ()
    """Those who left or were eliminated, as places in the ranking."""
    reshuffles: int = 0
    exposed_by_swap: bool = False
    """Whether the exposed player received their one card, and so could not call with a play."""
    result: RoundResult | None = None
    ranking: tuple[Seats, ...] = ()
    is_format_1: bool = attrs.field(default=False, eq=False)
    """Set by loading a game of 1.2 or earlier, which has to go on as it did there.

    In such a game no action waits, no points are clamped, a set can get round a veto, and the value
    that an effect returns after yielding is ignored.
    """

    after: tuple[Seats, ...] = attrs.field(init=False, eq=False)
    """`after[direction][seat]` is the next player."""

    @after.default
    def _find_neighbours(self) -> tuple[Seats, ...]:
        return _neighbours(self.in_round, len(self.names))

    def handicaps_in_game(self) -> list[Handicap | None]:
        return [self.handicaps[seat] for seat in self.in_game]

    def without_places(self, places: tuple[Seats, ...]) -> "Scoreboard":
        """The board without these seats. They rank above the seats that departed earlier."""
        gone = sum(places, ())

        def staying(seats: Seats) -> Seats:
            return tuple(seat for seat in seats if seat not in gone)

        return attrs.evolve(
            self,
            in_game=staying(self.in_game),
            in_round=staying(self.in_round),
            went_out=staying(self.went_out),
            knockouts=tuple(entry for entry in self.knockouts if entry[0] not in gone),
            departed=places + self.departed,
        )

    def next_round(self, dealer: int) -> "Scoreboard":
        return attrs.evolve(
            self,
            in_round=self.in_game,
            dealer=dealer,
            round_number=self.round_number + 1,
            went_out=(),
            knockouts=(),
            reshuffles=0,
            result=None,
        )


def clockwise_after(seat: int, seats: Seats) -> Seats:
    """The seats in order, starting left of this one."""
    return (
        *[other for other in seats if other > seat],
        *[other for other in seats if other <= seat],
    )


def without(seat: int, seats: Seats) -> Seats:
    return tuple([other for other in seats if other != seat])


def ascends(seats: Seats) -> bool:
    return list(seats) == sorted(set(seats))


@lru_cache(maxsize=1024)
def _neighbours(in_round: Seats, seat_count: int) -> tuple[Seats, ...]:
    circles = [
        without(seat, clockwise_after(seat, in_round)) or (seat,) for seat in range(seat_count)
    ]
    left = tuple(circle[0] for circle in circles)
    right = tuple(circle[-1] for circle in circles)
    return (), left, right  # Indexed by direction, where -1 is the last.
