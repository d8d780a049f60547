"""The shuffle: Fisher-Yates over SHAKE-256. Saved games depend on every byte of it."""

import secrets
import struct
from hashlib import shake_256

from uno_rules._base import checks
from uno_rules._base.errors import SetupError
from uno_rules._base.wording import brief

KEY_BYTES = 32


def key_of(seed: int | str | None) -> bytes:
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    if isinstance(seed, str):
        message = b"str:" + seed.encode("utf-8", "surrogatepass")
    elif (number := checks.as_int(seed)) is not None:
        message = b"int:%x" % number
    else:
        raise SetupError(f"a seed must be an int, a str or None, not {brief(seed)}")
    return shake_256(message).digest(KEY_BYTES)


def permutation(key: bytes, round_number: int, shuffle_number: int, size: int) -> list[int]:
    """For each place in the shuffled pile, the place that its card had before."""
    words = _words(key, round_number, shuffle_number, size)
    order = list(range(size))
    for place in range(1, size):
        other = words[place] % (place + 1)
        order[place], order[other] = order[other], order[place]
    return order


def choice(key: bytes, round_number: int, shuffle_number: int, size: int) -> int:
    """A place among that many. It uses up a shuffle's number."""
    return _words(key, round_number, shuffle_number, 1)[0] % size


def _words(key: bytes, round_number: int, shuffle_number: int, count: int) -> tuple[int, ...]:
    stream = shake_256(key + struct.pack("<QQ", round_number, shuffle_number)).digest(8 * count)
    return struct.unpack(f"<{count}Q", stream)
