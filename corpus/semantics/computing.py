"""Compute a model from the current corpus, and a map from a model."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from django.utils.translation import gettext as _

from corpus.current import current_corpus
from corpus.index.query import Filter
from corpus.semantics.markers import marker_rule
from corpus.semantics.names import model_name
from corpus.semantics.store import MAP, VECTORS, open_model, require_run
from corpus.som.growing import grow
from corpus.som.lattice import Lattice
from corpus.som.training import Training, train
from corpus.som.word_map import WordMap
from corpus.vectors.building import Builder, Dictionaries, Recipe, save
from corpus.vectors.counting import ShardCounter, Task, run_task
from corpus.vectors.reading import read_stream
from lexicon.arabic.facts import defined_words
from lexicon.errors import Refused
from lexicon.formats.buckwalter import read_buckwalter
from lexicon.models import Translation
from lexicon.morphology import lemmatiser
from workers.context import JobContext
from workers.registry import shard

MAX_MAPPED_NUMBERS = 100_000_000  # of a larger model, the commonest words are mapped
MAX_MAPPED_WORDS = 100_000


@shard
def count_shard(task: Task) -> Any:
    return run_task(task)


def compute_model(context: JobContext, settings: Mapping[str, Any]) -> dict[str, Any]:
    corpus, name, recipe = current_corpus(), model_name(settings), _recipe(settings)
    context.progress(0, 1, _("Reading the texts"))
    selected = corpus.texts.select(selection(settings))
    stream = read_stream(corpus, settings["form"], selected, settings["min_count"] or 0)
    markers = {field.name: getattr(recipe.markers, field.name) for field in fields(recipe.markers)}
    run = context.start_run(
        VECTORS, name, {"corpus": corpus.stamp, "tokens": stream.length, "markers": markers}
    )
    run.settings = dict(settings)
    with TemporaryDirectory(dir=run.folder) as scratch:
        counter = ShardCounter(
            stream.tokens,
            len(stream.vocabulary),
            Path(scratch),
            lambda tasks: context.map(count_shard, tasks, _("Counting contexts")),
        )
        builder = Builder(
            stream, counter, recipe, lambda done, total: context.progress(done, total, _("Learning vectors"))
        )
        built = builder.build(dictionaries)
    save(built, stream, run.folder)
    space, labels = built.parts["vectors"], {"markers": _("Markers"), "patterns": _("Patterns")}
    summary: dict[str, Any] = {
        _("Model"): name,
        _("Words read"): stream.length,
        _("Words with a vector"): len(space),
    }
    summary |= {_("Dimensions"): space.matrix.shape[1]} | {labels[key]: n for key, n in built.figures.items()}
    context.publish(run, summary)
    return summary


def selection(settings: Mapping[str, Any]) -> Filter:
    named = {key: settings[key] for key in ("first_year", "last_year", "regions", "authors", "genres")}
    return Filter(**named, text_ids=settings["texts"])


def dictionaries() -> Dictionaries:
    glosses = ((sense.headword, sense.gloss) for senses in defined_words() for sense in senses)
    return Dictionaries(_translations(), glosses, lemmatiser().lemma)


def _translations() -> Iterator[tuple[str, str, str]]:
    in_use = Translation.objects.filter(lexicon__active=True)
    yield from in_use.values_list("arabic", "english", "pos").iterator(20_000)
    # Buckwalter's glosses come with the lemmatiser, so they serve before any lexicon is loaded.
    if not Translation.objects.filter(lexicon__name="buckwalter").exists():
        yield from ((sense.arabic, sense.english, sense.pos) for sense in read_buckwalter())


def _recipe(settings: Mapping[str, Any]) -> Recipe:
    given = {field.name: settings[field.name] for field in fields(Recipe) if settings.get(field.name)}
    return Recipe(markers=marker_rule(), **given)


def compute_map(context: JobContext) -> dict[str, Any]:
    settings, source = context.settings, require_run(context.settings["model"])
    space = open_model(settings["model"], source).space
    most = min(MAX_MAPPED_WORDS, MAX_MAPPED_NUMBERS // space.matrix.shape[1])
    rows = np.flatnonzero(space.matrix[:most].any(axis=1))
    if not len(rows):
        raise Refused("Every vector of this model is zero.")
    vectors, hexagonal = space.matrix[rows], settings["topology"] == "hexagonal"
    how = Training(**{field.name: settings[field.name] for field in fields(Training)})

    def progress(done: int, total: int) -> None:
        context.progress(done, total, _("Training the map"))

    if settings["grow"]:
        som = grow(vectors, hexagonal, how, progress)
    elif settings["columns"]:
        som = train(vectors, Lattice(settings["columns"], settings["rows"], hexagonal), how, progress)
    else:
        som = train(vectors, Lattice.fitting(len(rows), hexagonal), how, progress)
    word_map = WordMap.of(som, space, rows, vectors)
    run = context.start_run(MAP, settings["model"], {"vectors": source.pk})
    word_map.save(run.folder)
    summary = {
        _("Words on the map"): len(rows),
        _("Size"): f"{som.lattice.columns} × {som.lattice.rows}",
        _("Cells in use"): sum(map(bool, word_map.contents)),
        _("Quantisation error"): round(som.quantisation_error(vectors), 4),
    }
    context.publish(run, summary)
    return summary
