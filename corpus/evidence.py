"""What the corpus can tell the wordnet about a word: how common it is, and a few good quotations."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from corpus.concordance.lines import Line, lines_of
from corpus.current import current_corpus
from corpus.index.hits import Hits
from corpus.index.query import LONGEST_QUERY, MOST_WORDS, Breadth, By, Query, Voice
from corpus.index.search import search
from corpus.statistics.attestation import attested
from corpus.statistics.examples import good_examples
from corpus.statistics.frequency import MILLION
from lexicon.arabic.tokens import WORD


@dataclass(frozen=True, slots=True)
class CardEvidence:
    """`by_spelling` warns that no use was read as this lemma, so the count may be a homograph's."""

    word: str
    count: int
    per_million: float
    lines: list[Line]
    by_spelling: bool = False


def card_evidence(lemma: str) -> CardEvidence | None:
    """For the team, so restricted texts count. None while there are no texts."""
    corpus = current_corpus()
    return _evidence(corpus.stamp, lemma) if corpus.words else None


@lru_cache(maxsize=4096)
def _evidence(stamp: str, lemma: str) -> CardEvidence:
    corpus, words = current_corpus(), " ".join(WORD.findall(lemma)[:MOST_WORDS])[:LONGEST_QUERY]
    result = search(corpus, Query(words, breadth=Breadth.LIKELIEST, voice=Voice.OWN))
    best = result.narrowed(good_examples(corpus, result.matches.positions))
    by_spelling = [term.by for term in result.matches.terms] == [By.FORM]
    per_million = result.total / max(corpus.words, 1) * MILLION
    return CardEvidence(words, result.total, per_million, lines_of(Hits(best)[:]), by_spelling)


def attestations(words: Iterable[str]) -> dict[str, int]:
    """How often authors use each word. Made-up texts attest nothing."""
    return attested(current_corpus(made_up=False), words)
