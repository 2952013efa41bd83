"""Count the uses of many words at once."""

from collections.abc import Iterable

from corpus.index.corpus import Corpus
from corpus.index.query import LONGEST_QUERY, MOST_WORDS, Breadth, Query, Voice
from corpus.index.search import search
from corpus.index.terms import lemmas_named
from lexicon.arabic.tokens import WORD, spelling_of


def attested(corpus: Corpus, words: Iterable[str]) -> dict[str, int]:
    """A lemma's uses; for a word that is no lemma, those of its spelling, bare or with the article."""
    return {word: _count(corpus, WORD.findall(word)) if corpus.words else 0 for word in words}


def _count(corpus: Corpus, words: list[str]) -> int:
    if len(words) != 1:
        phrase = " ".join(words[:MOST_WORDS])[:LONGEST_QUERY]
        return search(corpus, Query(phrase, breadth=Breadth.LIKELIEST, voice=Voice.OWN)).total
    if len(lemmas := lemmas_named(corpus, words[0])):
        return int(corpus.frequencies()[lemmas].sum())
    spelling = spelling_of(words[0])
    return int(
        corpus.frequencies("spellings")[corpus.spellings.exact.find([spelling, f"ال{spelling}"])].sum()
    )
