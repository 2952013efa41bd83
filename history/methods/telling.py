"""Turn weighed uses into the draft that an editor reads."""

from collections.abc import Sequence

import numpy as np

from history.methods.births import clear_fits
from history.methods.cases import Case, Weighing
from history.methods.dating import Chronicle
from history.methods.novelties import Novelty
from history.methods.records import UNASSIGNED, Assignments, Cluster, Draft, Sense, SenseHistory

CONFIDENT = 0.55  # below this a use is left unassigned


def tell(case: Case, senses: Sequence[Sense], weighing: Weighing) -> Draft:
    uses, clear = assignments(case, weighing), clear_fits(weighing.fits)
    chronicle, histories = Chronicle(case.found, uses), []
    for at, (sense, shares) in enumerate(zip(senses, chronicle.shares(len(senses)), strict=True)):
        members, fits = uses.senses == at, weighing.fits[at]
        trace = chronicle.of_sense(members, weighing.beliefs[at], fits, clear[at], weighing.born[at])
        histories.append(
            SenseHistory(sense, trace, shares, chronicle.typical(members, uses.confidences * fits))
        )
    vouched = (clear * weighing.beliefs).max(axis=0, initial=0) > 0.6
    clusters = tuple(_cluster(chronicle, novelty) for novelty in weighing.unexplained)
    return Draft(chronicle.of_word(vouched), tuple(histories), clusters, uses)


def assignments(case: Case, weighing: Weighing) -> Assignments:
    best = weighing.beliefs.argmax(axis=0) if len(weighing.beliefs) else UNASSIGNED
    senses, uses = np.where(weighing.confidences >= CONFIDENT, best, UNASSIGNED), case.found.uses
    places = uses.text_ids, uses.offsets, uses.lengths, case.found.years
    return Assignments(
        *places, senses.astype(np.int16), weighing.confidences, case.confirmed >= 0, case.doubts
    )


def oldest_first(case: Case, weighing: Weighing) -> list[int]:
    """The senses' positions by first use; those with none come last, the commonest of them first."""
    uses = assignments(case, weighing)
    members, first_of = (
        uses.senses == np.arange(len(weighing.fits))[:, None],
        Chronicle(case.found, uses).first_of,
    )
    firsts = map(first_of, members, weighing.fits, clear_fits(weighing.fits), weighing.born)
    years = [np.inf if first is None else uses.years[first] for first in firsts]
    return np.lexsort((-members.sum(axis=1), years)).tolist()


def _cluster(chronicle: Chronicle, novelty: Novelty) -> Cluster:
    members = novelty.members
    trace = chronicle.trace(members, chronicle.first_among(members), np.zeros(len(members)), "")
    return Cluster(novelty.keywords, chronicle.typical(members, novelty.nearness), trace)
