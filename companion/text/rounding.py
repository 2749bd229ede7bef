"""Figures rounded for display. A half goes up, and not to the even digit as in `round`."""

from decimal import ROUND_HALF_UP, Decimal


def half_up(value: float, places: int = 0) -> Decimal:
    # Sums of floats miss an exact half by a hair, which the first rounding takes away.
    result = Decimal(f"{value:.9f}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return result or abs(result)


def rounded(value: float) -> str:
    """To one decimal place, unless that is 0."""
    return f"{half_up(value, 1):,}".removesuffix(".0").replace("-", "\N{MINUS SIGN}")


def percent(share: float) -> str:
    return f"{half_up(100 * share)}%"
