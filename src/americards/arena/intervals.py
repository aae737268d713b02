"""Means with 95% intervals. The samples must be independent, so each is a whole shuffle."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_SMALL_T = (12.706, 4.303, 3.182, 2.776, 2.571)


class Estimate(NamedTuple):
    """A mean and its 95% interval. One shuffle gives no interval."""

    mean: float
    low: float | None = None
    high: float | None = None

    @property
    def margin(self) -> float | None:
        """Half the interval's width."""
        return None if self.low is None or self.high is None else (self.high - self.low) / 2

    def __format__(self, spec: str) -> str:
        """`f"{estimate:.1f}"` gives `+2.5 ± 0.3`."""
        spec = spec or ".2f"
        mean = f"{self.mean:+z{spec}}".replace("-", "−")
        return mean if self.margin is None else f"{mean} ± {self.margin:{spec}}"

    def over(self, divisor: int) -> "Estimate":
        """The mean and the interval, divided."""
        low, high = (None if end is None else end / divisor for end in (self.low, self.high))
        return Estimate(self.mean / divisor, low, high)


def mean_of(samples: Sequence[float]) -> Estimate:
    """By Student's t."""
    mean, size = fmean(samples), len(samples)
    if size < 2:
        return Estimate(mean)
    margin = _student(size - 1) * sqrt(variance(samples) / size)
    return Estimate(mean, mean - margin, mean + margin)


def rate_of(shares: Sequence[float], each: int) -> Estimate:
    """Wilson's interval for a rate, where a sample is the share won of `each` related trials.

    Unlike Student's, it stays within 0 to 1, and has a width when every trial was won.
    """
    rate, size = fmean(shares), len(shares)
    if size < 2:
        return Estimate(rate)
    trials: float = size * each
    if spread := variance(shares):
        # Trials that go alike on the same cards are worth fewer independent ones.
        trials = max(size, min(trials, size * rate * (1 - rate) / spread))
    pull = _Z**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0, min(rate, centre - margin)), min(1, max(rate, centre + margin)))


def _student(freedom: int) -> float:
    """The 97.5% point, to three decimals. The series is Cornish and Fisher's."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    terms = _Z, 2.37227, 2.82250, 2.55585, 1.58953
    return sum(term / freedom**power for power, term in enumerate(terms))
