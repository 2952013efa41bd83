"""How much a wordnet file may hold. The totals allow for ten times Arabic WordNet."""

from collections import Counter

from lexicon.arabic.spelling import clean
from lexicon.errors import BadInput
from lexicon.formats.archives import MB, Limits
from synsets.formats.records import Wordnet

FILES = Limits(file_bytes=128 * MB, total_bytes=512 * MB, files=1000)
MOST_ROWS = 1_000_000  # of a tab file
MOST_COPIED = 32 * MB  # each sense keeps a copy of its entry's forms and attributes
MOST_SENSES = 500_000  # an import is one entry of the change log, and Postgres limits that to 256 MB
MOST_MEMBERS = 1000  # of one synset
MOST_TEXTS = 200  # glosses and examples of one synset
MOST_FORMS = 500  # of one word
MOST_LOOPS = 50
DEEPEST = 100  # hypernyms above a synset; Princeton WordNet has 19
LONGEST_WORD = 200
LONGEST_VALUE = 10_000  # a row, a gloss or an attribute


def word(written: str, file: str, line: int | None) -> str:
    """A lemma, root or plural as it is stored."""
    if len(cleaned := clean(written)) > LONGEST_WORD:
        raise BadInput(
            "A word may have at most %(limit)s characters.", file=file, line=line, limit=LONGEST_WORD
        )
    return cleaned


def check_length(value: str, file: str, line: int | None) -> None:
    if len(value) > LONGEST_VALUE:
        raise BadInput(
            "A row, text or attribute may have at most %(limit)s characters.",
            file=file,
            line=line,
            limit=LONGEST_VALUE,
        )


def check_forms(count: int, file: str, line: int | None) -> None:
    if count > MOST_FORMS:
        raise BadInput("A word may have at most %(limit)s forms.", file=file, line=line, limit=MOST_FORMS)


def check_totals(wordnet: Wordnet) -> None:
    file, members = wordnet.file, Counter[str]()
    if len(wordnet.senses) > MOST_SENSES:
        raise BadInput("A lexicon may have at most %(limit)s senses.", file=file, limit=MOST_SENSES)
    for sense in wordnet.senses:
        members[sense.synset] += 1
        if members[sense.synset] > MOST_MEMBERS:
            raise BadInput(
                "A synset may have at most %(limit)s members.", file=file, line=sense.line, limit=MOST_MEMBERS
            )
    for concept in wordnet.concepts.values():
        if len(concept.definitions) + len(concept.examples) > MOST_TEXTS:
            raise BadInput(
                "A synset may have at most %(limit)s glosses and examples.",
                file=file,
                line=concept.line,
                limit=MOST_TEXTS,
            )
