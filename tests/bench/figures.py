"""Figures, and whether they meet their targets."""

import math
from collections.abc import Iterable


def percentile(values: Iterable[float], percent: float) -> float:
    """The least value that this share of them do not exceed."""
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]


def median(values: Iterable[float]) -> float:
    return percentile(values, 50)


class Figures:
    def __init__(self) -> None:
        self.met = 0
        self.missed = 0

    def at_most(self, what: str, value: float, unit: str, target: float) -> None:
        self._judge(what, value, unit, f"{target:g} at most", value <= target)

    def at_least(self, what: str, value: float, unit: str, target: float) -> None:
        self._judge(what, value, unit, f"{target:g} at least", value >= target)

    def _judge(self, what: str, value: float, unit: str, target: str, met: bool) -> None:
        self.met += met
        self.missed += not met
        verdict = "Met" if met else "Missed"
        print(f"{verdict}: {what}, {round(value, 2):g} {unit}. Target {target}.", flush=True)
