"""Make the encoder's training material from the dictionaries and the confirmed quotations."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from django.db.models import Count, Max, Sum
from django.utils.translation import gettext as _
from rest_framework import serializers

from corpus.current import current_corpus
from history.drafting.answers import LONGEST_CONTEXT, LONGEST_GLOSS, WordField
from history.drafting.definitions import dictionary_lines, exemplified, translations
from history.drafting.questions import questions
from history.drafting.store import model_inputs
from history.encoder.joining import fast_scores
from history.encoder.locating import headword
from history.encoder.pairs import (
    CLASSICAL,
    MODERN,
    OWN,
    TEST,
    TRAINING,
    TUNING,
    Headword,
    in_part,
    pairs_of,
    part_of,
    plain_gloss,
)
from history.methods.occurrences import Finder
from history.methods.scorers import Scorer
from history.methods.training import train
from history.methods.wording import Reader
from history.models import Entry
from history.timelines.confirmed import confirmed_uses
from history.verifying.usages import usages_at
from lexicon.arabic.spelling import bare
from lexicon.dictionaries.lookup import all_glosses
from lexicon.errors import Refused
from lexicon.morphology import lemmatiser
from workers.context import JobContext
from workers.runs import current_run

PAIRS_RUN, _FILE = "sense-pairs", "material.json"
_HELD_OUT = 500  # words at most, in each of the two parts
_ENOUGH = 100

Examples = list[tuple[str, str, int | None]]  # gloss, passage, offset
Source = tuple[str, Examples, str, str]  # word, examples, the kind of source, the book


@dataclass(frozen=True, slots=True)
class Material:
    training: list[Headword]
    tuning: list[Headword]
    test: list[Headword]
    fast: list[float]  # the fast scorer's log odds for the tuning words' pairs


def current_material(context: JobContext) -> Material:
    return stored_material() or make_material(context)


def stored_material() -> Material | None:
    """None if the dictionaries, the entries or the corpus have changed since it was made."""
    run = current_run(PAIRS_RUN)
    if run and run.inputs == _inputs() and (run.folder / _FILE).exists():
        return msgspec.json.decode((run.folder / _FILE).read_bytes(), type=Material)
    return None


def make_material(context: JobContext) -> Material:
    run, reader = context.start_run(PAIRS_RUN, inputs=_inputs()), _unseeing_reader(context)
    found: list[Headword] = []
    sources = [*_from_entries(), *_from_dictionaries()]
    for done, source in enumerate(sources):
        context.progress(done, len(sources), _("Marking the target words"))
        found += filter(None, [headword(reader, *source)])
    if not (training := in_part(found, TRAINING)):
        raise Refused("No word has examples of two senses. Load the dictionaries, or confirm quotations.")
    tuning = _tuning_words(found)
    fast = fast_scores(_unseeing_scorer(reader, tuning), tuning)
    material = Material(training, tuning, in_part(found, TEST)[:_HELD_OUT], fast)
    (run.folder / _FILE).write_bytes(msgspec.json.encode(material))
    context.publish(run, summary_of(material))
    return material


def summary_of(material: Material) -> dict[str, int]:
    truths = [pair.true for pair in pairs_of(material.training)]
    return {
        _("Words to train on"): len(material.training),
        _("True pairs"): sum(truths),
        _("False pairs"): len(truths) - sum(truths),
        _("Words held out"): len(material.tuning) + len(material.test),
    }


class _ListedSense(serializers.Serializer[Any]):
    gloss = serializers.CharField(max_length=LONGEST_GLOSS)
    examples = serializers.ListField(child=serializers.CharField(max_length=LONGEST_CONTEXT))


class _ListedWord(serializers.Serializer[Any]):
    word = WordField()
    senses = _ListedSense(many=True)


def listed_words(reader: Reader, path: Path) -> list[Headword]:
    """The words of a team's own file, without those that are held out."""
    if not path.is_file():
        raise Refused("There is no file called %(name)s.", name=path)
    found = (
        headword(
            reader, bare(line["word"]), [(s["gloss"], e, None) for s in line["senses"] for e in s["examples"]]
        )
        for line in questions(path, _ListedWord)
    )
    return in_part(filter(None, found), TRAINING)


def _inputs() -> dict[str, Any]:
    entries = Entry.objects.aggregate(Count("pk"), Max("pk"), Sum("revision"), Sum("verdict_count"))
    return model_inputs() | entries


def _unseeing_reader(context: JobContext) -> Reader:
    """The site's sense model has seen every example beside its gloss, and would win too much weight."""
    lines, note = (
        dictionary_lines(lambda word: part_of(word) == TUNING),
        _("Learning which words go together"),
    )
    material = lines, translations()
    model = train(current_corpus(), lemmatiser(), *material, progress=partial(context.progress, note=note))
    return Reader(model, lemmatiser())


def _unseeing_scorer(reader: Reader, words: list[Headword]) -> Scorer:
    """An example must not be its own precedent."""
    hidden = {gloss for each in words for gloss in each.senses}
    finder = Finder(current_corpus(), reader.model)
    return Scorer(
        reader, finder, lambda word: [it for it in exemplified(word) if plain_gloss(it.text) not in hidden]
    )


def _tuning_words(found: list[Headword]) -> list[Headword]:
    """Modern ones if there are enough: the sense model also reads the classical books' running text."""
    words = in_part(found, TUNING)
    modern = [each for each in words if each.kind != CLASSICAL]
    return (modern if len(modern) >= _ENOUGH else words)[:_HELD_OUT]


def _from_dictionaries() -> list[Source]:
    found: defaultdict[tuple[str, str, str], Examples] = defaultdict(list)
    for gloss in all_glosses():
        if gloss.language == "ar" and gloss.example:
            examples = found[bare(gloss.headword), CLASSICAL if gloss.year_ah else MODERN, gloss.book]
            examples += [(gloss.text, example, None) for example in gloss.example.split("؛")]
    return [
        (word, examples, kind, book) for (word, kind, book), examples in found.items() if len(examples) > 1
    ]


def _from_entries() -> Iterator[Source]:
    for entry in Entry.objects.order_by("pk").iterator():
        senses = {sense.key: sense for sense in entry.document.senses}
        uses = [use for use in confirmed_uses(entry) if use.sense in senses and not use.text.made_up]
        usages = usages_at(entry.word, [(use.text.pk, use.offset) for use in uses])
        examples: Examples = [
            (sense.gloss, quotation.words, None)
            for sense in senses.values()
            for quotation in sense.quotations
            if not quotation.digest
        ]
        examples += [(senses[use.sense].gloss, *at[1:]) for use, at in zip(uses, usages, strict=True)]
        yield bare(entry.word), examples, OWN, ""
