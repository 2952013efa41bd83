"""Build the sense model, and draft the commonest words with it."""

from collections import Counter
from functools import partial
from typing import Any

import numpy as np
from django.utils.translation import gettext as _

from corpus.current import current_corpus
from corpus.index.corpus import Corpus
from corpus.index.flags import NOT_AUTHORS
from history.drafting.changed import DRAFTS_RUN
from history.drafting.definitions import definitions, dictionary_lines, translations
from history.drafting.store import MODEL_RUN, current_tools, model_inputs, require_material
from history.glosses import glosses_for_many
from history.methods.change import turning_point
from history.methods.records import Draft
from history.methods.sampling import sample_shards
from history.models import Drafted
from lexicon.arabic.stopwords import is_stop_word
from lexicon.morphology import lemmatiser
from workers.context import JobContext
from workers.registry import shard

_WORDS_A_SHARD = 50
_WORDS_COUNTED = 10_000_000  # enough to rank the commonest


def build_model(context: JobContext) -> dict[str, int]:
    from history.methods.training import train

    require_material()
    run, note = context.start_run(MODEL_RUN, inputs=model_inputs()), _("Learning which words go together")
    material = dictionary_lines(), translations()
    model = train(current_corpus(), lemmatiser(), *material, progress=partial(context.progress, note=note))
    model.save(run.folder)
    summary = {_("Words in the sense model"): len(model.words)}
    context.publish(run, summary)
    return summary


def draft_commonest(context: JobContext, count: int) -> dict[str, int]:
    run, words = (
        context.start_run(DRAFTS_RUN, inputs=model_inputs()),
        commonest_words(current_corpus(), count),
    )
    # Dealt out like cards, so that every shard has its part of the slowest words.
    shards = -(-len(words) // _WORDS_A_SHARD)
    drafted = context.map(draft_words, [words[at::shards] for at in range(shards)], _("Drafting words"))
    rows = Drafted.objects.bulk_create((Drafted(run=run, **row) for rows in drafted for row in rows), 1000)
    summary = {_("Words drafted"): len(rows), _("Senses drafted"): sum(len(row.senses) for row in rows)}
    context.publish(run, summary)
    return summary


def commonest_words(corpus: Corpus, count: int) -> list[str]:
    """Dictionary words only: no particles, names or guesses."""
    frequencies, totals = np.zeros(len(corpus.lemmas), np.int64), Counter[str]()
    for part in sample_shards(corpus, _WORDS_COUNTED):
        frequencies += np.bincount(part.lemmas[part.flags & NOT_AUTHORS == 0], minlength=len(frequencies))
    for number in np.flatnonzero(frequencies * corpus.lemmas.known).tolist():
        lemma = corpus.lemmas[number]
        if lemma.pos not in ("p", "name") and not is_stop_word(lemma.spelling):
            totals[lemma.spelling] += int(frequencies[number])
    return [word for word, _uses in totals.most_common(count)]


@shard
def draft_words(words: list[str]) -> list[dict[str, Any]]:
    drafter, glosses = current_tools().drafter, glosses_for_many(words)
    return [_row(word, drafter.from_glosses(word, definitions(glosses[word]))) for word in words]


def _row(word: str, draft: Draft) -> dict[str, Any]:
    senses = [
        {
            "gloss": each.sense.text,
            "uses": each.trace.count,
            "first": each.trace.first and each.trace.first.year_ah,
        }
        for each in draft.senses
    ]
    levels = zip(*(each.shares for each in draft.senses), strict=True)
    shares = {level[0].century: [each.share for each in level] for level in levels}
    row = {"word": word, "uses": draft.word.count, "senses": senses, "shares": shares}
    if turn := turning_point(draft):
        glosses = {"rising": senses[turn.rising]["gloss"], "falling": senses[turn.falling]["gloss"]}
        row |= {"change": turn.change, "century": turn.century, **glosses}
    return row
