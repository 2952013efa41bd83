"""Computing, selecting, importing and exporting models and maps."""

import gzip

import numpy as np
import pytest

from corpus.formats.document import Span
from corpus.semantics import computing
from corpus.semantics.files import exported, import_settings
from corpus.semantics.listing import listed_models
from corpus.semantics.store import current_map, current_model, current_space, model_runs
from corpus.vectors.counting import ShardCounter
from corpus.vectors.reading import read_stream
from lexicon.arabic.spelling import bare
from workers import shards
from workers.errors import Failure
from workers.models import Shard
from workers.runner import followers


def nearest(word, model="default", count=2):
    return {bare(other) for other, _ in current_space(model).nearest(word, count)}


def test_words_in_the_same_company_are_nearest_and_equal_inputs_give_equal_vectors(small_corpus, compute):
    compute("vectors")
    first = current_space()
    assert nearest("سيف") == nearest("سيف", "corpus") == {"حسام", "مهند"}
    compute("vectors")
    assert current_space() is not first
    assert np.array_equal(current_space().matrix, first.matrix)
    assert first.counts.tolist() == sorted(first.counts, reverse=True)


def test_the_packaged_dictionaries_serve_before_any_lexicon_is_loaded(add_text, index_texts, compute):
    add_text("سل الفارس السيف من غمده. ضرب الفارس بالحسام.")
    index_texts()
    compute("vectors")
    compute("map")
    assert "sword" in current_model().shared_translations("سيف", "حسام")


@pytest.mark.parametrize(
    ("chosen", "name", "word"),
    [
        ({"model": "grapavec", "marker_threshold": 30, "pattern_threshold": 3}, "grapavec", "سَيْف"),
        ({"model": "grapavec", "form": "raw", "dimensions": 8}, "grapavec-raw", "السيف"),
        ({"model": "corpus", "form": "normalised"}, "corpus-normalised", "الاسي"),
        ({"form": "root"}, "default-root", "دفتر"),
        ({"model": "skipgram", "dimensions": 8}, "skipgram", "سَيْف"),
        ({"model": "cbow", "published": True}, "cbow", "سَيْف"),
        ({"model": "glove", "name": "mine"}, "mine", "سَيْف"),
    ],
)
def test_each_model_and_form_is_kept_under_its_own_name(small_corpus, compute, chosen, name, word):
    compute("vectors", **chosen)
    space = current_space(name)
    assert list(model_runs()) == [name]
    assert np.linalg.norm(space.matrix[space.words.index(word)]) == pytest.approx(1, abs=1e-5)
    assert np.isfinite(space.matrix).all()


def test_a_selection_learns_from_its_own_texts_only(small_corpus, compute):
    compute("vectors", period="Modern")
    compute("vectors", authors="الجاحظ")
    assert current_space("default-1214-to-now").row("سيارة") is not None
    assert current_space("default-الجاحظ").row("سيارة") is None
    assert current_space() is None


def test_a_period_with_no_texts_is_passed_over(small_corpus, compute):
    job = compute("period-vectors")
    assert list(job.changes) == ["Abbasid", "Modern"]
    assert "Pre-Islamic: There are no texts" in job.log


def test_quotations_are_not_the_language_of_their_text(add_text, index_texts):
    add_text("قال الشاعر قفا نبك ثم سكت الرجل والولد", spans=[Span(11, 18, "quotation")])
    stream = read_stream(index_texts(), "raw")
    assert set(stream.vocabulary.words) == {"قال", "الشاعر", "ثم", "سكت", "الرجل", "والولد"}
    assert [stream.vocabulary.words[row] for row in stream.conjuncts[:, 0]] == ["الرجل", "والولد"]


