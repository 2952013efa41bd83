"""The encoder in an entry: first dates, quotations under the wrong sense, and uses like a given one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from corpus.vectors.space import unit
from history.charts.records import Passage
from history.documents.entry import Quotation, Sense
from history.drafting.store import current_tools
from history.encoder.judge import Judge, Usage
from history.methods import records
from history.methods.contexts import Contexts
from history.methods.model import REACH
from history.methods.scorers import softmax
from history.timelines.confirmed import quoted_uses
from history.timelines.passages import passages_of
from history.timelines.stored import Opened
from history.timelines.uses import uses_of
from history.verifying.store import current_judge, required_judge
from history.verifying.usages import usages_at

CLEARLY = 3  # times likelier that another sense must be, for a use or a quotation to be doubted
SHORTLIST, SHOWN, MOST_QUOTATIONS = 80, 20, 300


@dataclass(frozen=True, slots=True)
class Misplaced:
    """`chance` is that of the likelier sense, among all the entry's."""

    quotation: Quotation
    sense: Sense
    likelier: Sense
    chance: float


@dataclass(frozen=True, slots=True)
class Similar:
    """`likeness` is the cosine of the word's states in the two uses."""

    passage: Passage
    likeness: float


def first_use_check(word: str, senses: Sequence[records.Sense]) -> records.Check | None:
    """None if no encoder is in use, or if there is no other sense for it to prefer."""
    if len(senses) < 2 or (judge := current_judge(current_tools())) is None:
        return None

    def accepts(position: int, use: records.Use) -> bool:
        [chances] = _chances(judge, usages_at(word, [(use.text_id, use.offset)]), senses)
        return not outdone(chances)[position]

    return accepts


def misplaced_quotations(opened: Opened) -> list[Misplaced]:
    """The most doubtful first. Senses go without their quotations, which would vouch for themselves."""
    judge, senses = required_judge(), opened.timeline.document.senses
    quoted = [(at, each) for at, sense in enumerate(senses) for each in sense.quotations][:MOST_QUOTATIONS]
    usages = [Usage(opened.word, quotation.words) for _, quotation in quoted]
    found = [
        Misplaced(quotation, senses[at], senses[chances.argmax()], float(chances.max()))
        for (at, quotation), chances in zip(quoted, _chances(judge, usages, _worded(senses)), strict=True)
        if outdone(chances)[at]
    ]
    return sorted(found, key=lambda each: -each.chance)


def similar_uses(opened: Opened, model: Usage, place: tuple[int, int] | None = None) -> list[Similar]:
    """The fast vectors shortlist the uses, and the encoder orders them. Those quoted already are left out."""
    judge, uses = required_judge(), uses_of(opened)
    known = {place, *((use.text.pk, use.offset) for use in quoted_uses(opened.timeline.document))}
    shortlist = [uses.row(row) for row in _nearest(model, uses)[: SHORTLIST + len(known)]]
    shortlist = [use for use in shortlist if (use.text_id, use.offset) not in known][:SHORTLIST]
    usages = usages_at(opened.word, [(use.text_id, use.offset) for use in shortlist])
    likeness = judge.likeness([(model, usage) for usage in usages])
    best = np.argsort(-likeness, kind="stable")[:SHOWN]
    passages = passages_of([shortlist[at] for at in best], opened.keys)
    return [Similar(passage, float(likeness[at])) for passage, at in zip(passages, best, strict=True)]


def _nearest(model: Usage, uses: records.Assignments) -> list[int]:
    """Rows of `uses`, by the cosine of their contexts with the model's."""
    tools = current_tools()
    reader, positions = tools.reader, tools.corpus.positions_of(uses.text_ids, uses.offsets)
    rows = np.flatnonzero(positions >= 0)
    contexts = Contexts.of(reader.model, tools.drafter.finder.windows(positions[rows], REACH))
    wanted = reader.context(reader.passage(*model)).direction(reader.model)
    order = np.argsort(-(unit(contexts.matrix @ contexts.vectors) @ wanted), kind="stable")
    return rows[order].tolist()


def _worded(senses: Sequence[Sense]) -> list[records.Sense]:
    wordings = (
        (f"{each.idiom} {each.gloss}".strip(), *(one.text for one in each.sources)) for each in senses
    )
    return [records.Sense(tuple(map(records.Gloss, dict.fromkeys(texts)))) for texts in wordings]


def _chances(judge: Judge, usages: Sequence[Usage], senses: Sequence[records.Sense]) -> list[np.ndarray]:
    weights = np.array(judge.weights.choosing)
    return [softmax(clues @ weights) for clues in judge.gloss_clues([(usage, senses) for usage in usages])]


def outdone(chances: np.ndarray) -> np.ndarray:
    return chances.max() > CLEARLY * chances
