"""Put uses in their contexts."""

from collections.abc import Iterable, Sequence

from corpus.concordance.lines import Line, lines_at
from history.charts.records import Passage
from history.methods.records import Use
from history.models import Antedating

WIDTH = 90


def passages_of(uses: Iterable[Use], keys: Sequence[str]) -> list[Passage]:
    """`keys` are those of the senses, in the order that the uses count them."""
    wanted = list(uses)
    lines = lines_at([(use.text_id, use.offset, use.length) for use in wanted], width=WIDTH)
    return [_passage(use, line, keys) for use, line in zip(wanted, lines, strict=True)]


def _passage(use: Use, line: Line, keys: Sequence[str]) -> Passage:
    return Passage(
        text_id=use.text_id,
        offset=use.offset,
        before=line.before,
        match=line.match,
        after=line.after,
        title=line.text.title,
        author=line.text.author,
        year_ah=use.year_ah,
        made_up=line.text.made_up,
        sense="" if use.sense is None else keys[use.sense],
        confidence=use.confidence,
        confirmed=use.confirmed,
        doubt=use.doubt,
    )


def antedating_passages(antedatings: Sequence[Antedating]) -> list[Passage]:
    keys = [each.entry.document.heirs().get(each.sense, "") for each in antedatings]
    uses = (
        Use(each.text_id, each.offset, each.length, each.text.year_ah, place, each.confidence)
        for place, each in enumerate(antedatings)
    )
    return passages_of(uses, keys)
