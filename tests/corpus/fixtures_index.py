from itertools import count

import pytest

from corpus.current import current_corpus
from corpus.index.build import build_index
from corpus.index.corpus import Corpus
from corpus.index.scanning import Source
from corpus.index.texts import TextFacts
from lexicon.morphology import lemmatiser
from lexicon.roles import system_user
from workers.launch import run_here


@pytest.fixture
def corpus_of(tmp_path):
    """A corpus with no database: each text is a body, or a body and its facts. Ids count from 1."""
    folders = count()

    def make(*texts, marks=(), corrections=()):
        given = dict(enumerate(((text, {}) if isinstance(text, str) else text for text in texts), 1))
        sources = [Source(number, body) for number, (body, _) in given.items()]
        index = build_index(tmp_path / str(next(folders)), sources, lemmatiser().readings)
        facts = [TextFacts(number, **facts) for number, (_, facts) in given.items()]
        return Corpus(index, facts, marks, corrections)

    return make


@pytest.fixture
def index_texts(db):
    """Index the texts that `add_text` stored, without running the jobs that follow, and open the corpus."""

    def index():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("workers.runner.followers", lambda job: [])
            run_here("index", system_user())
        return current_corpus()

    return index
