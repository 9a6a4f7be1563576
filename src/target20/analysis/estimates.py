"""From a tally to chances and means, with their 95% confidence intervals."""

from fractions import Fraction
from math import inf, sqrt

from target20.model.simulation import Estimate
from target20.rules.fight.tally import Tally

Z = 1.959963984540054  # the normal distribution has 95% within this many standard deviations
# Student's t stands in for it with 2 to 30 batches, whose spread is itself only roughly known.
_T = (
    12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228,
    2.201, 2.179, 2.160, 2.145, 2.131, 2.120, 2.110, 2.101, 2.093, 2.086,
    2.080, 2.074, 2.069, 2.064, 2.060, 2.056, 2.052, 2.048, 2.045,
)  # fmt: skip


def chance(tally: Tally, counter: int) -> Estimate:
    """Wilson's score interval. Fights that share heroes count for less, as far as they agree."""
    value = Fraction(tally.sums[counter], tally.fights)
    share, worth = float(value), float(tally.fights)
    if tally.batches < tally.fights:
        variance = _variance_of_mean(tally, counter)
        alike = share * (1 - share) / variance if variance and 0 < value < 1 else tally.batches
        worth = min(worth, max(tally.batches, alike))
    centre = share + Z * Z / (2 * worth)
    reach = Z * sqrt(share * (1 - share) / worth + Z * Z / (4 * worth * worth))
    scale = 1 + Z * Z / worth
    low = 0.0 if value == 0 else (centre - reach) / scale
    return Estimate(value, low, 1.0 if value == 1 else (centre + reach) / scale)


def mean(tally: Tally, counter: int) -> Estimate:
    value = Fraction(tally.sums[counter], tally.fights)
    if value == 0:
        return chance(tally, counter)  # what was never seen may yet be rare rather than impossible
    if tally.batches == 1:
        return Estimate(value, 0.0, inf)  # one batch says nothing of how batches differ
    width = _T[tally.batches - 2] if tally.batches - 2 < len(_T) else Z
    reach = width * sqrt(_variance_of_mean(tally, counter))
    return Estimate(value, max(0.0, value - reach), value + reach)


def differ(first: Estimate, second: Estimate) -> bool:
    """Whether chance alone is unlikely to explain the gap: their intervals do not meet."""
    return first.high < second.low or second.high < first.low


def _variance_of_mean(tally: Tally, counter: int) -> float:
    spread = tally.batches * tally.squares[counter] - tally.sums[counter] ** 2
    return spread / max(1, tally.batches - 1) / tally.fights**2
