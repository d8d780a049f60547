"""The random numbers of a room's bots."""

from random import Random
from typing import Any

_MULTIPLIER = 0xDA942042E4DD58B5  # A usual one for Lehmer's generator on 128 bits.
_MASK = 2**128 - 1


class SmallRandom(Random):
    """A generator whose whole state is one number, which an immutable room can keep.

    Copying or seeding a standard generator would take a third as long as a step of the game.
    """

    def __init__(self, number: int = 1) -> None:
        self.number, self.gauss_next = number, None

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.number = Random(a).getrandbits(128) | 1

    def getstate(self) -> tuple[Any, ...]:
        return (self.number,)

    def setstate(self, state: tuple[Any, ...]) -> None:
        (self.number,) = state

    def random(self) -> float:
        return self.getrandbits(53) / 2**53

    def getrandbits(self, k: int, /) -> int:
        if k > 64:  # Only the upper half of the number is random enough.
            return sum(self.getrandbits(min(64, k - low)) << low for low in range(0, k, 64))
        self.number = self.number * _MULTIPLIER & _MASK
        return self.number >> (128 - k)