def test_with_nothing_to_work_on_the_jobs_say_what_is_missing(db, compute, add_text, index_texts):
    with pytest.raises(Failure, match="no texts to learn from"):
        compute("vectors")
    with pytest.raises(Failure, match="no word vectors yet"):
        compute("map")
    add_text("سيف. حسام.")
    index_texts()
    with pytest.raises(Failure, match="No word has a context"):
        compute("vectors")


@pytest.mark.parametrize(
    ("job", "chosen", "cause"),
    [
        ("vectors", {"model": "glove", "name": "default"}, "standard models"),
        ("vectors", {"period": "Atlantis"}, "period"),
        ("vectors", {"joker_length": 0}, "joker_length"),
        ("map", {"columns": 5}, "both"),
        ("map", {"columns": 200, "rows": 200}, "6400"),
        ("map", {"columns": 3, "rows": 3, "grow": True}, "own size"),
    ],
)
def test_settings_that_make_no_sense_are_refused(db, compute, job, chosen, cause):
    with pytest.raises(Failure, match=cause):
        compute(job, **chosen)


def test_vectors_stay_usable_when_texts_are_added(mapped, add_text, index_texts):
    add_text("آب أبجد كلام جديد")
    index_texts()
    assert nearest("سيف") == {"حسام", "مهند"}
    assert all(model.texts_changed for model in listed_models())


def test_the_map_follows_the_default_model_unless_it_has_settings_of_its_own(small_corpus, compute):
    def follows(**settings):
        return "map" in [kind.name for kind in followers(compute("vectors", **settings))]

    assert not follows(model="corpus")
    assert follows()
    compute("map")
    assert not follows(period="Modern")
    assert follows()
    compute("map", columns=2, rows=2)
    assert not follows()


def test_a_model_learns_from_a_sample_of_a_corpus_that_is_too_large(small_corpus, compute, monkeypatch):
    monkeypatch.setattr("corpus.vectors.reading.MAX_TOKENS", small_corpus.words - 1)
    assert compute("vectors").changes["Words read"] in small_corpus.texts.words
    assert nearest("سيف") == {"حسام", "مهند"}


def test_workers_share_the_counting_and_get_the_same_counts(worker, small_corpus, compute, monkeypatch):
    compute("vectors", model="grapavec", name="whole")
    monkeypatch.setattr(computing, "ShardCounter", lambda *given: ShardCounter(*given, shard=400))
    # The job keeps only the first shard of each round, which no worker is woken for.
    monkeypatch.setattr(
        shards, "work_on", lambda pk, own=shards.work_on: pk == Shard.objects.earliest("pk").pk and own(pk)
    )
    compute("vectors", model="grapavec", name="shared")
    assert np.array_equal(current_space("shared").matrix, current_space("whole").matrix)


@pytest.mark.parametrize("chosen", [{"grow": True}, {"topology": "square", "metric": "manhattan"}])
def test_a_map_holds_each_word_once(small_corpus, compute, chosen):
    compute("vectors")
    compute("map", **chosen)
    placed = [word for words in current_map().contents for word in words]
    assert sorted(placed) == sorted(current_space().words)


@pytest.mark.parametrize("file", ["v.txt", "v.bin", "default.vec.gz"])
def test_an_export_comes_back_as_another_model(small_corpus, compute, tmp_path, file):
    compute("vectors")
    written = b"".join(exported("default", file.removesuffix(".gz")))
    (path := tmp_path / file).write_bytes(gzip.compress(written) if file.endswith(".gz") else written)
    name = compute("import-vectors", **import_settings(path)).changes["Model"]
    assert name == ("imported-default" if file.startswith("default") else "v")
    assert nearest("سيف", name) == nearest("سيف")


def test_a_broken_import_leaves_no_model(db, compute, tmp_path):
    (path := tmp_path / "v.txt.gz").write_bytes(gzip.compress(b"1 2\na 1 2\n")[:-9])
    with pytest.raises(Failure, match=r"v\.txt\.gz: The file cannot be read"):
        compute("import-vectors", **import_settings(path))
    assert model_runs() == {}
