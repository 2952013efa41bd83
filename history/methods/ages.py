"""Keep apart the glosses that belong to different ages, however alike their wording."""

import re
from collections.abc import Sequence

import numpy as np

from history.methods.births import Birth
from history.methods.records import Gloss

PROVED = 2.0  # the log odds from which one gloss's birth counts against a merge
_BYGONE = re.compile(r"\([^()]*\b(?:obsolete|archaic|dated|historical|classical)\b", re.IGNORECASE)


def of_other_ages(glosses: Sequence[Gloss], births: Sequence[Birth | None]) -> np.ndarray:
    """Each gloss against each: whether the two cannot be one sense."""
    apart = _born_after(glosses, births) | _superseded(glosses)
    return apart | apart.T


def _born_after(glosses: Sequence[Gloss], births: Sequence[Birth | None]) -> np.ndarray:
    """The uses of the one begin after a dictionary had already given the other."""
    born = np.array([birth.year if birth and birth.log_odds > PROVED else -np.inf for birth in births])
    known = np.array([np.inf if gloss.year_ah is None else gloss.year_ah for gloss in glosses])
    return born[:, None] > known


def _superseded(glosses: Sequence[Gloss]) -> np.ndarray:
    """One book calls the one obsolete, and lists the other as current."""
    bygone = np.array([bool(_BYGONE.search(gloss.text)) for gloss in glosses])
    books = np.array([gloss.source for gloss in glosses])
    return bygone[:, None] & ~bygone & (books[:, None] == books)
