"""Turn weighed uses into the draft that an editor reads."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from history.methods.attestation import attested
from history.methods.births import clear_fits
from history.methods.cases import Case, Weighing
from history.methods.dating import Chronicle, Support
from history.methods.model import CENTURIES
from history.methods.novelties import Novelty
from history.methods.records import UNASSIGNED, Assignments, Check, Cluster, Draft, Sense, SenseHistory

CONFIDENT = 0.55  # below this a use is left unassigned


def tell(case: Case, senses: Sequence[Sense], weighing: Weighing, check: Check | None = None) -> Draft:
    uses, chronicle, supports = _laid_out(case, weighing)
    histories = tuple(
        SenseHistory(
            senses[at],
            chronicle.of_sense(own, partial(check, at) if check else None),
            shares,
            chronicle.typical(own.members, uses.confidences * own.fits),
            _by_century(case, own.fits),
        )
        for at, (own, shares) in enumerate(zip(supports, chronicle.shares(len(senses)), strict=True))
    )
    clusters = tuple(_cluster(chronicle, novelty) for novelty in weighing.unexplained)
    return Draft(chronicle.of_word(), histories, clusters, uses)


def assignments(case: Case, weighing: Weighing) -> Assignments:
    best = weighing.beliefs.argmax(axis=0) if len(weighing.beliefs) else UNASSIGNED
    senses, uses = np.where(weighing.confidences >= CONFIDENT, best, UNASSIGNED), case.found.uses
    places = uses.text_ids, uses.offsets, uses.lengths, case.found.years
    return Assignments(
        *places, senses.astype(np.int16), weighing.confidences, case.confirmed >= 0, case.doubts
    )


def oldest_first(case: Case, weighing: Weighing) -> list[int]:
    """The senses' positions by first use; those with none come last, the commonest of them first."""
    uses, chronicle, supports = _laid_out(case, weighing)
    years = [np.inf if first is None else uses.years[first] for first in map(chronicle.first_of, supports)]
    return np.lexsort(([-own.members.sum() for own in supports], years)).tolist()


def _laid_out(case: Case, weighing: Weighing) -> tuple[Assignments, Chronicle, list[Support]]:
    uses, fits = assignments(case, weighing), weighing.fits
    members, chronicle = uses.senses == np.arange(len(fits))[:, None], Chronicle(case.found, uses)
    found = [attested(case, weighing, sense) for sense in range(len(fits))]
    supports = list(map(Support, members, weighing.beliefs, fits, clear_fits(fits), weighing.born, found))
    chronicle.distrust_isolated(supports)
    return uses, chronicle, supports


def _by_century(case: Case, values: np.ndarray) -> tuple[float, ...]:
    centuries, worth = case.found.centuries, case.worth
    sums, sizes = (np.bincount(centuries, each, CENTURIES) for each in (worth * values, worth))
    return tuple((sums / (sizes + 1e-6)).tolist())


def _cluster(chronicle: Chronicle, novelty: Novelty) -> Cluster:
    members = novelty.members
    trace = chronicle.trace(members, chronicle.first_among(members), np.zeros(len(members)), "")
    return Cluster(novelty.keywords, chronicle.typical(members, novelty.nearness), trace)
