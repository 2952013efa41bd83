"""How one word of a text was read, and how else it could be."""

from dataclasses import dataclass, replace

from corpus.corrections import Place, correction_at
from corpus.index.corpus import Corpus
from corpus.index.vocabulary import Lemma
from corpus.models import Correction
from lexicon.errors import BadInput


@dataclass(frozen=True, slots=True)
class WordAnalysis:
    """`readings` are likeliest first, out of context. The corrections are this word's and its spelling's."""

    text_id: int
    start: int
    end: int
    spelling: str
    lemma: Lemma
    readings: list[Lemma]
    here: Correction | None
    everywhere: Correction | None


def analysis_at(corpus: Corpus, text_id: int, offset: int) -> WordAnalysis:
    position = corpus.positions_of([text_id], [offset])
    if position[0] < 0:
        raise BadInput("There is no word at this place in the text.")
    start, length, spelling, lemma = (
        int(corpus.at(name, position)[0]) for name in ("offsets", "lengths", "spellings", "lemmas")
    )
    place = Place(corpus.spellings[spelling], text_id, start)
    readings = [corpus.lemmas[each] for each in corpus.readings.lemmas[corpus.readings.of(spelling)]]
    corrections = (correction_at(each).first() for each in (place, replace(place, text_id=None, offset=0)))
    return WordAnalysis(
        text_id, start, start + length, place.spelling, corpus.lemmas[lemma], readings, *corrections
    )
