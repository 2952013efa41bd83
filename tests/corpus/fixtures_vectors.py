"""A tiny corpus in which a few sets of words keep the same company, and its vectors."""

import random

import pytest

from corpus.vectors.building import Dictionaries
from lexicon.roles import system_user
from workers.launch import run_here

# Words, and the frames in which any of them may stand.
COMPANY = {
    "الدفتر السجل المفكرة": "كتب التلميذ في {} درسه|ضاع {} من الحقيبة|اشترى الولد {} من السوق",
    "الحزن الأسى الكآبة": "غلب {} على قلبه|بكى من شدة {} طويلا|ذهب عنه {} بعد الصبر",
    "السيف الحسام المهند": "ضرب الفارس عنقه بهذا {} القاطع|سل {} من غمده|لمع {} في المعركة",
    "الراية اللواء": "رفع الجند {} فوق الحصن|خفقت {} مع الريح",
}
TRANSLATIONS = [
    *[(word, "notebook", "n") for word in ("دفتر", "سجل", "مفكرة")],
    *[(word, "grief; knowledge", "n") for word in ("حزن", "أسى", "كآبة")],
    ("سيف", "sword", "n"),
    ("حسام", "sword; artifact", "n"),
]


def sentences(seed):
    each = [
        f.format(word)
        for words, frames in COMPANY.items()
        for word in words.split()
        for f in frames.split("|")
    ]
    return ". ".join(random.Random(seed).sample(each * 3, len(each) * 3)) + "."


@pytest.fixture
def small_corpus(add_text, index_texts, monkeypatch):
    """Two dated texts. The dictionaries are cut down to a few rows, for speed."""
    add_text(sentences(1), year=255, author="الجاحظ")
    add_text(sentences(2) + " ركب السيارة إلى المدينة. ركب السيارة إلى القرية.", year=1350)
    monkeypatch.setattr(
        "corpus.semantics.computing.dictionaries", lambda: Dictionaries(TRANSLATIONS, [], str)
    )
    return index_texts()


@pytest.fixture
def compute(monkeypatch):
    """Run one job, without those that follow it."""

    def run(name, /, **settings):
        with monkeypatch.context() as patch:
            patch.setattr("workers.runner.followers", lambda job: [])
            return run_here(name, system_user(), settings)

    return run


@pytest.fixture
def mapped(small_corpus, compute):
    compute("vectors")
    compute("map", columns=3, rows=3)
