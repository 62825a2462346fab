"""Which sizes and seeds exist."""

from numbers import Integral, Real

SIDES = range(2, 201)
SEEDS = range(1_000_000_000)
SHORT_SEEDS = range(1_000_000)  # what the app draws: short enough to copy off the screen
DEFAULT_SIZE = (20, 12)
LARGE_ROOMS = 5000  # too many to keep their mazes once the visitor has gone on to another


def whole_number(name: str, value: object, allowed: range) -> int:
    """Return `value` as an int, or raise a ValueError that says what is allowed."""
    if isinstance(value, Integral) and not isinstance(value, bool) and int(value) in allowed:
        return int(value)
    raise ValueError(
        f"{name} must be a whole number from {allowed[0]} to {allowed[-1]:,}, not {value!r}"
    )


def a_share(name: str, value: object) -> float:
    """Return `value` as a float, or raise a ValueError that says what is allowed."""
    if isinstance(value, Real) and not isinstance(value, bool) and not value < 0 and value <= 1:
        return float(value)
    raise ValueError(f"{name} must be a number from 0 to 1, not {value!r}")


def seed_after(seed: int, count: int) -> int:
    """Count up from a seed, wrapping round after the last one."""
    return (seed + count) % len(SEEDS)
