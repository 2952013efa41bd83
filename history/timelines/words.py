"""Find the headword that someone means by what they typed."""

from collections.abc import Iterable
from statistics import mode
from typing import TYPE_CHECKING, NamedTuple

from corpus.current import current_corpus
from history.charts.records import Homograph
from history.documents.entry import LONGEST_WORD, Head
from history.models import Entry
from lexicon.arabic.facts import describe
from lexicon.arabic.spelling import bare, clean, compatible, search_key
from lexicon.arabic.tokens import WORD
from lexicon.errors import Refused

if TYPE_CHECKING:
    from corpus.index.corpus import Corpus

_FORMS_READ = 1000


def typed_word(typed: str) -> str:
    word = clean(typed)
    if not bare(word) or len(word) > LONGEST_WORD:
        raise Refused("Type a word of at most %(most)s letters.", most=LONGEST_WORD)
    return word


def headword_of(typed: str) -> str:
    """A lemma or an entry as it is spelt; else the commonest lemma that it may be, or be a form of."""
    word = typed_word(typed)
    entries = list(Entry.objects.filter(key=search_key(word)).order_by("pk").values_list("word", flat=True))
    if word in entries:
        return word
    lemma = _lemma_of(current_corpus(), word) if WORD.fullmatch(word) else ""
    if lemma == word or lemma in entries:
        return lemma
    # An imported entry may be vowelled less than the lemma, or be of a word that the texts lack.
    own = (each for each in entries if compatible(each, word) and compatible(each, lemma or word))
    return next(own, lemma or word)


def _lemma_of(corpus: "Corpus", word: str) -> str:
    if lemmas := [each.word for each in _homographs(corpus, corpus.lemmas.find(word))]:
        return word if word in lemmas else lemmas[0]
    sample = corpus.find(word, _FORMS_READ)
    return corpus.lemmas[mode(corpus.at("lemmas", sample).tolist())].spelling if len(sample) else ""


def newest_text() -> int:
    """The id of the newest text that is indexed."""
    texts = current_corpus().texts
    return int(texts.ids[texts.live].max(initial=0))


def homographs_of(word: str) -> list[Homograph]:
    """The attested lemmas of the same letters, commonest first."""
    corpus = current_corpus()
    return _homographs(corpus, corpus.lemmas.find(bare(word)))


def suggested_head(word: str) -> Head:
    corpus = current_corpus()
    own = [corpus.lemmas[int(number)] for number in corpus.lemmas.find(word)]
    lemma = next((each for each in own if each.spelling == word and each.known), None)
    facts = describe(word, lemma.pos if lemma else "")
    root = (lemma.root if lemma else "") or facts.root
    return Head(root=root, pos=lemma.pos if lemma else "", plurals=facts.plurals, pattern=facts.pattern)


def _homographs(corpus: "Corpus", numbers: Iterable[int]) -> list[Homograph]:
    counted = [(corpus.count(int(number)), corpus.lemmas[int(number)]) for number in numbers]
    found: dict[str, Homograph] = {}
    for count, lemma in sorted(counted, key=lambda pair: -pair[0]):
        if count:
            found.setdefault(lemma.spelling, Homograph(lemma.spelling, lemma.pos, count))
    return list(found.values())


class Token(NamedTuple):
    offset: int
    length: int
    lemma: str


def token_at(corpus: "Corpus", text_id: int, offset: int) -> Token:
    """The word that covers an offset."""
    position = corpus.positions_of([text_id], [offset])
    if position[0] < 0:
        raise Refused("There is no word at this place in the corpus.")
    start, length, lemma = (
        int(corpus.at(column, position)[0]) for column in ("offsets", "lengths", "lemmas")
    )
    return Token(start, length, corpus.lemmas[lemma].spelling)
