"""A Reed-Solomon code: from some parts it makes 256, and any as many of those give all back.

Byte by byte, the parts are the values of one polynomial over GF(256) at 0, 1, 2 and so on.
"""

from collections.abc import Mapping
from functools import cache

PARTS = 256
# x^8 + x^4 + x^3 + x^2 + 1, as in a QR code.
_MODULUS = 0x11D
_ORDER = 255


def _powers_of_two() -> list[int]:
    powers = [1]
    while len(powers) < _ORDER:
        doubled = powers[-1] << 1
        powers.append(doubled ^ _MODULUS if doubled > 0xFF else doubled)
    return powers


_POWER = _powers_of_two()
_LOG = {value: exponent for exponent, value in enumerate(_POWER)}


def part_at(number: int, known: Mapping[int, bytes]) -> bytes:
    """By Lagrange's formula, from parts of one length. In this field, adding is `^`."""
    if number in known:
        return known[number]
    total = 0
    for own, part in known.items():
        weight = sum(_LOG[number ^ other] - _LOG[own ^ other] for other in known if other != own)
        total ^= int.from_bytes(part.translate(_times_power(weight % _ORDER)))
    return total.to_bytes(len(part))


@cache
def _times_power(exponent: int) -> bytes:
    """Each byte times 2 to the `exponent`, as a table for `bytes.translate`."""
    return bytes([0, *(_POWER[(_LOG[byte] + exponent) % _ORDER] for byte in range(1, 256))])
