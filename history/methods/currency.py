"""Which of a word's senses were current in a year."""

from dataclasses import dataclass

import numpy as np

from history.methods.births import alive
from history.methods.cases import Case, Weighing

_NEAR = 100  # years


@dataclass(frozen=True, slots=True)
class Currency:
    """`beliefs` are senses by `years`; they and `worth` are summed over each year's uses."""

    years: np.ndarray
    worth: np.ndarray
    beliefs: np.ndarray
    born: list[int | None]

    @classmethod
    def of(cls, case: Case, weighing: Weighing) -> "Currency":
        years, places = np.unique(case.found.years, return_inverse=True)
        worth, *beliefs = (np.bincount(places, case.worth * each) for each in (1, *weighing.beliefs))
        return cls(years, worth, np.reshape(beliefs, (len(beliefs), len(years))), weighing.born)

    def priors(self, year: int) -> np.ndarray:
        """Log odds for a passage of this year: against unborn senses, and a little for current ones."""
        nearness = np.exp(-np.abs(self.years - float(year)) / _NEAR)
        shares = self.beliefs @ nearness / (self.worth @ nearness + 1)
        return np.log((1 + shares) * (alive(self.born, np.array([year]))[:, 0] + 0.01))
