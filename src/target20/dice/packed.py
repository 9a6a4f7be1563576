"""Lists of weights as the digits of one huge number, so that one product convolves them."""

from importlib import import_module
from typing import Any, Final

GMP_BITS: Final = 60_000  # below this, gmpy2 saves less time than its import takes


def huge(number: int, bits: int) -> Any:
    """The number in the type that is quickest for working up to so many bits."""
    if bits < GMP_BITS:
        return number
    return import_module("gmpy2").mpz(number)


def width(most: int) -> int:
    """The bytes in a digit that can hold this much."""
    return most.bit_length() // 8 + 1


def pack(weights: dict[int, int], low: int, high: int, size: int) -> int:
    digits = [weights.get(value, 0).to_bytes(size, "little") for value in range(low, high + 1)]
    return int.from_bytes(b"".join(digits), "little")


def unpack(number: Any, low: int, size: int) -> dict[int, int]:
    data: bytes = number.to_bytes(number.bit_length() // 8 + 1, "little")
    read = int.from_bytes
    weights: dict[int, int] = {}
    value = low
    for at in range(0, len(data), size):
        weight = read(data[at : at + size], "little")
        if weight:
            weights[value] = weight
        value += 1
    return weights
