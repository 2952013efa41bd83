"""A short queue of proposals over the small wordnet."""

import pytest

from lexicon.arabic.spelling import clean
from lexicon.models import User
from lexicon.roles import system_user
from synsets.methods.candidates import Candidate
from synsets.review.publishing import publish_proposals
from workers.launch import run_here
from workers.registry import job

BOOK, FLAG, KNOWLEDGE, ALBUM = "02870092-n", "03354903-n", "00023271-n", "02695627-n"
QUEUE = [
    (BOOK, "كِتَاب", 0.9),
    (BOOK, "سِفْر", 0.8),
    (FLAG, "لِوَاء", 0.7),
    (ALBUM, "عَلَم", 0.4),
    (ALBUM, "عِلْم", 0.3),
    ("00625119-v", "طَالَعَ", 0.2),
]


@job("propose-these", title="Propose these", listed=False)
def propose_these(context):
    evidence = {"paths": [{"english": "book", "p": 0.5, "sources": ["buckwalter"], "via": None}]}
    candidates = [
        Candidate(synset, clean(lemma), score, ("network" if score > 0.5 else "heuristics",), evidence)
        for synset, lemma, score in context.settings["rows"]
    ]
    return publish_proposals(context, candidates, inputs={}, preview=context.settings["preview"])


@pytest.fixture
def propose(wordnet):
    """Publish these (synset, lemma, score) rows as a run, and return the job."""
    return lambda rows, preview=False: run_here(
        "propose-these", system_user(), {"rows": rows, "preview": preview}
    )


@pytest.fixture
def queue(propose):
    return propose(QUEUE).runs.get()


@pytest.fixture
def colleague(db):
    return User.objects.create_user("colleague", role="lexicographer")
