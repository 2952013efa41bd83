"""The data set `lexicons`. Each part that can be had is loaded whole, and the others are named."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext_noop

from lexicon.bilingual.sources import LEXICONS, PARALLEL
from lexicon.bilingual.storing import add_senses
from lexicon.bulk import analyse, copy_values
from lexicon.catalogue import Unavailable, fetch, rows
from lexicon.datasets import note_missing
from lexicon.models import BilingualLexicon, SentencePair, Translation
from workers.context import JobContext

_SOURCES: dict[str, Any] = LEXICONS | PARALLEL

CREDITS = [source.credit for source in _SOURCES.values()]


def load_lexicons(context: JobContext) -> dict[str, int]:
    added = dict.fromkeys(_SOURCES, 0)
    for done, name in enumerate(_SOURCES):
        context.progress(done, len(_SOURCES), _SOURCES[name].credit.name)
        try:
            added[name] = _load_lexicon(name) if name in LEXICONS else _load_sentences(name)
        except Unavailable as error:
            note_missing("lexicons", _SOURCES[name].credit.name, error)
    analyse(Translation)
    return {
        gettext_noop("Translations added"): sum(added[name] for name in LEXICONS),
        gettext_noop("Sentence pairs added"): sum(added[name] for name in PARALLEL),
    }


def _read(name: str) -> Any:
    return _SOURCES[name].read(*(fetch(row) for row in rows("lexicons") if row["part"] == name))


@transaction.atomic
def _load_lexicon(name: str) -> int:
    lexicon, is_new = BilingualLexicon.objects.get_or_create(name=name)
    return add_senses(lexicon, _read(name)) if is_new else 0


def _load_sentences(name: str) -> int:
    if SentencePair.objects.filter(source=name).exists():
        return 0
    pairs = [(name, *pair) for pair in _read(name)]
    copy_values(SentencePair, ("source", "arabic", "english"), pairs)
    return len(pairs)
