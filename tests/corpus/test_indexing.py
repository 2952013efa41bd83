import json
import shutil
import subprocess
import sys
import time

import pytest

from corpus import indexing
from corpus.current import current_corpus
from corpus.index import build
from corpus.models import Text
from corpus.texts.editing import edit_text, remove_texts
from corpus.texts.passages import mark_passage
from tests.settings import CHECKOUT
from workers import shards
from workers.launch import launch
from workers.models import Run, Shard
from workers.runs import current_run


def found_in(word):
    corpus = current_corpus()
    return corpus.uses(corpus.find(word)).text_ids.tolist()


def test_a_new_text_is_indexed_apart_and_nothing_new_makes_no_run(add_text, index_texts):
    first = add_text("قرأ زيد الكتاب", year=200)
    (segment,) = index_texts().index.names
    second = add_text("كتاب قديم", year=100)
    assert index_texts().index.names[0] == segment
    assert found_in("كتاب") == [second.pk, first.pk]
    index_texts()
    assert Run.objects.filter(kind="index").count() == 2


def test_dates_marks_and_removal_apply_at_once_without_indexing(add_text, index_texts, editor):
    one, other = add_text("كتاب النحو", year=100), add_text("كتاب الطب", year=200)
    index_texts()
    edit_text(editor, one.pk, {"date": "300 AH"}, one.revision)
    assert found_in("كتاب") == [other.pk, one.pk]
    mark_passage(editor, other.pk, 0, 4, "addition")
    assert current_corpus().words == 3
    remove_texts(editor, [one.pk])
    assert found_in("كتاب") == [other.pk]
    assert Run.objects.filter(kind="index").count() == 1


def test_lost_files_are_rebuilt_from_postgres(add_text, index_texts):
    text = add_text("كتاب النحو")
    index_texts()
    shutil.rmtree(current_run("index").folder)
    assert index_texts().index.folder.exists()
    assert found_in("كتاب") == [text.pk]


def test_a_segment_made_from_other_texts_is_not_trusted(add_text, index_texts):
    text = add_text("كتاب النحو")
    index_texts()
    Text.objects.update(digest="0" * 64)
    text.blocks.update(content="سيف الدولة")
    index_texts()
    assert (found_in("كتاب"), found_in("سيف")) == ([], [text.pk])


def test_a_new_lemmatiser_has_everything_analysed_again(add_text, index_texts, monkeypatch):
    add_text("كتاب النحو")
    before = index_texts().index
    monkeypatch.setattr(build, "FORMAT", "next")
    after = index_texts().index
    assert after.folder != before.folder
    assert after.names == before.names


def test_a_heap_of_small_segments_is_packed_into_one(add_text, index_texts, monkeypatch):
    monkeypatch.setattr(indexing, "MOST_SMALL_SEGMENTS", 1)
    sizes = []
    for word in ("النحو", "الطب", "الفقه"):
        add_text(f"كتاب {word}")
        sizes.append(len(index_texts().index.names))
    assert sizes == [1, 2, 1]
    assert len(found_in("كتاب")) == 3


def test_the_command_prints_hits_as_written_oldest_first(
    site_environment, add_text, index_texts, monkeypatch
):
    add_text("ثم أرسلَ بالتِّلغراف، وعاد", title="رحلة", author="زيد", year=1300)
    add_text("تلغراف", title="ديوان", year=1287)
    index_texts()
    for name, value in site_environment.items():
        monkeypatch.setenv(name, value)
    command = [sys.executable, CHECKOUT / "manage.py", "search", "تلغراف", "--json"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (printed["total"], printed["hits"][0]["year_ah"]) == (2, 1287)
    expected = {"title": "رحلة", "author": "زيد", "year_ah": 1300, "before": "ثم أرسلَ ", "after": "، وعاد"}
    assert printed["hits"][1].items() >= {**expected, "match": "بالتِّلغراف"}.items()


@pytest.mark.usefixtures("worker")
def test_celery_workers_index_a_queued_job(add_text, admin):
    text = add_text("كتاب النحو")
    job = launch("index", admin)
    deadline = time.monotonic() + 60
    while not job.is_finished and time.monotonic() < deadline:
        time.sleep(0.1)
        job.refresh_from_db()
    assert found_in("كتاب") == [text.pk]


@pytest.mark.usefixtures("worker")
def test_workers_share_the_indexing_and_write_the_same_files(add_text, index_texts, monkeypatch):
    def files(index):
        return {path.name: path.read_bytes() for path in index.folder.iterdir()}

    monkeypatch.setattr(build, "SEGMENT_CHARACTERS", 5)
    monkeypatch.setattr(build, "_BATCH_SPELLINGS", 3)
    for body in ("قرأ زيد كتاب النحو", "اشترى عمرو كتاب الطب", "نسخ بكر كتب الفقه"):
        add_text(body)
    with monkeypatch.context() as alone:
        alone.setattr("workers.app.wake", lambda *_: None)
        expected = files(index_texts().index)
    monkeypatch.setattr(build, "FORMAT", "next")
    # The job keeps only the first shard of each round, which no worker is woken for.
    monkeypatch.setattr(
        shards, "work_on", lambda pk, own=shards.work_on: pk == Shard.objects.earliest("pk").pk and own(pk)
    )
    assert files(index_texts().index) == expected
